"""What a finished game is remembered by, if anything. Most games have no highlight."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ringstar.core.seats import Colour
from ringstar.games.saturn.events import Held
from ringstar.games.saturn.game import Saturn, SaturnStep

_CLOSE_MM = 0.4
_FAR_BEHIND = 5


class Feat(Enum):
    """The kinds of highlight, the rarest first."""

    COMEBACK = auto()
    """The winner was `figure` points behind at the end of a turn of their own."""
    CLOSE_CALL = auto()
    """A ball held with `figure` mm to spare."""


@dataclass(frozen=True)
class Highlight:
    """One feat of one player's."""

    feat: Feat
    colour: Colour
    figure: float


def highlights(game: Saturn, steps: Sequence[SaturnStep]) -> tuple[Highlight, ...]:
    """One at most, and none until the game is over."""
    winners = game.winners(steps[-1].state) if steps else ()
    if len(winners) == 1 and (behind := _deficit(game, steps, winners[0])) >= _FAR_BEHIND:
        return (Highlight(Feat.COMEBACK, winners[0], behind),)
    held = (event for step in steps for event in step.events if isinstance(event, Held))
    closest = min(held, key=lambda event: event.clearance_mm, default=None)
    if winners and closest and closest.clearance_mm < _CLOSE_MM:
        return (Highlight(Feat.CLOSE_CALL, closest.colour, closest.clearance_mm),)
    return ()


def _deficit(game: Saturn, steps: Sequence[SaturnStep], colour: Colour) -> int:
    movers = (game.first, *(step.state.turn for step in steps))
    own = (game.scores(s.state) for s, mover in zip(steps, movers, strict=False) if mover is colour)
    return max((max(scores.values()) - scores[colour] for scores in own), default=0)
