"""The page that a game is played on. Each game adds its board and panels, and wires them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from PySide6.QtCore import QEvent, Qt, Signal, Slot
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAction,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from ringstar.core.game import Event, Step
from ringstar.models.game_model import AnyModel
from ringstar.models.table import Activity, AnyTable, Table
from ringstar.views.common import theme
from ringstar.views.common.forms import Form
from ringstar.views.common.icons import icon
from ringstar.views.common.page.banner import Banner
from ringstar.views.common.page.log import MOST_LINES, MoveLog
from ringstar.views.common.page.narrator import Narrator
from ringstar.views.common.page.result_panel import ResultPanel
from ringstar.views.common.page.seat_card import SeatCard
from ringstar.views.common.page.tool_button import ToolButton

_ASIDE_EMS = 23


class GamePage(QWidget):
    """The page that a game is played on: a banner over the seats, the board and the log.

    A game adds its panels to `left` (under the seats' `cards`) and `right` (above the log). The
    window lists the page's `actions()` in its Play menu.
    """

    rematch_requested = Signal()
    review_requested = Signal()
    players_requested = Signal()
    skip_requested = Signal()
    space_pressed = Signal()
    """Once a press, while a person is to act and no control has a use for the key."""

    column_ems = (14.0, 17.0)
    """The widths of the left and right columns."""

    def __init__(self, model: AnyModel, narrator: Narrator[Any]) -> None:
        super().__init__()
        form = Form(self, "game_page", Banner, MoveLog)
        self.banner = form.child(Banner, "banner")
        self.log = form.child(MoveLog, "log")
        self.log_panel = form.child(QWidget, "logPanel")
        self.left = form.child(QVBoxLayout, "left")
        self.right = form.child(QVBoxLayout, "right")
        self._columns = form.child(QWidget, "leftColumn"), form.child(QWidget, "rightColumn")
        self._column_row = form.child(QHBoxLayout, "columns")
        self._aside: QWidget | None = None
        self._stage = form.child(QGridLayout, "stage")
        self._tools = form.child(QHBoxLayout, "tools")

        self.narrator = narrator
        narrator.table = model.table
        self.cards = {player.colour: SeatCard(player) for player in model.table.players}
        for card in self.cards.values():
            self.left.addWidget(card)
            card.edit_requested.connect(self.players_requested)
        self._notice = ""
        self._events_told: list[Event] = []

        self.result_panel = ResultPanel(self)
        self.result_panel.hide()
        self._stage.addWidget(self.result_panel, 0, 0, Qt.AlignmentFlag.AlignCenter)
        self._result_action = QAction(icon("result"), self.tr("Result"), self)
        self._result_action.setCheckable(True)
        self._result_action.setVisible(False)
        self._result_action.toggled.connect(self.result_panel.setVisible)
        self.add_tool(self._result_action)
        self.result_panel.dismissed.connect(self._result_action.toggle)
        self.result_panel.rematch_requested.connect(self.rematch_requested)
        self.result_panel.review_requested.connect(self.review_requested)

        model.table_changed.connect(self._on_table_changed)
        model.event_started.connect(self._on_event_started)
        model.event_shown.connect(self._on_event_shown)
        model.history_moved.connect(self._on_history_moved)
        self.skip_requested.connect(model.skip)
        self._fit()

    def set_board(self, board: QWidget) -> None:
        self._stage.addWidget(board, 0, 0)
        self.result_panel.raise_()
        self._board = board

    def add_tool(self, action: QAction) -> None:
        """A button beside the banner, there while the action is visible."""
        self._tools.addWidget(ToolButton(action, self))

    def show_aside(self, panel: QWidget | None) -> None:
        """Put a wide panel in the place of the right column, or with None bring that back."""
        if self._aside:
            self._aside.hide()
        self._aside = panel
        self._columns[1].setVisible(panel is None)
        if panel:
            self._column_row.addWidget(panel)
            panel.show()
        self._fit()
        (panel or self).setFocus()

    def announce(self, text: str) -> None:
        """Say it to a screen reader."""
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    @Slot()
    def refresh_banner(self) -> None:
        """For when the instruction depends on something that only the page knows."""
        prompt = self.narrator.prompt()
        if not prompt.instruction:
            prompt = replace(prompt, instruction=self._notice)
        elif prompt != self.banner.prompt:
            self.announce(f"{prompt.headline}. {prompt.instruction}")
        if prompt != self.banner.prompt:
            self.banner.show_prompt(prompt)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Not by a focus proxy, with which Tab would pass over all that comes before the board.
        self._board.setFocus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.skip_requested.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click does not skip what the first began."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        elif not event.isAutoRepeat():
            (self.space_pressed if self.narrator.table.ready else self.skip_requested).emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange and hasattr(self, "_events_told"):
            self._fit()
            self._retell()

    @Slot(Table)
    def _on_table_changed(self, table: AnyTable) -> None:
        before, self.narrator.table = self.narrator.table, table
        same_turn = before.activity is Activity.SHOWING and before.state.turn is table.state.turn
        if not same_turn and table.activity is not Activity.REVIEWING:
            self._notice = ""
        for player in table.players:
            self.cards[player.colour].show_player(
                player, has_turn=player.colour is table.state.turn
            )
        if not (same_turn and table.activity is Activity.SHOWING):  # or its event's line does it
            self.refresh_banner()
        over = table.activity is Activity.OVER
        if over:
            self.result_panel.show_result(self.narrator)
        if over != self._result_action.isVisible():
            self._result_action.setVisible(over)
            self._result_action.setChecked(over)

    @Slot(Event)
    def _on_event_started(self, event: Event) -> None:
        line = self.narrator.line(event)
        if line and line.notable:
            self._show_notice(line.text)

    @Slot(Event)
    def _on_event_shown(self, event: Event) -> None:
        self._events_told.append(event)
        if line := self.narrator.line(event):
            self.log.add_lines([line])
            self.announce(line.text)
            self._show_notice(line.text)

    @Slot(Sequence)
    def _on_history_moved(self, steps: Sequence[Step[Any, Any]]) -> None:
        if self.narrator.table.activity is Activity.REVIEWING:
            lines = filter(None, map(self.narrator.line, steps[-1].events if steps else ()))
            led_here = " · ".join(line.text for line in lines)
            self._show_notice(led_here or self.tr("You are looking back over the game."))
            if not self.log.isVisibleTo(self):
                return  # retelling a long game would slow every step
        self._events_told = [event for step in steps for event in step.events]
        self._retell()

    def _show_notice(self, text: str) -> None:
        if text != self._notice:
            self._notice = text
            self.refresh_banner()

    def _retell(self) -> None:
        latest_first = filter(None, map(self.narrator.line, reversed(self._events_told)))
        self.log.retell(reversed(list(islice(latest_first, MOST_LINES))))

    def _fit(self) -> None:
        for column, ems in zip(self._columns, self.column_ems, strict=True):
            column.setFixedWidth(theme.em(ems))
        if self._aside:
            self._aside.setFixedWidth(theme.em(_ASIDE_EMS))
        gap = theme.em(0.6)
        if layout := self.layout():
            layout.setContentsMargins(gap, gap, gap, gap)
            layout.setSpacing(gap)
        for inner in (self.left, self.right):
            inner.setSpacing(gap)
