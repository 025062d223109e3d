"""What sets a better move apart from a lesser one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, reduce

from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.games.ludo.computer.priority import resting_square
from ringstar.games.ludo.danger import capture_chances
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.moves import Counters, Route, after_travel
from ringstar.games.ludo.reasons import ExplainedMove, Reason
from ringstar.games.ludo.state import LudoState

_FAULTS = {Reason.SENT_BACK, Reason.EXPOSES_ITSELF, Reason.BREAKS_BLOCK, Reason.BOUNCES}
_NOTABLE_SQUARES = 1
"""A difference in the squares that are expected to be lost to captures."""
_COMING_OUT = 8
"""About how many squares it costs to bring a captured counter out again."""


def contrasted(
    game: Ludo, state: LudoState, better: ExplainedMove, lesser: ExplainedMove
) -> tuple[ExplainedMove, ExplainedMove]:
    """The two moves, each stressing a reason that is true of it and not of the other."""
    comparison = _Comparison(game, state, better, lesser)
    merit = next(comparison.merits())
    # "Safer" beside "in danger" would say one thing twice.
    repeat = Reason.LEAVES_IN_DANGER if merit is Reason.KEEPS_SAFER else None
    fault = next(reason for reason in comparison.faults() if reason is not repeat)
    return replace(better, stressed=merit), replace(lesser, stressed=fault)


class _Comparison:
    """Yields the most telling differences first, so that the slow ones are seldom worked out."""

    def __init__(
        self, game: Ludo, state: LudoState, better: ExplainedMove, lesser: ExplainedMove
    ) -> None:
        self._game, self._counters = game, state.counters
        self._better, self._lesser = better.route, lesser.route
        self._colour = better.route.travels[0].colour
        self._of_better = [r for r in better.reasons if r not in (*lesser.reasons, Reason.ADVANCES)]
        self._of_lesser = [r for r in lesser.reasons if r not in (*better.reasons, Reason.ADVANCES)]

    def merits(self) -> Iterator[Reason]:
        better, lesser = self._better, self._lesser
        yield from (reason for reason in self._of_better if reason not in _FAULTS)
        if _taken(better) > _taken(lesser) > 0:
            yield Reason.CAPTURES_FURTHER
        if self._is_safer:
            yield Reason.KEEPS_SAFER
        if self._chases():
            yield Reason.CHASES
        if not lesser.sent_back and _gained(better) > max(_gained(lesser), 1):
            yield Reason.GOES_FURTHER
        yield _which(better, lesser)

    def faults(self) -> Iterator[Reason]:
        """After its faults, whatever else the lesser move does."""
        better, lesser = self._better, self._lesser
        yield from (reason for reason in self._of_lesser if reason in _FAULTS)
        if _taken(better) > _taken(lesser) > 0:
            yield Reason.CAPTURES_NEARER
        yield from self._of_lesser
        if lesser.origin in board.GLOBES and self._is_safer:
            yield Reason.LEAVES_GLOBE
        if self._is_safer:
            yield Reason.LEAVES_IN_DANGER
        yield _which(lesser, better)

    @cached_property
    def _is_safer(self) -> bool:
        if self._better.sent_back or self._lesser.sent_back:
            return not self._better.sent_back
        return self._spared(self._colour) >= _NOTABLE_SQUARES

    def _chases(self) -> bool:
        if self._better.captures or self._lesser.captures or self._better.sent_back:
            return False
        rivals = (c for c in self._game.colours if self._game.rules.opposed(self._colour, c))
        return -sum(map(self._spared, rivals)) >= _NOTABLE_SQUARES

    def _spared(self, colour: Colour) -> float:
        """How much less that player has at stake after the better move."""
        better, lesser = (
            _at_stake(self._game, reduce(after_travel, route.travels, self._counters), colour)
            for route in (self._better, self._lesser)
        )
        return lesser - better


def _which(route: Route, other: Route) -> Reason:
    """No two moves start on one square, so this always tells them apart."""
    return Reason.MOVES_FRONT if route.origin > other.origin else Reason.MOVES_BACK


def _taken(route: Route) -> int:
    """How far the foremost victim had come."""
    return max((captured.origin for captured in route.captures), default=0)


def _gained(route: Route) -> int:
    return resting_square(route) - route.origin


def _at_stake(game: Ludo, counters: Counters, colour: Colour) -> float:
    """The squares that the player can expect to lose within a round."""
    chances = capture_chances(game, counters, colour)
    return sum(chances[square] * (square + _COMING_OUT) for square in counters[colour])
