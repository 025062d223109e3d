"""The die, and each house rule whole: its values, its default and its words."""

# ruff: noqa: RUF009  (`_rule` makes a dataclass field)

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, TypeVar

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
_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Choice:
    """One value of a rule. Its words are in English, and views translate them."""

    value: object
    label: str
    help: str
    short: str = ""
    """Names it in the summary of a set. The default needs none."""
    with_pips: str = ""
    without_captures: str = ""
    """These two take the place of `help` under such rules."""


@dataclass(frozen=True)
class Rule:
    """How a field of `HouseRules` is offered. A tick box has one choice, which is True."""

    title: str
    choices: tuple[Choice, ...]
    is_idle: Callable[["HouseRules"], bool] = lambda rules: False
    """Whether the other rules leave it with nothing to decide."""
    when_idle: str = ""

    @property
    def is_flag(self) -> bool:
        return len(self.choices) == 1

    def choice(self, value: object) -> Choice:
        return next(each for each in self.choices if self.is_flag or each.value == value)

    def help(self, value: object, rules: "HouseRules") -> str:
        """What that value does among these rules; for a tick box, what ticking it does."""
        choice = self.choice(value)
        return (
            (self.is_idle(rules) and self.when_idle)
            or (rules.die is Die.PIPS and choice.with_pips)
            or (rules.captures is Captures.NONE and choice.without_captures)
            or choice.help
        )


def _rule(default: _Value, title: str, *choices: Choice, **idle: Any) -> _Value:
    metadata: dict[str, object] = {"rule": Rule(title, choices, **idle)}
    if type(default) is int:
        metadata["range"] = range(1, len(choices) + 1)
    return field(default=default, metadata=metadata)


def _flag(
    title: str, help: str, with_pips: str = "", without_captures: str = "", **idle: Any
) -> bool:
    return _rule(
        False, title, Choice(True, title, help, title, with_pips, without_captures), **idle
    )


_FEWER = "Fewer counters make a shorter game."


@dataclass(frozen=True)
class HouseRules:
    """The options that a game is played with, named as under `rules` in a game file.

    The defaults are the standard rules. The form offers them in this order.
    """

    die: Die = _rule(
        Die.GLOBE_STAR,
        "Die",
        Choice(
            Die.GLOBE_STAR, "Globe and star", "A globe brings a counter out, and you throw again."
        ),
        Choice(
            Die.PIPS, "Ordinary", "A six brings a counter out, and you throw again.", "Ordinary die"
        ),
    )
    counters: int = _rule(
        4,
        "Counters each",
        Choice(1, "1", _FEWER, "1 counter each"),
        Choice(2, "2", _FEWER, "2 counters each"),
        Choice(3, "3", _FEWER, "3 counters each"),
        Choice(4, "4", _FEWER),
    )
    captures: Captures = _rule(
        Captures.NORMAL,
        "Captures",
        Choice(Captures.NORMAL, "Normal", "Land on a single opponent, and it goes back."),
        Choice(Captures.FORCED, "Forced", "If you can capture, you must.", "Forced captures"),
        Choice(Captures.NONE, "None", "Nobody is ever sent back.", "No captures"),
    )
    blocks: Blocks = _rule(
        Blocks.PASSABLE,
        "Blocks",
        Choice(Blocks.PASSABLE, "Can be passed", "You may pass two opponents on one square."),
        Choice(
            Blocks.WALL,
            "Are walls",
            "Only a globe or a star takes you past two opponents on one square.",
            "Walls",
            with_pips="No throw takes you past two opponents on one square.",
        ),
        is_idle=lambda rules: not rules.has_blocks,
        when_idle="There are no blocks with these rules.",
    )
    start_globes: StartGlobes = _rule(
        StartGlobes.SAFE,
        "Start globes",
        Choice(
            StartGlobes.SAFE,
            "Safe for all",
            "A coloured globe protects any colour, until its owner comes out.",
        ),
        Choice(
            StartGlobes.OWNER_ONLY,
            "Safe for the owner",
            "A coloured globe protects only its own colour.",
            "Start globes for their owners",
        ),
        is_idle=lambda rules: rules.captures is Captures.NONE,
        when_idle="With no captures, every square is safe.",
    )
    jump_to_last_star: JumpToLastStar = _rule(
        JumpToLastStar.GOAL,
        "Jump to the last star",
        Choice(
            JumpToLastStar.GOAL, "Go on to the goal", "The last star always takes you to the goal."
        ),
        Choice(
            JumpToLastStar.STAY,
            "Stay there",
            "The last star takes you to the goal, unless you jumped to it.",
            "No jump into the goal",
        ),
    )
    overshoot: Overshoot = _rule(
        Overshoot.BOUNCE,
        "Too far for the goal",
        Choice(Overshoot.BOUNCE, "Bounce back", "Too far, and you bounce back by the rest."),
        Choice(
            Overshoot.EXACT, "Cannot move", "You need the exact number to get in.", "Exact finish"
        ),
        Choice(
            Overshoot.ALLOW, "Go in anyway", "More than enough gets you in.", "No bouncing back"
        ),
    )
    third_in_a_row: ThirdInARow = _rule(
        ThirdInARow.PLAYS,
        "Three in a row",
        Choice(
            ThirdInARow.PLAYS,
            "Nothing happens",
            "You may throw any number of globes in a row.",
            with_pips="You may throw any number of sixes in a row.",
        ),
        Choice(
            ThirdInARow.FORFEITS,
            "Lose the turn",
            "A third globe in a row moves nothing, and ends your turn.",
            "No three in a row",
            with_pips="A third six in a row moves nothing, and ends your turn.",
        ),
    )
    head_start: bool = _flag(
        "One counter out",
        "One counter each begins on the board, with no globe needed.",
        with_pips="One counter each begins on the board, with no six needed.",
    )
    bonus_throw: bool = _flag(
        "Bonus throw",
        "Capture or reach the goal, and you throw again.",
        without_captures="Reach the goal, and you throw again.",
    )
    six_throws_again: bool = _flag(
        "A six throws again",
        "A six earns an extra throw, as a globe does.",
        is_idle=lambda rules: rules.die is Die.PIPS,
        when_idle="With the ordinary die, a six always does.",
    )
    teams: bool = _flag("Teams", "Opposite corners are partners, and win together.")
    play_for_places: bool = _flag(
        "Play for places",
        "After the winner, play on until one player is left.",
        is_idle=lambda rules: rules.teams,
    )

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

    def changes(self) -> list[Choice]:
        """Those that differ from the standard rules, and have an effect."""
        return [
            rule.choice(value)
            for name, rule in RULES.items()
            if (value := getattr(self, name)) != getattr(HouseRules, name)
            and not rule.is_idle(self)
        ]


RULES: dict[str, Rule] = {each.name: each.metadata["rule"] for each in fields(HouseRules)}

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
