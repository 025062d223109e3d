"""Which parts of a page are shown, and where, for the room that there is.

All lengths are in ems, so larger text folds panels away just as a smaller window does.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from PySide6.QtWidgets import QWidget

from ringstar.core.seats import Colour
from ringstar.models.settings import Seating

GAP = 0.6
_LEAST_BOARD = 25
_LEAST_WIDE_HEIGHT = 34
_LABELLED_FROM = 50
_STACKED_HEADER = 11
_LEAST_LOG = 7
_LEAST_GLANCE = 8
_ROOMY_GLANCE = 18
_ONE_COLUMN = 16.5
_NARROWEST_CARD = 12
_ASIDE = (20, 23)
_ABOVE_BOARD = 6.3
_LEAST_SPARE = 9
_WIDEST_WING = 18


class Place(Enum):
    """Where a page wants a panel."""

    LEFT = auto()
    HEAD = auto()
    """Above the seats. At the large table the plates speak for it."""
    SEATS = auto()
    GLANCE = auto()
    """On the right, and worth keeping in sight in a small window."""
    CONTROLS = auto()
    """Needed to play, so never folded away."""
    PODIUM = auto()
    """With the end, and in place of the seats. At the large table the plates speak for it."""
    END = auto()
    """Takes the place of the panels on the right, and spreads the felt over the page."""
    LOG = auto()
    """Only when it is asked for."""


class Shape(Enum):
    """The ways in which a page is laid out."""

    WIDE = auto()
    """The banner on top, and up to two columns with the board between them."""
    CORNERS = auto()
    """The same on felt, with each card at its player's corner and the columns between the cards."""
    BESIDE = auto()
    """One column, headed by the banner, beside a board of the page's full height."""
    UPRIGHT = auto()
    """Banner, seats, board and a band of up to two columns, from top to bottom."""
    TABLE = auto()
    """The board as large as can be, between the players' plates, with controls and a gauge."""


@dataclass(frozen=True)
class Panel:
    """A widget in one of the page's columns."""

    widget: QWidget
    place: Place
    stretch: int = 0


@dataclass(frozen=True)
class Wishes:
    """What the page and the players want of the layout."""

    column_ems: tuple[float, float]
    square_board: bool = False
    aside: QWidget | None = None
    """A wide panel, such as the review, in place of the right column."""
    seating: Seating = Seating.DESK
    reader: Colour = Colour.RED
    """Whom the controls are for, at the large table."""
    unfolded: bool = False
    """Show the log, and the panels even where they do not fit without scrolling."""


@dataclass(frozen=True)
class Plan:
    """One layout of the page. A panel that is in neither column is folded away."""

    shape: Shape
    columns: tuple[Sequence[Panel], Sequence[Panel]]
    sizes: tuple[float, float]
    """The columns' widths or, upright, their heights. An aside takes the second."""
    labelled: bool = False
    """Whether the tool buttons have their words."""
    abreast: int = 0
    """How many seats stand side by side above the board; none if they are in a column."""
    folding_cards: bool = False
    on_felt: bool = False


@dataclass(frozen=True)
class Planner:
    """Makes the `Plan` for a page of this size, with these panels showing."""

    width: float
    height: float
    wishes: Wishes
    panels: Sequence[Panel]
    card_count: int
    """How many show at a desk."""
    seats_height: float
    """With all cards open."""

    def plan(self) -> Plan:
        # Reviewing and reading the log are work for one person at a desk.
        wishes, ending = self.wishes, self._at(Place.END)
        if wishes.seating is not Seating.DESK and not (wishes.aside or wishes.unfolded):
            columns = ending or self._at(Place.CONTROLS), self._at(Place.GLANCE)
            return Plan(Shape.TABLE, columns, (0, 0), on_felt=True)
        plan = self._at_desk()
        if not ending:
            return plan
        podium, log = self._at(Place.PODIUM), self._at(Place.LOG)
        above = podium or self._at(*[Place.SEATS] * (plan.shape in (Shape.WIDE, Shape.BESIDE)))
        both = {
            Shape.WIDE: (plan.columns[0], above + ending + log),
            Shape.BESIDE: (above + ending + log, []),
        }.get(plan.shape, (podium, ending + log) if podium else (ending + log, []))
        return replace(plan, columns=both, folding_cards=True, on_felt=True)

    def _at_desk(self) -> Plan:
        wishes = self.wishes
        if self.height > 1.1 * self.width:
            return self._upright()
        room = self.width - sum(wishes.column_ems) - 4 * GAP
        roomy = room >= _LEAST_BOARD and self.height >= _LEAST_WIDE_HEIGHT
        if wishes.aside:
            return self._with_aside(roomy)
        if not roomy:
            return self._beside()
        spare = (self.width - self.height + _ABOVE_BOARD) / 2 - 2 * GAP  # on each side of a square
        if wishes.square_board and not wishes.unfolded and spare >= _LEAST_SPARE:
            wing = min(max(spare // 1, _NARROWEST_CARD), _WIDEST_WING)
            columns = self._at(Place.LEFT), self._at(Place.GLANCE, Place.CONTROLS)
            return Plan(Shape.CORNERS, columns, (wing, wing), labelled=True, on_felt=True)
        return self._wide()

    def _at(self, *places: Place) -> list[Panel]:
        shown = [place for place in places if place is not Place.LOG or self.wishes.unfolded]
        return [panel for place in shown for panel in self.panels if panel.place is place]

    def _wide(self) -> Plan:
        for_seats = self.height - _LEAST_LOG * (1 + self.wishes.unfolded)
        for_seats -= _ROOMY_GLANCE * bool(self._at(Place.GLANCE))
        right = self._at(Place.HEAD, Place.SEATS, Place.GLANCE, Place.CONTROLS, Place.LOG)
        return Plan(
            Shape.WIDE,
            (self._at(Place.LEFT), right),
            self.wishes.column_ems,
            labelled=self.width >= _LABELLED_FROM,
            folding_cards=self.seats_height > for_seats,
        )

    def _with_aside(self, roomy: bool) -> Plan:
        left, aside = self.wishes.column_ems[0], min(max(0.45 * self.width, _ASIDE[0]), _ASIDE[1])
        both = roomy and self.width - left - aside > _LEAST_BOARD
        columns = (self._at(Place.LEFT) if both else [], ())
        return replace(self._wide(), columns=columns, sizes=(left, aside))

    def _beside(self) -> Plan:
        wishes = self.wishes
        column = self._at(Place.CONTROLS) or self._at(Place.HEAD, Place.SEATS, Place.GLANCE)
        column += self._at(*[Place.LEFT] * wishes.unfolded, Place.LOG)
        if_open = self.height - _STACKED_HEADER - self.seats_height
        folding = wishes.unfolded or if_open < 1.3 * _LEAST_GLANCE * (len(column) > 1)
        return Plan(Shape.BESIDE, (column, ()), (_ONE_COLUMN, 0), folding_cards=folding)

    def _upright(self) -> Plan:
        cards, aside = self.card_count, self.wishes.aside
        first = self._at(Place.HEAD, *[Place.SEATS] * (not cards), Place.CONTROLS, Place.LOG)
        second = self._at(Place.GLANCE, Place.LEFT)
        band = max(0.34 * self.height, 22) if aside else 0.27 * self.height
        return Plan(
            Shape.UPRIGHT,
            ([], []) if aside else (first, second) if first else (second, []),
            (band, band),
            labelled=self.width >= _LABELLED_FROM,
            abreast=cards if self.width >= cards * _NARROWEST_CARD else 2,
        )
