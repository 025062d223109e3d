"""The die and the options by which families differ."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from ringstar.core.seats import Colour
from ringstar.games.ludo import board


class Face(StrEnum):
    """What a die shows after a throw."""

    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    STAR = "star"
    GLOBE = "globe"

    @property
    def is_number(self) -> bool:
        return self not in (Face.STAR, Face.GLOBE)


class Die(StrEnum):
    """The kind of die that the game is played with."""

    GLOBE_STAR = "globe-star"
    PIPS = "pips"

    @property
    def faces(self) -> tuple[Face, ...]:
        if self is Die.PIPS:
            return Face.ONE, Face.TWO, Face.THREE, Face.FOUR, Face.FIVE, Face.SIX
        return Face.ONE, Face.TWO, Face.STAR, Face.FOUR, Face.GLOBE, Face.SIX

    @property
    def entering_face(self) -> Face:
        return Face.SIX if self is Die.PIPS else Face.GLOBE


class Overshoot(StrEnum):
    """What a counter does with a number that is too high for the goal."""

    BOUNCE = "bounce"
    EXACT = "exact"
    ALLOW = "allow"


class JumpToLastStar(StrEnum):
    """Where a jump onto the last star ends."""

    GOAL = "goal"
    STAY = "stay"


class StartGlobes(StrEnum):
    """Whom the four coloured globes protect."""

    SAFE = "safe"
    OWNER_ONLY = "owner-only"


class Captures(StrEnum):
    """Whether landing on an opponent may, must or cannot capture it."""

    NORMAL = "normal"
    FORCED = "forced"
    NONE = "none"


class Blocks(StrEnum):
    """Whether a number may carry a counter past two or more opponents on one square."""

    PASSABLE = "passable"
    WALL = "wall"


class ThirdInARow(StrEnum):
    """Whether a turn's third globe in a row, or third six with pips, may be used."""

    PLAYS = "plays"
    FORFEITS = "forfeits"


TOO_MANY_IN_A_ROW = 3


@dataclass(frozen=True)
class HouseRules:
    """The options that a game is played with, named as under `rules` in a game file.

    The defaults are the standard rules.
    """

    die: Die = Die.GLOBE_STAR
    six_throws_again: bool = False
    overshoot: Overshoot = Overshoot.BOUNCE
    jump_to_last_star: JumpToLastStar = JumpToLastStar.GOAL
    start_globes: StartGlobes = StartGlobes.SAFE
    captures: Captures = Captures.NORMAL
    counters: int = field(default=4, metadata={"range": range(1, 5)})
    teams: bool = False
    play_for_places: bool = False
    blocks: Blocks = Blocks.PASSABLE
    bonus_throw: bool = False
    head_start: bool = False
    third_in_a_row: ThirdInARow = ThirdInARow.PLAYS

    @property
    def has_blocks(self) -> bool:
        """A block takes two counters of one side, and means nothing where nobody is sent back."""
        return self.captures is not Captures.NONE and (self.counters > 1 or self.teams)

    @property
    def has_walls(self) -> bool:
        return self.blocks is Blocks.WALL and self.has_blocks

    @property
    def opening_squares(self) -> tuple[int, ...]:
        foremost = board.START_GLOBE if self.head_start else board.START_AREA
        return (*[board.START_AREA] * (self.counters - 1), foremost)

    def opposed(self, one: Colour, other: Colour) -> bool:
        return one is not other and not (self.teams and board.partner(one) is other)

    def throws_again(self, face: Face) -> bool:
        return face is self.die.entering_face or (face is Face.SIX and self.six_throws_again)

    def in_a_row(self, before: int, face: Face) -> int:
        """The count towards a forfeit once `face` is thrown."""
        counts = self.third_in_a_row is ThirdInARow.FORFEITS and face is self.die.entering_face
        return before + 1 if counts else 0

    def for_players(self, count: int) -> Self:
        """As so many can play them: teams need four."""
        return self if count == len(Colour) else replace(self, teams=False)

    def without_effect(self) -> set[str]:
        """The names of the rules that the others leave with nothing to decide."""
        idle = {
            "six_throws_again": self.die is Die.PIPS,
            "start_globes": self.captures is Captures.NONE,
            "play_for_places": self.teams,
            "blocks": not self.has_blocks,
        }
        return {name for name, is_idle in idle.items() if is_idle}


PRESETS = {
    "standard": HouseRules(),
    "danish": HouseRules(
        die=Die.PIPS, jump_to_last_star=JumpToLastStar.STAY, start_globes=StartGlobes.OWNER_ONLY
    ),
    "battle": HouseRules(captures=Captures.FORCED),
    "friendly": HouseRules(captures=Captures.NONE, overshoot=Overshoot.ALLOW),
    "quick": HouseRules(counters=2, overshoot=Overshoot.ALLOW, six_throws_again=True),
    "teams": HouseRules(teams=True),
}
