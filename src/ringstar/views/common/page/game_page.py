"""The page that a game is played on. Each game adds its board and panels, and wires them."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal, Slot
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from ringstar.models.game_model import AnyModel
from ringstar.models.playback import pace
from ringstar.models.settings import Seating
from ringstar.models.table import Activity, AnyTable, Table, Wait
from ringstar.views.common import speech, theme
from ringstar.views.common.forms import Form
from ringstar.views.common.page.arrangement import Arrangement
from ringstar.views.common.page.column import PAGE_KEYS, Column
from ringstar.views.common.page.commentary import Commentary
from ringstar.views.common.page.fingers import LaterFingers
from ringstar.views.common.page.header import Header, PageActions
from ringstar.views.common.page.log import MoveLog
from ringstar.views.common.page.narrator import Cheer, Narrator
from ringstar.views.common.page.plan import Panel, Place, Plan, Shape, Wishes
from ringstar.views.common.page.plates import Plates
from ringstar.views.common.page.seats import Seats
from ringstar.views.common.page.stage import Stage
from ringstar.views.common.targets import CHOOSING_KEYS


class GamePage(QWidget):
    """The page that a game is played on: banner, seats, board, log and result.

    A game adds its board and panels, and the page lays them out for the room that it has. Each
    command is in one place: a button, a line of the Play menu, or only a key.
    """

    rematch_requested = Signal()
    repeat_requested = Signal()
    review_requested = Signal()
    players_requested = Signal()
    puzzles_requested = Signal()
    skip_requested = Signal()
    space_pressed = Signal()
    """Once a press, while a person is to act and no control has a use for the key."""
    plate_tapped = Signal()
    """At the large table, by the person who is to act, on a plate that holds no piece."""
    seating_changed = Signal(Seating)
    """As the page is now laid out."""
    felt_spread = Signal(bool)
    """Whether the whole page is felt."""
    aside_dismissed = Signal()

    column_ems = (14.0, 17.0)
    """The widths of the left and right columns. One with nothing to show takes no room."""
    square_board = False
    """Whether it is square, with a corner for each player and nothing to choose in its middle."""

    def __init__(self, model: AnyModel, narrator: Narrator[Any]) -> None:
        super().__init__()
        self._game_model, self.narrator = model, narrator
        narrator.table = model.table
        self.commands = PageActions(self)
        self.menu_actions: list[QAction] = []
        self._header, self._stage = Header(self), Stage(self, free_middle=self.square_board)
        self._seats = Seats(model.table.players, self)
        self.log_panel, self.result_panel = QFrame(self), self._stage.result
        self.log = Form(self.log_panel, "log_panel", MoveLog).child(MoveLog, "log")
        self.banner, self.cards = self._header.banner, self._seats.cards
        self.message, self.cheer_card = self._stage.message, self._stage.cheer
        self._commentary = Commentary(narrator, self.banner, self.log)
        self._plates = Plates(self.cards, self)
        self.plates, self.pause_sign = self._plates.each, self._stage.pause_sign
        self.seating, self._all_felt = Seating.DESK, False
        wishes = Wishes(self.column_ems, self.square_board)
        self._arrangement = Arrangement(
            self, self._header, self._stage, self._seats, self._plates, wishes
        )
        LaterFingers(self)
        self._add_commands()
        self._connect_page()
        self._connect_game_model(model)
        self._arrangement.begin(
            Panel(self._seats, Place.RIGHT), Panel(self.log_panel, Place.RIGHT, 1)
        )

    def set_board(self, board: QWidget) -> None:
        self._stage.set_board(board)

    def follow_narrator(self) -> None:
        """For a board that uses the narrator: its table is new, and nothing has resized yet."""

    def add_panel(self, panel: QWidget, place: Place = Place.RIGHT, stretch: int = 0) -> None:
        """The game shows and hides it as it likes; the page may fold it away besides."""
        self._arrangement.add(Panel(panel, place, stretch))

    def set_seats_needed(self, needed: bool) -> None:
        """Whether play needs what is on the card of the player to act, so that it must show."""
        self._arrangement.wish(seats_needed=needed)

    def add_tool(self, action: QAction) -> None:
        """A button beside the banner, there while the action is visible."""
        self._header.add_tool(action)

    def add_to_menu(self, *actions: QAction) -> None:
        """Lines in the window's Play menu."""
        self.menu_actions += actions
        self.addActions(actions)

    def show_aside(self, panel: QWidget | None) -> None:
        """Put a wide panel in the place of the right column, or with None bring that back."""
        self._arrangement.wish(aside=panel)
        (panel or self).setFocus()

    def set_seating(self, seating: Seating) -> None:
        if seating is not self._arrangement.wishes.seating:
            self.commands.back.setVisible(seating is not Seating.DESK)
            self.commands.panels.setChecked(False)
            self._arrangement.wish(seating=seating)
            self._follow_seating()

    def show_tally(self, text: str) -> None:
        """For the result card: how these players' games stand, such as "Ida 3, Bo 2"."""
        self.result_panel.show_tally(text)

    def show_failure(self, text: str, retry: Callable[[], object]) -> None:
        """Say that work in the background failed, and offer to `retry`, until play moves on."""
        self.message.tell(text, retry)
        self.announce(text)

    @Slot(str)
    def announce(self, text: str) -> None:
        """Say it to a screen reader."""
        speech.announce(self, text)

    @Slot()
    def refresh_banner(self) -> None:
        """For when the instruction depends on something that only the page knows."""
        self._commentary.refresh_banner()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(20), theme.em(15))  # with less room it finds another layout

    def hasHeightForWidth(self) -> bool:
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._all_felt:
            with QPainter(self) as painter:
                painter.fillRect(event.rect(), theme.Materials.felt_shade)

    def focusInEvent(self, event: QFocusEvent) -> None:
        speech.pass_focus(self._stage)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.skip_requested.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click does not skip what the first began."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.message.isVisible():
            self.message.dismiss()
        elif event.key() == Qt.Key.Key_Escape and self._arrangement.wishes.aside:
            self.aside_dismissed.emit()
        elif event.key() in PAGE_KEYS:
            Column.turn_pages(self, event.key())
        elif event.key() not in CHOOSING_KEYS:
            event.ignore()
        elif self.result_panel.isVisible():
            in_hand = self.hasFocus() or self._stage.isAncestorOf(self.focusWidget())
            if in_hand and event.key() != Qt.Key.Key_Space:  # which throws, and is hammered
                self.result_panel.take_enter(held=event.isAutoRepeat())
        elif not event.isAutoRepeat():
            (self.space_pressed if self.narrator.table.ready else self.skip_requested).emit()

    def _add_commands(self) -> None:
        commands, add = self.commands, self._header.add_tool
        self.addActions([commands.pause, commands.step, commands.describe])
        self.add_to_menu(commands.table_mode, commands.panels)
        add(commands.back, last=True)
        self._step_button, self._pause_button = add(commands.step), add(commands.pause)
        add(commands.result)
        self._show_pause_buttons(self.narrator.table)

    def _connect_page(self) -> None:
        commands, result = self.commands, self.result_panel
        commands.result.toggled.connect(self._stage.show_result)
        commands.panels.toggled.connect(lambda on: self._arrangement.wish(unfolded=on))
        commands.describe.triggered.connect(self._describe)
        result.rematch_requested.connect(self.rematch_requested)
        result.repeat_requested.connect(self.repeat_requested)
        result.review_requested.connect(self.review_requested)
        self._seats.edit_requested.connect(self.players_requested)
        self._arrangement.planned.connect(self._on_planned)
        self._commentary.said.connect(self.announce)
        self._commentary.prompted.connect(self._on_prompted)
        self._commentary.cheered.connect(self._on_cheered)
        self._commentary.prompt_changed.connect(self._plates.show_prompt)
        self._commentary.news_changed.connect(self._plates.show_news)
        self._plates.tapped.connect(self.plate_tapped)
        self.pause_sign.clicked.connect(self._play_on)
        self.skip_requested.connect(self.cheer_card.hide)

    def _connect_game_model(self, model: AnyModel) -> None:
        model.table_changed.connect(self._on_table_changed)
        model.event_started.connect(self._commentary.start_event)
        model.event_shown.connect(self._commentary.end_event)
        model.history_moved.connect(self._commentary.follow_history)
        model.history_moved.connect(self.cheer_card.hide)
        self.skip_requested.connect(model.skip)
        self.commands.pause.triggered.connect(lambda: model.set_paused(not model.table.paused))
        self.commands.step.triggered.connect(model.step)

    @Slot(Table)
    def _on_table_changed(self, table: AnyTable) -> None:
        before, self.narrator.table = self.narrator.table, table
        self.follow_narrator()
        self._seats.show_players(table.players, table.state.turn, ready=table.ready)
        self.commands.show_table(table)
        self._show_pause_buttons(table)
        self._commentary.follow_table(before)
        failed = table.wait is Wait.FAILED
        if failed and before.wait is not Wait.FAILED:
            self.show_failure(
                self.tr("The computer could not choose a move."), self._game_model.step
            )
        elif table.state != before.state or (before.wait is Wait.FAILED and not failed):
            self.message.dismiss()
        self._show_result(table, just_ended=before.activity is Activity.SHOWING)
        self._face_readers()

    def _show_pause_buttons(self, table: AnyTable) -> None:
        """People by themselves seldom need them, and have the key."""
        in_play = self.commands.pause.isEnabled()
        self._pause_button.setVisible(in_play and (table.plays_by_itself or table.paused))
        self._step_button.setVisible(in_play and table.paused)
        rewound = table.activity is Activity.PAUSED and table.wait is Wait.REWOUND
        self.pause_sign.setVisible(in_play and (table.paused or rewound))

    def _show_result(self, table: AnyTable, *, just_ended: bool) -> None:
        action, over = self.commands.result, table.activity is Activity.OVER
        if over:
            self.result_panel.show_result(self.narrator)
        if over == action.isVisible():
            return
        if self.result_panel.isAncestorOf(self.focusWidget()):
            self.setFocus()
        action.setVisible(over)
        action.setChecked(over)
        if over and self._stage.board:
            self.result_panel.tab_after(self._stage.board)
        if over and just_ended:
            self.cheer_card.hide()
            speech.prompt(self, self.banner.prompt.headline, self.result_panel.spoken())
            if pace.animated:
                self._stage.bunting.celebrate()
                self.result_panel.ignore_stray_taps()

    def _follow_seating(self) -> None:
        arrangement = self._arrangement
        seating = arrangement.wishes.seating if arrangement.at_table else Seating.DESK
        if seating is not self.seating:
            self.seating, self.narrator.by_finger = seating, seating is Seating.ROUND
            self.seating_changed.emit(seating)
            self.refresh_banner()
            self._face_readers()

    def _face_readers(self) -> None:
        """A hint faces whoever is to act, and the result a winner; but never a computer."""
        table = self.narrator.table
        people = [player.colour for player in table.players if not player.computer]
        over = table.activity is Activity.OVER
        due = self.narrator.winners() if over else (table.state.turn,)
        reader = next((colour for colour in (*due, *people) if colour in people), None)
        turns = self.seating.turns(reader) if reader else 0
        if over:
            self._stage.face_result(turns)
        else:
            self._arrangement.wish(turns=turns)

    @Slot(Cheer)
    def _on_cheered(self, cheer: Cheer) -> None:
        self._stage.turned_cheer.face(self.seating.turns(cheer.colour))
        self.cheer_card.cheer(cheer)

    @Slot()
    def _play_on(self) -> None:
        model = self._game_model
        if model.table.paused:
            model.set_paused(False)
        else:
            model.step()

    @Slot(Plan)
    def _on_planned(self, plan: Plan) -> None:
        self._all_felt = plan.shape in (Shape.CORNERS, Shape.TABLE)
        self.felt_spread.emit(self._all_felt)
        self.update()
        self._follow_seating()

    @Slot(str, str)
    def _on_prompted(self, headline: str, instruction: str) -> None:
        speech.prompt(self, headline, instruction)

    @Slot()
    def _describe(self) -> None:
        prompt = self.banner.prompt
        position = self.narrator.position()
        parts = prompt.headline, position, prompt.instruction
        self.message.tell("\n".join(speech.sentences(part) for part in parts if part))
        self.announce(
            speech.sentences(prompt.headline, position, self.narrator.spoken_instruction())
        )
