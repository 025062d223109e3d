"""A reviewed game's figures, position by position."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ringstar.core.seats import Colour
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.review import Turn


@dataclass(frozen=True)
class Course:
    """How a game went, with a value for each position, the opening included."""

    scores: Mapping[Colour, Sequence[int]]
    clearances_mm: Sequence[float]
    """Zero where the ball tipped."""


def course(game: Saturn, turns: Sequence[Turn]) -> Course:
    at_first = min(game.rest_pose(game.opening()).clearances)
    return Course(
        {colour: [0, *(turn.scores[colour] for turn in turns)] for colour in game.colours},
        [max(0.0, each) for each in (at_first, *(turn.clearance_mm for turn in turns))],
    )
