"""How often each player has thrown each face, beside what a fair die gives."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ringstar.core.seats import Colour
from ringstar.games.ludo.events import Threw
from ringstar.games.ludo.game import Ludo, LudoStep
from ringstar.games.ludo.house_rules import Face

CONFIDENCE = 0.95
_FACE_CHANCE = 1 / 6


@dataclass(frozen=True, slots=True)
class FaceCounts:
    """How often one player has thrown each face."""

    counts: dict[Face, int]
    """Every face of the game die, in its order."""

    @property
    def throws(self) -> int:
        return sum(self.counts.values())

    @property
    def fair(self) -> tuple[int, int]:
        return fair_range(self.throws)


def tallies(game: Ludo, steps: Iterable[LudoStep]) -> dict[Colour, FaceCounts]:
    """The roll-off is left out, as it may use another die."""
    thrown = Counter(
        (event.colour, event.face)
        for step in steps
        for event in step.events
        if isinstance(event, Threw) and not event.roll_off
    )
    return {
        colour: FaceCounts({face: thrown[colour, face] for face in game.rules.die.faces})
        for colour in game.colours
    }


def fair_range(throws: int) -> tuple[int, int]:
    """The least and most times that a fair die shows one face, at least 19 times in 20.

    So among four players' 24 counts, one outside the range is nothing unusual.
    """
    tail = (1 - CONFIDENCE) / 2
    low, below = 0, 0.0
    for count in range(throws):
        below += _binomial(throws, count)
        if below <= tail:
            low = count + 1
        elif below >= 1 - tail:
            return low, count
    return low, throws


def _binomial(throws: int, count: int) -> float:
    # In logarithms, since the terms of a long game overflow a float.
    ways = math.lgamma(throws + 1) - math.lgamma(count + 1) - math.lgamma(throws - count + 1)
    odds = count * math.log(_FACE_CHANCE) + (throws - count) * math.log1p(-_FACE_CHANCE)
    return math.exp(ways + odds)
