"""A table page joined to a game's model. Each game adds its board and panels, and wires them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal, Slot
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRegion,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from ringstar.core.game import Event, GameEnded, Step
from ringstar.models.game_model import AnyModel
from ringstar.models.playback import pace
from ringstar.models.settings import Seating
from ringstar.models.table import Activity, AnyTable, Table, Wait
from ringstar.views.common import speech, theme
from ringstar.views.common.forms import new_action, rename_action
from ringstar.views.common.icons import icon
from ringstar.views.common.page.facing import centre
from ringstar.views.common.page.log import MoveLog
from ringstar.views.common.page.narrator import Cheer, Line, Narrator, Prompt
from ringstar.views.common.page.note import Note
from ringstar.views.common.page.plan import Place
from ringstar.views.common.page.result_panel import ResultPanel
from ringstar.views.common.page.table_page import TablePage
from ringstar.views.common.page.victory import Bunting
from ringstar.views.common.targets import CHOOSING_KEYS
from ringstar.views.common.theme import Materials
from ringstar.views.common.wrapped import Paragraph

_CHEER_MS = 3500
_SIGN_SHARE = 0.18


class PauseSign(QAbstractButton):
    """A disc on the board, where there is nothing to choose or to read."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self.setText(self.tr("Paused"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the Play on button serves the keyboard
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # Opaque within its mask, so that no frame of the board has to be blended with it.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMask(QRegion(self.rect(), QRegion.RegionType.Ellipse))

    def paintEvent(self, event: QPaintEvent) -> None:
        side, font = self.width(), theme.font(bold=True)
        font.setPixelSize(max(1, side // 6))
        word = Paragraph(self.text(), font, 0.76 * side, Qt.AlignmentFlag.AlignHCenter)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Materials.print)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(Materials.glow, side / 30))
            painter.drawEllipse(QRectF(self.rect()).center(), 0.46 * side, 0.46 * side)
            for left in (0.37, 0.54):
                bar = QRectF(left * side, 0.2 * side, 0.09 * side, 0.3 * side)
                painter.fillRect(bar, Materials.glow)
            word.draw(painter, QPointF(0.12 * side, 0.55 * side))


