"""Moves the parts of a game's page to where its `Plan` wants them."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from ringstar.views.common import theme
from ringstar.views.common.page.column import Column
from ringstar.views.common.page.facing import CORNERS, centre
from ringstar.views.common.page.header import Header
from ringstar.views.common.page.plan import GAP, Panel, Plan, Planner, Shape, Wishes
from ringstar.views.common.page.plates import Plates
from ringstar.views.common.page.seats import Seats
from ringstar.views.common.page.turned import Turned

_ANY_SIZE = (1 << 24) - 1  # Qt's QWIDGETSIZE_MAX


class Arrangement(QObject):
    """Lays a page out anew whenever its size, its text size or its panels change.

    A panel is folded away by giving it a hidden parent, so games stay free to show and hide it.
    """

    planned = Signal(Plan)

    def __init__(
        self,
        page: QWidget,
        header: Header,
        stage: QWidget,
        seats: Seats,
        plates: Plates,
        wishes: Wishes,
    ) -> None:
        super().__init__(page)
        self._page, self._header, self._stage, self._seats = page, header, stage, seats
        self._plates, self.wishes = plates, wishes
        self._panels: list[Panel] = []
        self._columns = Column(page), Column(page)
        self._turned = Turned(self._columns[0])
        self._folded = QWidget(page, visible=False)
        self._grid = QGridLayout(page)
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._applied: tuple[Plan, QWidget | None, int] | None = None
        self._applying = False

    def begin(self, seats: Panel, log: Panel) -> None:
        self._fixtures = seats, log
        self._page.installEventFilter(self)
        self._header.installEventFilter(self)
        self.update()

    def add(self, panel: Panel) -> None:
        _move(panel.widget, self._folded)
        self._panels.append(panel)
        panel.widget.installEventFilter(self)
        self.update()

    @property
    def at_table(self) -> bool:
        return bool(self._applied and self._applied[0].shape is Shape.TABLE)

    def wish(self, **changes: Any) -> None:
        """Change some of the `Wishes`."""
        before, self.wishes = self.wishes, replace(self.wishes, **changes)
        if self.wishes != before:
            self.update()

    def update(self) -> None:
        if self._applying:
            return
        em = theme.em(100) / 100
        all_open, one_open = self._seats.heights()
        plan = Planner(
            self._page.width() / em,
            self._page.height() / em,
            self.wishes,
            [panel for panel in self._panels if _wanted(panel.widget)],
            *self._fixtures,
            seat_count=len(self._seats.cards),
            seats_heights=(all_open / em, one_open / em),
        ).plan()
        wanted = plan, self.wishes.aside, theme.em(100)
        changed = wanted != self._applied
        self._applying, focus = True, self._page.focusWidget()
        try:
            if changed:
                self._apply(plan)
            if plan.shape is Shape.TABLE:
                self._spread()
        finally:
            self._applying = False
        if changed:
            self._applied = wanted
            if focus and focus is not self._page.focusWidget() and focus.isVisible():
                focus.setFocus()
            self.planned.emit(plan)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = QEvent.Type
        if watched is self._page:
            matters = event.type() in (kind.Resize, kind.StyleChange)
        elif watched is self._header:  # a button has come or gone
            matters = event.type() is kind.LayoutRequest and self.at_table
        else:
            matters = event.type() in (kind.ShowToParent, kind.HideToParent)
        if matters:
            self.update()
        return False

    def _spread(self) -> None:
        """No layout of Qt's turns its parts to face four ways, so they are placed one by one."""
        places = self._plates.lay(self._page.size(), self.wishes.seating)
        for_panels, for_buttons = places.spare
        self._stage.setGeometry(places.board)
        room = for_panels.size()
        centre(self._columns[0], room.transposed() if self._turned.turns % 2 else room, for_panels)
        centre(self._header, self._header.bare_size(), for_buttons)

    def _apply(self, plan: Plan) -> None:
        grid, gap = self._grid, theme.em(GAP)
        old = self._applied[1] if self._applied else None
        parts = self._header, self._stage, self._seats, *self._seats.cards.values(), *self._columns
        for widget in filter(None, (*parts, old)):
            grid.removeWidget(widget)
        grid.setContentsMargins(gap, gap, gap, gap)
        grid.setSpacing(gap)
        if old and old is not self.wishes.aside:
            old.hide()
        bare = plan.shape is Shape.TABLE
        if not bare:
            self._plates.clear_away()
        self._header.arrange(stacked=plan.shape is Shape.BESIDE, labelled=plan.labelled, bare=bare)
        cornered = plan.shape is Shape.CORNERS
        for card in self._seats.cards.values():
            _move(card, self._page if cornered else self._seats)
        if not cornered:
            self._seats.arrange(plan.abreast or 1, folding=plan.folding_cards)
        self._turned.face(plan.turns)
        self._fill_columns(plan)
        self._fill_grid(plan)

    def _fill_columns(self, plan: Plan) -> None:
        homes = {panel.widget: self._folded for panel in (*self._fixtures, *self._panels)}
        if plan.abreast:
            homes[self._seats] = self._page
        for column, panels in zip(self._columns, plan.columns, strict=True):
            homes |= {panel.widget: column.content for panel in panels}
        for widget, home in homes.items():
            _move(widget, home)
        for column, panels in zip(self._columns, plan.columns, strict=True):
            column.fill([(panel.widget, panel.stretch) for panel in panels])
            column.setVisible(bool(panels) or plan.shape is Shape.CORNERS)

    def _fill_grid(self, plan: Plan) -> None:
        grid, (first, second) = self._grid, self._columns
        aside, filled = self.wishes.aside, [bool(panels) for panels in plan.columns]
        rows, columns = [0, 1, 0, 0], [0, 1, 0]
        match plan.shape:
            case Shape.WIDE:
                left = int(not filled[0])  # or an empty column would still have its gap
                grid.addWidget(self._header, 0, left, 1, 2 - left + bool(aside or filled[1]))
                for column, widget in enumerate((first, self._stage, aside or second)):
                    grid.addWidget(widget, 1, column)
            case Shape.CORNERS:
                rows = [0, 0, 1, 0]
                grid.addWidget(self._header, 0, 0, 1, 3)
                grid.addWidget(first, 2, 0)
                grid.addWidget(self._stage, 1, 1, 3, 1)
                grid.addWidget(second, 2, 2)
                for colour, card in self._seats.cards.items():
                    row, column = CORNERS[colour]
                    grid.addWidget(card, 1 + 2 * row, 2 * column)
            case Shape.BESIDE:
                grid.addWidget(self._header, 0, 0)
                grid.addWidget(first, 1, 0)
                grid.addWidget(self._stage, 0, 1, 1 + filled[0], 1)
            case Shape.UPRIGHT:
                across = 1 + filled[1]
                rows, columns = [0, 0, 1, 0], [1, filled[1], 0]
                grid.addWidget(self._header, 0, 0, 1, across)
                if plan.abreast:
                    grid.addWidget(self._seats, 1, 0, 1, across)
                grid.addWidget(self._stage, 2, 0, 1, across)
                grid.addWidget(aside or first, 3, 0)
                grid.addWidget(second, 3, 1)
        for index, stretch in enumerate(rows):
            grid.setRowStretch(index, stretch)
        for index, stretch in enumerate(columns):
            grid.setColumnStretch(index, stretch)
        upright = plan.shape is Shape.UPRIGHT
        for widget, ems in zip((first, aside or second), plan.sizes, strict=True):
            _fix(widget, ems, upright=upright)
        _fix(self._header, plan.sizes[0] if plan.shape is Shape.BESIDE else None)
        if aside:
            aside.show()


def _fix(widget: QWidget, ems: float | None, *, upright: bool = False) -> None:
    """Fix its width, or upright its height, and free the other."""
    widget.setMinimumSize(0, 0)
    widget.setMaximumSize(_ANY_SIZE, _ANY_SIZE)
    if ems:
        (widget.setFixedHeight if upright else widget.setFixedWidth)(theme.em(ems))


def _wanted(widget: QWidget) -> bool:
    """Whether it would show in a column: a new widget is hidden too, but not on purpose."""
    on_purpose = widget.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide)
    return not (widget.isHidden() and on_purpose)


def _move(widget: QWidget, parent: QWidget) -> None:
    if widget.parentWidget() is not parent:
        wanted = _wanted(widget)
        widget.setParent(parent)
        widget.setVisible(wanted)
