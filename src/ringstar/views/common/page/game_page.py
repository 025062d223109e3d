"""A table page joined to a game's model. Each game adds its board and panels, and wires them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QToolButton, QWidget

from ringstar.core.game import Event, GameEnded, Step
from ringstar.core.seats import Colour
from ringstar.models.game_model import AnyModel
from ringstar.models.settings import Seating
from ringstar.models.table import Activity, AnyTable, Table, Wait
from ringstar.views.common import speech
from ringstar.views.common.awake import Awake
from ringstar.views.common.forms import new_action, rename_action
from ringstar.views.common.icons import icon
from ringstar.views.common.page.ending import Ending
from ringstar.views.common.page.log import MoveLog
from ringstar.views.common.page.narrator import Line, Narrator, Prompt
from ringstar.views.common.page.note import Answers, Note
from ringstar.views.common.page.plan import Place
from ringstar.views.common.page.seat_menu import SeatMenu
from ringstar.views.common.page.table_page import TablePage
from ringstar.views.common.targets import CHOOSING_KEYS

_CHEER_MS = 3500
_MIDDLE = Qt.AlignmentFlag.AlignCenter
_CORNER = Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeft


class GamePage(TablePage):
    """Keeps the banner, seats, log, result and a screen reader told of a game.

    Each command is in one place: a button, a line of the Play menu, or only a key.
    """

    puzzles_requested = Signal()
    workshop_requested = Signal()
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
        self._moment: Prompt | None = None
        """While a win or a place is being shown, when the table still has someone's turn."""
        self._asker: Colour | None = None
        """Who has opened their seat's menu since the last move."""
        self.pause_sign, self.cheer = QToolButton(self.stage), Note(self.stage)
        self.ending, self.log, self.awake = Ending(self), MoveLog(self), Awake(self)
        self.seat_menu = SeatMenu(self, model, narrator)
        self.seats.bare = self.exercise
        self.seats.show_table(model.table)
        self.add_panel(self.log.panel, Place.LOG, 1)
        self.add_panel(self.ending.podium, Place.PODIUM, 1)
        self.add_panel(self.ending, Place.END, 1)
        self._add_commands()
        self._connect_page()
        self._connect_game_model(model)

    def follow_narrator(self) -> None:
        """For a board that uses the narrator: its table is new, and nothing has resized yet."""

    def set_seating(self, seating: Seating) -> None:
        if seating is not self._wishes.seating:
            self.log_action.setChecked(False)
        super().set_seating(seating)

    def ask(self, colour: Colour | None, text: str, answers: Answers) -> None:
        """A question that faces that player, or else whoever asked last. Play waits for it."""
        self.seat_menu.ask(colour or self._asker or self._wishes.reader, text, answers)

    def show_failure(self, text: str, retry: Callable[[], object]) -> None:
        """Say that work in the background failed, and offer to `retry`, until play moves on."""
        self.note.say(text, {self.tr("Try again"): retry}, warning=True, closable=True)
        self.announce(text)

    @Slot()
    def refresh_banner(self) -> None:
        """Also for when the instruction depends on something that only the page knows."""
        prompt = self._moment or self.narrator.prompt()
        instruction = prompt.instruction or self._latest
        shown = replace(prompt, instruction=instruction, time_left=self.narrator.time_left())
        if self._has_result(self.narrator.table):
            shown = replace(shown, winners=self.narrator.winners())
        self.show_prompt(shown, None if self._moment else self.narrator.spoken_instruction())

    def hideEvent(self, event: QHideEvent) -> None:
        self.awake.let_go()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.skip_requested.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click does not skip what the first began."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in CHOOSING_KEYS:
            super().keyPressEvent(event)
        elif self.ending.isVisible():
            in_hand = self.hasFocus() or self.stage.isAncestorOf(self.focusWidget())
            if in_hand and event.key() != Qt.Key.Key_Space:  # which throws, and is hammered
                self.ending.take_enter(held=event.isAutoRepeat())
        elif not event.isAutoRepeat():
            (self.space_pressed if self.narrator.table.ready else self.skip_requested).emit()

    def _add_commands(self) -> None:
        model = self._game_model
        self.add_action(self.tr("Describe the position"), "D", self._describe)
        self._step = self.add_action(self.tr("One step"), "N", model.step, "last")
        self._pause = self.add_action("", "P", lambda: model.set_paused(not model.table.paused))
        self._step_button, self._pause_button = map(self.add_tool, (self._step, self._pause))
        self.pause_sign.setObjectName("pauseSign")
        self.pause_sign.setText(self.tr("Paused"))
        self.pause_sign.setIcon(icon("pause"))
        self.pause_sign.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # P serves the keyboard
        self.stage.grid.addWidget(self.pause_sign, 0, 0, _MIDDLE if self.square_board else _CORNER)
        self.pause_sign.clicked.connect(self._play_on)
        self._show_pause(self.narrator.table)
        new_game = new_action(self, self.tr("New game"))
        new_game.triggered.connect(self.ending.new_game.clicked)
        self.seat_menu.table_actions += [new_game] * (not self.exercise)
        self.log_action = new_action(self, self.tr("What happened"), "L", checkable=True)
        self.log_action.toggled.connect(lambda on: self._wish(unfolded=on))
        if not self.exercise:
            self.add_to_menu(self.log_action)

    def _connect_page(self) -> None:
        self.ending.podium.tapped.connect(self.seat_menu.open)
        self.seats.menu_requested.connect(self.seat_menu.open)
        self.seat_menu.asked.connect(self._on_asked)
        self.seats.tapped.connect(self.plate_tapped)
        self.seating_changed.connect(self._on_seating_changed)
        self.skip_requested.connect(self.cheer.dismiss)

    def _connect_game_model(self, model: AnyModel) -> None:
        model.table_changed.connect(self._on_table_changed)
        model.event_started.connect(self._on_event_started)
        model.event_shown.connect(self._on_event_shown)
        model.history_moved.connect(self._on_history_moved)
        model.undone.connect(self._on_undone)
        self.ending.play_on.clicked.connect(model.play_on)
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
        self.banner.players = {player.colour: player for player in table.players}
        self._show_pause(table)
        same_turn = before.activity is Activity.SHOWING and before.state.turn is table.state.turn
        if not (same_turn and table.activity is Activity.SHOWING):  # else its event has the word
            self._moment = None
            if not same_turn and table.activity is not Activity.REVIEWING:
                self._latest = ""
            self.refresh_banner()
        self._follow_seating()
        if self._has_result(table) and before.activity is Activity.SHOWING:
            self.cheer.dismiss()
            speech.prompt(self, self.banner.prompt.headline, self.ending.spoken())
            self.ending.celebrate()

    @Slot(Event)
    def _on_event_started(self, event: Event) -> None:
        line, before, self._asker = self.narrator.line(event), self._moment, None
        self._moment = cheer = self.narrator.cheer(event)
        if line and isinstance(event, GameEnded):
            alone = line.colour if len(event.winners) == 1 else None
            self._moment, self._latest = Prompt(alone, line.text, winners=event.winners), ""
        elif line and line.notable and not line.on_board:
            self._latest = line.text
        if self._moment is not before or (line and line.notable):
            self.refresh_banner()
        if cheer:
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
        rename_action(self._pause, self.tr("Play on") if table.paused else self.tr("Pause"))
        self._pause.setIcon(icon("play" if table.paused else "pause"))
        self._step.setEnabled(table.can_step)
        self._pause.setVisible(in_play)
        self._step.setVisible(in_play and (table.paused or table.can_step))
        runs = table.plays_by_itself or table.evening.minutes_left
        # People by themselves seldom need the buttons, and have the key.
        self._pause_button.setVisible(in_play and bool(runs or table.paused))
        self._step_button.setVisible(in_play and table.paused)
        rewound = table.activity is Activity.PAUSED and table.wait is Wait.REWOUND
        self.pause_sign.setVisible(in_play and (table.paused or rewound))

    def _has_result(self, table: AnyTable) -> bool:
        return table.activity is Activity.OVER and not self.exercise

    def _show_ending(self) -> None:
        ending, over = self.ending, self._has_result(self.narrator.table)
        if over:
            ending.show_result(self.narrator, at_table=self.seating is not Seating.DESK)
        elif ending.isAncestorOf(self.focusWidget()):
            self.setFocus()
        places = self.narrator.places() if over and ending.final else {}
        for colour, card in self.cards.items():
            card.show_place(places.get(colour, 0))
        ending.podium.setVisible(bool(places))
        ending.setVisible(over)
        if over and self.stage.board:
            ending.tab_after(self.stage.board)

    @Slot(Seating)
    def _on_seating_changed(self, seating: Seating) -> None:
        self.narrator.by_finger = seating is Seating.ROUND
        self.refresh_banner()
        self._follow_seating()

    def _follow_seating(self) -> None:
        table = self.narrator.table
        self._face_reader()
        self._show_ending()
        if self.seating is Seating.DESK or table.paused or table.state.turn is None:
            self.awake.let_go()
        else:
            self.awake.keep()

    def _face_reader(self) -> None:
        """Words face whoever asked, or is to act, or has won; but a computer only if all are."""
        table = self.narrator.table
        people = [colour for colour, card in self.cards.items() if not card.player.computer]
        due = self.narrator.winners() if self._has_result(table) else (table.state.turn,)
        asker = self._asker if self._asker in self.cards and table.state.turn else None
        reader = asker or next((c for c in (*due, *people) if c in people), next(iter(self.cards)))
        self._wish(reader=reader)
        for note in self.stage.findChildren(Note):
            note.face(self.seating.turns(reader), at_foot=self.seating is Seating.ROUND)

    @Slot(Colour)
    def _on_asked(self, colour: Colour) -> None:
        self._asker = colour
        self._face_reader()

    @Slot(Sequence)
    def _on_undone(self, movers: Sequence[Colour]) -> None:
        """Only if it went past another player's turn."""
        if len({*movers, self._asker or movers[0]}) > 1:
            self.note.say(text := self.narrator.taken_back(movers), colour=movers[0])
            self.note.fade_after(_CHEER_MS)
            self.announce(text)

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
