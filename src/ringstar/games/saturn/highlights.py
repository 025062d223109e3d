"""What a finished game is remembered by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ringstar.core.seats import Colour
from ringstar.games.saturn.game import Saturn, SaturnStep
from ringstar.games.saturn.holemap import clearance_after
from ringstar.games.saturn.review import Turn, turns
from ringstar.games.saturn.rig import EMPTY, Placement

_CLOSE_MM = 3.0
_FAR_BEHIND = 5


class Feat(Enum):
    """The kinds of highlight, the most telling first."""

    COMEBACK = auto()
    """The winner was `figure` points behind at the end of a turn of their own."""
    CLOSE_CALL = auto()
    """A ball held with `figure` mm to spare."""
    COUNTERWEIGHT = auto()
    """A ball held for `figure` points that would have tipped on the empty rings."""
    NEVER_TIPPED = auto()
    """The winner never tipped, and someone else did."""
    BEST_BALL = auto()
    """The winner's ball that scored most, `figure` points."""


@dataclass(frozen=True)
class Highlight:
    """One feat of one player's."""

    feat: Feat
    colour: Colour
    placement: Placement | None = None
    figure: float = 0.0


def highlights(game: Saturn, steps: Sequence[SaturnStep]) -> tuple[Highlight, ...]:
    """At most two, and never two about one ball."""
    winners = game.winners(steps[-1].state) if steps else ()
    chosen: list[Highlight] = []
    for found in _feats(game, turns(game, steps), winners) if winners else ():
        if not any(found.placement and each.placement == found.placement for each in chosen):
            chosen.append(found)
    return tuple(chosen[:2])


def _feats(game: Saturn, played: Sequence[Turn], winners: Sequence[Colour]) -> Iterator[Highlight]:
    held = [turn for turn in played if not turn.tipped]
    if not held:
        return
    winner = winners[0] if len(winners) == 1 else None
    if winner:
        after_own = (turn.scores for turn in played if turn.colour is winner)
        behind = max(max(scores.values()) - scores[winner] for scores in after_own)
        if behind >= _FAR_BEHIND:
            yield Highlight(Feat.COMEBACK, winner, figure=behind)
    closest = min(held, key=lambda turn: turn.clearance_mm)
    if closest.clearance_mm < _CLOSE_MM:
        yield Highlight(Feat.CLOSE_CALL, closest.colour, closest.placement, closest.clearance_mm)
    by_points = sorted(held, key=lambda turn: -game.points(turn.placement))
    daring = (turn for turn in by_points if clearance_after(game.rig, EMPTY, turn.placement) <= 0)
    if turn := next(daring, None):
        yield Highlight(
            Feat.COUNTERWEIGHT, turn.colour, turn.placement, game.points(turn.placement)
        )
    tippers = {turn.colour for turn in played if turn.tipped}
    if winner and tippers and winner not in tippers:
        yield Highlight(Feat.NEVER_TIPPED, winner)
    best = next(turn for turn in by_points if turn.colour in winners)
    yield Highlight(Feat.BEST_BALL, best.colour, best.placement, game.points(best.placement))