class GamePage(TablePage):
    """Keeps the banner, seats, log, result and a screen reader told of a game.

    Each command is in one place: a button, a line of the Play menu, or only a key.
    """

    rematch_requested = Signal()
    repeat_requested = Signal()
    review_requested = Signal()
    players_requested = Signal()
    puzzles_requested = Signal()
    workshop_requested = Signal(object, object)
    """With what the game is played on, and what lies on that."""
    skip_requested = Signal()
    space_pressed = Signal()
    """Once a press, while a person is to act and no control has a use for the key."""
    plate_tapped = Signal()
    """At the large table, by the person who is to act, on a plate that holds no piece."""

    exercise = False
    """A puzzle or a lesson has no log, pause or result, and at a desk only one seat's piece."""

    def __init__(
        self, model: AnyModel, narrator: Narrator[Any], parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self._game_model, self.narrator = model, narrator
        narrator.table = model.table
        self._latest = ""
        """What has just happened, for when the banner has no instruction to give."""
        self._cheer: Cheer | None = None
        self._victory: Prompt | None = None
        """While the end is being shown, when the table still has someone's turn."""
        self.pause_sign, self.bunting = PauseSign(self.stage), Bunting(self.stage)
        self.cheer, self.result_panel = Note(self.stage), ResultPanel(self.stage)
        self.log = MoveLog(self)
        self.seats.bare = self.exercise
        self.seats.show_table(model.table)
        self.add_panel(self.log.panel, Place.LOG, 1)
        self._add_commands()
        self._connect_page()
        self._connect_game_model(model)

    def follow_narrator(self) -> None:
        """For a board that uses the narrator: its table is new, and nothing has resized yet."""

    def set_seating(self, seating: Seating) -> None:
        if seating is not self._wishes.seating:
            self.log_action.setChecked(False)
        super().set_seating(seating)

    def show_tally(self, text: str) -> None:
        """For the result card: how these players' games stand, such as "Ida 3, Bo 2"."""
        self.result_panel.show_tally(text)

    def show_failure(self, text: str, retry: Callable[[], object]) -> None:
        """Say that work in the background failed, and offer to `retry`, until play moves on."""
        self.note.say(text, {self.tr("Try again"): retry}, warning=True, closable=True)
        self.announce(text)

    @Slot()
    def refresh_banner(self) -> None:
        """Also for when the instruction depends on something that only the page knows."""
        if cheer := self._cheer:
            prompt = Prompt(cheer.colour, cheer.headline, cheer.text)
        else:
            prompt = self._victory or self.narrator.prompt()
        shown = replace(prompt, instruction=prompt.instruction or self._latest)
        if self._has_result(self.narrator.table):
            shown = replace(shown, winners=self.narrator.winners())
        self.show_prompt(shown, cheer.text if cheer else self.narrator.spoken_instruction())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.skip_requested.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click does not skip what the first began."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in CHOOSING_KEYS:
            super().keyPressEvent(event)
        elif self.result_panel.isVisible():
            in_hand = self.hasFocus() or self.stage.isAncestorOf(self.focusWidget())
            if in_hand and event.key() != Qt.Key.Key_Space:  # which throws, and is hammered
                self.result_panel.take_enter(held=event.isAutoRepeat())
        elif not event.isAutoRepeat():
            (self.space_pressed if self.narrator.table.ready else self.skip_requested).emit()

    def _add_commands(self) -> None:
        model = self._game_model
        self.add_action(self.tr("Describe the position"), "D", self._describe)
        self._step = self.add_action(self.tr("One step"), "N", model.step, "last")
        self._pause = self.add_action("", "P", lambda: model.set_paused(not model.table.paused))
        self._step_button, self._pause_button = map(self.add_tool, (self._step, self._pause))
        self._show_pause(self.narrator.table)
        self._result = new_action(self, self.tr("Result"), picture="result", checkable=True)
        self._result.setVisible(False)
        self._result.toggled.connect(self._lay_result)
        self.add_tool(self._result)
        self.log_action = new_action(self, self.tr("What happened"), "L", checkable=True)
        self.log_action.toggled.connect(lambda on: self._wish(unfolded=on))
        if not self.exercise:
            self.add_to_menu(self.log_action)

    def _connect_page(self) -> None:
        self.result_panel.rematch_requested.connect(self.rematch_requested)
        self.result_panel.repeat_requested.connect(self.repeat_requested)
        self.result_panel.review_requested.connect(self.review_requested)
        self.seats.edit_requested.connect(self.players_requested)
        self.seats.tapped.connect(self.plate_tapped)
        self.stage.resized.connect(self._place_overlays)
        self.seating_changed.connect(self._follow_seating)
        self.pause_sign.clicked.connect(self._play_on)
        self.skip_requested.connect(self.cheer.dismiss)

    def _connect_game_model(self, model: AnyModel) -> None:
        model.table_changed.connect(self._on_table_changed)
        model.event_started.connect(self._on_event_started)
        model.event_shown.connect(self._on_event_shown)
        model.history_moved.connect(self._on_history_moved)
        self.skip_requested.connect(model.skip)

    @Slot(Table)
    def _on_table_changed(self, table: AnyTable) -> None:
        before, self.narrator.table = self.narrator.table, table
        failed = table.wait is Wait.FAILED
        if table.state != before.state or (before.wait is Wait.FAILED and not failed):
            self.note.dismiss()
        if failed and before.wait is not Wait.FAILED:
            text = self.tr("The computer could not choose a move.")
            self.show_failure(text, self._game_model.step)
        self.follow_narrator()
        self.seats.show_table(table)
        self._show_pause(table)
        same_turn = before.activity is Activity.SHOWING and before.state.turn is table.state.turn
        if not (same_turn and table.activity is Activity.SHOWING):  # else its event has the word
            self._cheer = self._victory = None
            if not same_turn and table.activity is not Activity.REVIEWING:
                self._latest = ""
            self.refresh_banner()
        self._show_result(table, just_ended=before.activity is Activity.SHOWING)
        self._face_readers()

    @Slot(Event)
    def _on_event_started(self, event: Event) -> None:
        line, before = self.narrator.line(event), self._cheer
        self._cheer = cheer = self.narrator.cheer(event)
        if line and isinstance(event, GameEnded):
            alone = line.colour if len(event.winners) == 1 else None
            self._victory, self._latest = Prompt(alone, line.text, winners=event.winners), ""
        elif line and line.notable and not line.on_board:
            self._latest = line.text
        if cheer is not before or (line and line.notable):
            self.refresh_banner()
        if cheer:
            self.cheer.face(self.seating.turns(cheer.colour))
            self.cheer.say(cheer.headline, colour=cheer.colour)
            self.cheer.fade_after(_CHEER_MS)

    @Slot(Event)
    def _on_event_shown(self, event: Event) -> None:
        if line := self.narrator.line(event):
            if not line.routine:
                self.log.add_lines([line])
            if not isinstance(event, GameEnded):  # the result is about to say it
                self.announce(line.text)
                self.seats.show_news(line)
                if not line.on_board:
                    self._show_latest(line.text)

    @Slot(Sequence)
    def _on_history_moved(self, steps: Sequence[Step[Any, Any]]) -> None:
        self.cheer.dismiss()
        self.seats.show_news(Line(None, ""))
        if self.narrator.table.activity is Activity.REVIEWING:
            lines = filter(None, map(self.narrator.line, steps[-1].events if steps else ()))
            led_here = " · ".join(line.text for line in lines)
            self._show_latest(led_here or self.tr("You are looking back over the game."))
            self.announce(self._latest)
            if not self.log.isVisible():
                return  # retelling a long game would slow every step
        events = (event for step in reversed(steps) for event in reversed(step.events))
        self.log.retell(filter(None, map(self.narrator.line, events)))

    def _show_latest(self, text: str) -> None:
        if text != self._latest:
            self._latest = text
            self.refresh_banner()

    def _show_pause(self, table: AnyTable) -> None:
        in_play = table.activity not in (Activity.OVER, Activity.REVIEWING) and not self.exercise
        self._pause.setEnabled(in_play)
        rename_action(self._pause, self.tr("Play on") if table.paused else self.tr("Pause"))
        self._pause.setIcon(icon("play" if table.paused else "pause"))
        self._step.setEnabled(table.can_step)
        # People by themselves seldom need the buttons, and have the key.
        self._pause_button.setVisible(in_play and (table.plays_by_itself or table.paused))
        self._step_button.setVisible(in_play and table.paused)
        rewound = table.activity is Activity.PAUSED and table.wait is Wait.REWOUND
        self.pause_sign.setVisible(in_play and (table.paused or rewound))

    def _has_result(self, table: AnyTable) -> bool:
        return table.activity is Activity.OVER and not self.exercise

    def _show_result(self, table: AnyTable, *, just_ended: bool) -> None:
        action, over = self._result, self._has_result(table)
        if over:
            self.result_panel.show_result(self.narrator)
        if over == action.isVisible():
            return
        if self.result_panel.isAncestorOf(self.focusWidget()):
            self.setFocus()
        action.setVisible(over)
        action.setChecked(over)
        if over and self.stage.board:
            self.result_panel.tab_after(self.stage.board)
        if over and just_ended:
            self.cheer.dismiss()
            speech.prompt(self, self.banner.prompt.headline, self.result_panel.spoken())
            if pace.animated:
                self.bunting.celebrate()
                self.result_panel.ignore_stray_taps()

    @Slot(bool)
    def _lay_result(self, shown: bool) -> None:
        self.bunting.show_colours(self.result_panel.winners)
        self.bunting.setVisible(shown)
        self.result_panel.setVisible(shown)
        self._place_overlays()

    @Slot()
    def _place_overlays(self) -> None:
        area, result = self.stage.rect(), self.result_panel
        self.bunting.setGeometry(area)
        side = round(_SIGN_SHARE * min(area.width(), area.height()))
        centre(self.pause_sign, QSize(side, side), area)
        if not self.square_board:
            self.pause_sign.move(theme.em(), area.height() - side - theme.em())
        if not result.isHidden():
            room = area.size() - QSize(theme.em(), theme.em())
            if result.turned.turns % 2:
                room = room.boundedTo(room.transposed())
            centre(result, result.size_within(room), area)

    @Slot(Seating)
    def _follow_seating(self, seating: Seating) -> None:
        self.narrator.by_finger = seating is Seating.ROUND
        self.refresh_banner()
        self._face_readers()

    def _face_readers(self) -> None:
        """A hint faces whoever is to act, and the result a winner; but never a computer."""
        table = self.narrator.table
        people = [player.colour for player in table.players if not player.computer]
        over = self._has_result(table)
        due = self.narrator.winners() if over else (table.state.turn,)
        reader = next((colour for colour in (*due, *people) if colour in people), None)
        turns = self.seating.turns(reader) if reader else 0
        if over:
            self.result_panel.turned.face(turns)
            self._place_overlays()
        else:
            self._wish(turns=turns)

    @Slot()
    def _play_on(self) -> None:
        model = self._game_model
        if model.table.paused:
            model.set_paused(False)
        else:
            model.step()

    def _describe(self) -> None:
        prompt, position = self.banner.prompt, self.narrator.position()
        parts = filter(None, (prompt.headline, position, prompt.instruction))
        self.note.say("\n".join(map(speech.sentences, parts)), closable=True)
        self.announce(
            speech.sentences(prompt.headline, position, self.narrator.spoken_instruction())
        )
