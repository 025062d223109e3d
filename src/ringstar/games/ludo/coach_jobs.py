"""The coach's slow work, which a worker runs. Only the parts that need it import NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ringstar.core.seats import Colour
from ringstar.games.ludo.danger import danger
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.state import LudoState

if TYPE_CHECKING:
    from ringstar.games.ludo.coach import ExplainedMove

Dangers = Mapping[tuple[Colour, int], float]
"""By colour and square, for the counters that are in any danger worth showing."""

_LEAST_DANGER = 0.005


@dataclass(frozen=True)
class Advised:
    """The legal moves of a position, best first."""

    state: LudoState
    moves: "tuple[ExplainedMove, ...]"


@dataclass(frozen=True)
class Endangered:
    """Each counter's chance of being captured in a position."""

    state: LudoState
    dangers: Dangers


@dataclass(frozen=True)
class Rated:
    """Each player's chance of winning from a position."""

    state: LudoState
    chances: Mapping[Colour, float]


def advise(game: Ludo, state: LudoState) -> Advised:
    from ringstar.games.ludo.coach import advice

    return Advised(state, advice(game, state))


def find_dangers(game: Ludo, state: LudoState) -> Endangered:
    dangers = {
        (colour, square): chance
        for colour, chances in danger(game, state).items()
        for square, chance in chances.items()
        if chance >= _LEAST_DANGER
    }
    return Endangered(state, dangers)


def rate(game: Ludo, states: list[LudoState]) -> list[Rated]:
    from ringstar.games.ludo.coach import win_chances

    return [Rated(state, win_chances(game, state)) for state in states]
