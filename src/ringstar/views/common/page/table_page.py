"""The page that everything is played or built on. It knows no game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal, Slot
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from ringstar.core.seats import Colour
from ringstar.models.settings import SEATING, Seating, Settings
from ringstar.views.common import speech, theme
from ringstar.views.common.forms import new_action
from ringstar.views.common.page.column import PAGE_KEYS, Column
from ringstar.views.common.page.facing import CORNERS, Turned
from ringstar.views.common.page.fingers import LaterFingers
from ringstar.views.common.page.header import Header, ToolButton
from ringstar.views.common.page.narrator import Prompt
from ringstar.views.common.page.note import Note
from ringstar.views.common.page.plan import GAP, Panel, Place, Plan, Planner, Shape, Wishes
from ringstar.views.common.page.seats import Seats

_ANY_SIZE = (1 << 24) - 1  # Qt's QWIDGETSIZE_MAX


class Stage(QWidget):
    """The board, and all that lies over it. It takes the spare room."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.board: QWidget | None = None
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Not by a focus proxy, with which Tab would pass over all that comes before the board.
        if self.board:
            speech.pass_focus(self.board)


class TablePage(QWidget):
    """A banner with its buttons, a board, seats and panels, laid out for the room that there is.

    A panel is folded away by giving it a hidden parent, so its owner may still show and hide it.
    """

    seating_changed = Signal(Seating)
    """As the page is now laid out."""
    felt_spread = Signal(bool)
    """Whether the whole page is felt."""
    aside_dismissed = Signal()

    column_ems = (14.0, 17.0)
    """The widths of the left and right columns. One with nothing to show takes no room."""
    square_board = False
    """Whether it is square, with a corner for each player and nothing to choose in its middle."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.menu_actions: list[QAction] = []
        self.tools: list[QAction] = []
        self.seating, self._all_felt = Seating.DESK, False
        self._wishes = Wishes(self.column_ems, self.square_board)
        self._header, self.stage, self.seats = Header(self), Stage(self), Seats(self)
        self.banner, self.note = self._header.banner, Note(self.stage)
        self.cards = self.seats.cards
        self._panels = [Panel(self.seats, Place.SEATS)]
        self._columns = Column(self), Column(self)
        self._turned = Turned(self._columns[0])
        self._folded = QWidget(self, visible=False)
        self._grid = QGridLayout(self)
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._applied: tuple[Plan, QWidget | None, int, list[Colour]] | None = None
        self._applying = False
        self.back = new_action(self, self.tr("Back to the window"), picture="leave")
        self.back.setVisible(False)
        self._header.add_tool(self.back)
        LaterFingers(self)
        self.installEventFilter(self)
        self.seats.changed.connect(self._lay_out)

    def set_board(self, board: QWidget) -> None:
        self.stage.board = board
        self.stage.grid.addWidget(board, 0, 0)
        board.lower()
        self._lay_out()

    def add_panel(self, panel: QWidget, place: Place, stretch: int = 0) -> None:
        """Its owner shows and hides it at will; the page may fold it away besides."""
        _move(panel, self._folded)
        self._panels.append(Panel(panel, place, stretch))
        panel.installEventFilter(self)
        self._lay_out()

    def add_action(
        self, text: str, key: str, slot: Callable[[], object], picture: str = ""
    ) -> QAction:
        """A command with a key, which may also be given to `add_tool` or `add_to_menu`."""
        action = new_action(self, text, key, picture)
        action.triggered.connect(lambda: slot())
        self.addAction(action)
        return action

    def add_tool(self, action: QAction) -> ToolButton:
        """A button beside the banner, there while the action is visible, or in the seats' menus."""
        self.tools.append(action)
        return self._header.add_tool(action)

    def add_to_menu(self, *actions: QAction) -> None:
        """Lines in the window's Play menu."""
        self.menu_actions += actions
        self.addActions(actions)

    def show_aside(self, panel: QWidget | None) -> None:
        """Put a wide panel in the place of the right column, or with None bring that back."""
        self._wish(aside=panel)
        (panel or self).setFocus()

    def offer_table_mode(self, settings: Settings, full_screen: QAction) -> None:
        """One switch takes the whole screen, and gives it back. Full screen alone is upright."""
        self._settings, self._full_screen = settings, full_screen
        self.table_mode = new_action(self, self.tr("Table mode"), "Ctrl+T", checkable=True)
        self.menu_actions.insert(0, self.table_mode)
        self.addAction(self.table_mode)
        self.table_mode.triggered.connect(self._set_table_mode)
        self.back.triggered.connect(self._set_table_mode)
        settings.changed.connect(self._choose_seating)
        full_screen.toggled.connect(self._choose_seating)
        self._choose_seating()

    def set_seating(self, seating: Seating) -> None:
        self.back.setVisible(seating is not Seating.DESK)
        self._wish(seating=seating)

    def show_prompt(self, prompt: Prompt, spoken: str | None = None) -> None:
        """In the banner and on the plates. A screen reader may get a `spoken` instruction."""
        if prompt != self.banner.prompt:
            self.banner.show_prompt(prompt)
            self.seats.show_prompt(prompt)
            speech.prompt(self, prompt.headline, prompt.instruction if spoken is None else spoken)

    @Slot(str)
    def announce(self, text: str) -> None:
        """Say it to a screen reader."""
        speech.announce(self, text)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(20), theme.em(15))  # with less room it finds another layout

    def hasHeightForWidth(self) -> bool:
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._all_felt:
            with QPainter(self) as painter:
                painter.fillRect(event.rect(), theme.Materials.felt_shade)

    def focusInEvent(self, event: QFocusEvent) -> None:
        speech.pass_focus(self.stage)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.note.isVisible():
            self.note.dismiss()
        elif event.key() == Qt.Key.Key_Escape and self._wishes.aside:
            self.aside_dismissed.emit()
        elif event.key() in PAGE_KEYS:
            Column.turn_pages(self, event.key())
        else:
            event.ignore()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = QEvent.Type
        if watched is self:
            matters = event.type() in (kind.Resize, kind.StyleChange)
        else:
            matters = event.type() in (kind.ShowToParent, kind.HideToParent)
        if matters:
            self._lay_out()
        return False

    @Slot()
    def _choose_seating(self) -> None:
        seating = self._settings.get(SEATING)
        if seating is Seating.DESK and self._full_screen.isChecked():
            seating = Seating.SOFA
        self.table_mode.setChecked(seating is Seating.ROUND)
        self.set_seating(seating)

    @Slot(bool)
    def _set_table_mode(self, on: bool) -> None:
        self._settings.set(SEATING, Seating.ROUND if on else Seating.DESK)
        if self._full_screen.isChecked() != on:
            self._full_screen.trigger()

    def _wish(self, **changes: Any) -> None:
        """Change some of the `Wishes`."""
        before, self._wishes = self._wishes, replace(self._wishes, **changes)
        if self._wishes != before:
            self._lay_out()

    def _lay_out(self) -> None:
        if self._applying:
            return
        em, seats = theme.em(100) / 100, self.seats
        plan = Planner(
            self.width() / em,
            self.height() / em,
            self._wishes,
            [panel for panel in self._panels if _wanted(panel.widget)],
            card_count=0 if seats.bare else len(seats.cards),
            seats_height=seats.open_height() / em,
        ).plan()
        wanted = plan, self._wishes.aside, theme.em(100), list(seats.cards)
        changed = wanted != self._applied
        self._applying, focus = True, self.focusWidget()
        try:
            if changed:
                self._apply(plan)
                self._grid.activate()  # or a frame may be drawn first
            if plan.shape is Shape.TABLE:
                self._spread(plan)
        finally:
            self._applying = False
        if changed:
            self._applied = wanted
            if focus and focus is not self.focusWidget() and focus.isVisible():
                focus.setFocus()
            self._all_felt = plan.on_felt
            self.update()
            self.felt_spread.emit(self._all_felt)
        seating = self._wishes.seating if plan.shape is Shape.TABLE else Seating.DESK
        if seating is not self.seating:
            self.seating = seating
            self.seating_changed.emit(seating)

    def _spread(self, plan: Plan) -> None:
        """No layout of Qt's turns its parts to face four ways, so they are placed one by one."""
        seating, reader, (controls, _) = self._wishes.seating, self._wishes.reader, plan.columns
        ending = any(panel.place is Place.END for panel in controls)
        places = self.seats.spread(self.size(), seating, needs_wings=ending)
        self._turned.face(seating.turns(reader))
        self._turned.lay(places.controls[reader])
        self._columns[1].setGeometry(places.glance[reader if controls else Colour.BLUE])
        self.stage.setGeometry(places.board)  # last, since its notes make way for the rest

    def _apply(self, plan: Plan) -> None:
        grid, gap = self._grid, theme.em(GAP)
        old = self._applied[1] if self._applied else None
        parts = self._header, self.stage, self.seats, *self.cards.values(), *self._columns
        for widget in filter(None, (*parts, old)):
            grid.removeWidget(widget)
        grid.setContentsMargins(gap, gap, gap, gap)
        grid.setSpacing(gap)
        if old and old is not self._wishes.aside:
            old.hide()
        bare = plan.shape is Shape.TABLE
        self._header.arrange(stacked=plan.shape is Shape.BESIDE, labelled=plan.labelled)
        self._header.setHidden(bare)
        for card in self.cards.values():
            _move(card, self if bare or plan.shape is Shape.CORNERS else self.seats)
        if not bare:
            self.seats.arrange(plan.abreast or 1, folding=plan.folding_cards)
        self._turned.face(self._turned.turns * bare)
        self._fill_columns(plan)
        self._fill_grid(plan)

    def _fill_columns(self, plan: Plan) -> None:
        homes: dict[QWidget, QWidget] = {panel.widget: self._folded for panel in self._panels}
        if plan.abreast:
            homes[self.seats] = self
        for column, panels in zip(self._columns, plan.columns, strict=True):
            homes |= {panel.widget: column.content for panel in panels}
        for widget, home in homes.items():
            _move(widget, home)
        for column, panels in zip(self._columns, plan.columns, strict=True):
            in_reach = plan.shape is Shape.TABLE and column is self._turned.widget
            column.fill([(panel.widget, panel.stretch) for panel in panels], at_foot=in_reach)
            column.setVisible(bool(panels) or plan.shape is Shape.CORNERS)

    def _fill_grid(self, plan: Plan) -> None:
        grid, (first, second) = self._grid, self._columns
        aside, filled = self._wishes.aside, [bool(panels) for panels in plan.columns]
        rows, columns = [0, 1, 0, 0], [0, 1, 0]
        match plan.shape:
            case Shape.WIDE:
                left = int(not filled[0])  # or an empty column would still have its gap
                grid.addWidget(self._header, 0, left, 1, 2 - left + bool(aside or filled[1]))
                for column, widget in enumerate((first, self.stage, aside or second)):
                    grid.addWidget(widget, 1, column)
            case Shape.CORNERS:
                rows = [0, 0, 1, 0]
                grid.addWidget(self._header, 0, 0, 1, 3)
                grid.addWidget(first, 2, 0)
                grid.addWidget(self.stage, 1, 1, 3, 1)
                grid.addWidget(second, 2, 2)
                for colour, card in self.cards.items():
                    row, column = CORNERS[colour]
                    grid.addWidget(card, 1 + 2 * row, 2 * column)
            case Shape.BESIDE:
                grid.addWidget(self._header, 0, 0)
                grid.addWidget(first, 1, 0)
                grid.addWidget(self.stage, 0, 1, 1 + filled[0], 1)
            case Shape.UPRIGHT:
                across = 1 + filled[1]
                rows, columns = [0, 0, 1, 0], [1, filled[1], 0]
                grid.addWidget(self._header, 0, 0, 1, across)
                if plan.abreast:
                    grid.addWidget(self.seats, 1, 0, 1, across)
                grid.addWidget(self.stage, 2, 0, 1, across)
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
