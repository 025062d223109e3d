"""What a game contributes to its review."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject

from ringstar.core.seats import Colour


@dataclass(frozen=True)
class Chart:
    """One chart of a review, with a line for each seat."""

    title: str
    series: Mapping[Colour | None, Sequence[float]]
    """A value for each position, the opening included."""
    unit: str = ""
    top: float | None = None
    decimals: int = 0


@dataclass(frozen=True)
class Moment:
    """A position at which there was a `better` action than the one played."""

    position: int
    colour: Colour
    text: str
    better: object
    mistake: bool = True
    """False for praise, which gets no mark on the charts."""


@dataclass(frozen=True)
class Figures:
    """A table by player. `rows` has one text for each of `columns`."""

    columns: tuple[str, ...]
    rows: Mapping[Colour, tuple[str, ...]]
    headline: str
    note: str


@dataclass(frozen=True)
class Findings:
    """All that a review shows of a game's analysis."""

    charts: Sequence[Chart]
    moments: Sequence[Moment]
    standings: Figures | None = None


class Reviewer(QObject):
    """Puts the result of the game's `analysis` job into words, and points at better actions."""

    analysis: Callable[..., object]
    moments_title: str
    step_ms = 1200
    """How long Play shows each position."""

    def findings(self, result: Any) -> Findings:
        raise NotImplementedError

    def point_out(self, better: Any) -> None:
        """Mark a moment's `better` action on the board, or nothing if it is None."""
        raise NotImplementedError
