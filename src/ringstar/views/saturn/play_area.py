"""What a game of Saturn, a puzzle and the lesson are all played on."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt, Slot
from PySide6.QtGui import QKeyEvent

from ringstar.core.game import Event
from ringstar.core.seats import Colour
from ringstar.games.saturn import events
from ringstar.games.saturn.advice import Advice
from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.model import SaturnModel
from ringstar.views.common.page.game_page import GamePage
from ringstar.views.common.page.note import Note
from ringstar.views.common.page.plan import Place
from ringstar.views.common.targets import ARROW_KEYS
from ringstar.views.common.theme import Materials
from ringstar.views.saturn import terms
from ringstar.views.saturn.board import Board
from ringstar.views.saturn.gauge.instrument import TiltGauge
from ringstar.views.saturn.hand import HandView
from ringstar.views.saturn.narrator import SaturnNarrator
from ringstar.views.saturn.spectacle import Spectacle
from ringstar.views.saturn.tray import Tray


class PlayArea(GamePage):
    """The board, a tray at each seat, the ball in hand, the gauge and the hint, with their keys."""

    narrator: SaturnNarrator
    column_ems = (0.0, 17.0)

    def __init__(self, model: SaturnModel, narrator: SaturnNarrator) -> None:
        super().__init__(model, narrator)
        self._saturn = model
        self.board, self.gauge = Board(model), TiltGauge(model.meter)
        self.board.gauge = self.gauge
        roomy = model.game.rules.balls_per_size == 1 and len(self.cards) < len(Colour)
        self.trays = {colour: Tray(colour, roomy=roomy) for colour in self.cards}
        for colour, card in self.cards.items():
            card.set_piece(self.trays[colour])
        self.set_board(self.board)
        self.add_panel(self.gauge, Place.GLANCE, stretch=2)
        self.hand = HandView(model, self.board, self.trays, self)
        self.spectacle = Spectacle(model, self.board)
        self.hint_note = Note(self.board)
        self.hint_action = self.add_action(self.tr("Hint"), "H", model.ask_for_hint, "hint")
        self.add_tool(self.hint_action)
        self._ball_actions = {
            ball: self.add_action(
                terms.ball_name(ball), str(ball.worth), partial(self.hand.pick, ball)
            )
            for ball in Size
        }
        self.addActions(self.board.actions())
        for first, second in pairwise((*self.trays.values(), self.board)):
            self.setTabOrder(first, second)
        self._connect_area(model)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        model = self._saturn
        takes_back = event.key() == Qt.Key.Key_Escape and model.hand.ball is not None
        if event.key() in ARROW_KEYS:
            self._reach_for_tray()
        elif takes_back and model.feeler.aimed:
            model.lift()
        elif takes_back and len(model.hand.choosable) > 1:
            self.hand.put_back()
        else:
            super().keyPressEvent(event)

    def _connect_area(self, model: SaturnModel) -> None:
        self.board.control.seen_changed.connect(self.gauge.set_camera)
        self.board.control.changed.connect(self.narrator.set_camera)
        self.board.table_clicked.connect(self._on_table_clicked)
        self.space_pressed.connect(self._reach_for_tray)
        self.felt_spread.connect(self._follow_table_colour)
        self.seating_changed.connect(self.spectacle.set_seating)
        model.table_changed.connect(self._follow_table)
        model.hand.picked.connect(self.refresh_banner)
        model.hand.picked.connect(self.hint_note.hide)  # it may lie on the hole that they want
        self.board.activated.connect(self.hint_note.hide)
        model.feeler.changed.connect(self._follow_hand)
        model.event_shown.connect(self._tell_support)
        model.hint_started.connect(self._show_search)
        model.hint_changed.connect(self._show_hint)
        model.hint_failed.connect(self._on_hint_failed)

    @Slot()
    def _follow_table(self) -> None:
        choosable = self._saturn.hand.choosable
        self.hint_action.setEnabled(bool(choosable))
        for ball, action in self._ball_actions.items():
            action.setEnabled(ball in choosable)
        for colour, tray in self.trays.items():
            tray.setAccessibleName(self.tr("{name}’s tray").format(name=self.narrator.name(colour)))

    @Slot(bool)
    def _follow_table_colour(self, on_felt: bool) -> None:
        self.board.surround = Materials.felt_shade if on_felt else None

    @Slot()
    def _follow_hand(self) -> None:
        if self._saturn.table.ready and self.narrator.table == self._saturn.table:
            self.refresh_banner()
            if self._saturn.feeler.aimed:
                self.announce(self.narrator.touch())

    @Slot(Event)
    def _tell_support(self, event: Event) -> None:
        if isinstance(event, events.Held) and (text := self.narrator.support()):
            self.announce(text)

    @Slot()
    def _show_search(self) -> None:
        self.hint_note.say(self.tr("Looking for the best placement…"))

    @Slot(Advice)
    def _show_hint(self, advice: Advice | None) -> None:
        self.board.invite(advice.placement if advice else None, self.tr("Hint"))
        if advice is None:
            self.hint_note.hide()
            return
        text = self.narrator.advice(advice)
        self.hint_note.say(text, at_top=not self.board.is_far_back(advice.placement))
        self.announce(text)

    @Slot()
    def _on_hint_failed(self) -> None:
        self.show_failure(self.tr("The hint could not be worked out."), self._saturn.ask_for_hint)

    @Slot()
    def _on_table_clicked(self) -> None:
        if not self.narrator.table.ready:
            self.skip_requested.emit()
        elif self.hand.ball is None and (tray := self.hand.open_tray):
            middle = tray.mapToGlobal(QPointF(tray.rect().center()))
            self.board.point_to_tray(self.board.mapFromGlobal(middle))

    @Slot()
    def _reach_for_tray(self) -> None:
        if tray := self.hand.open_tray:
            tray.setFocus(Qt.FocusReason.TabFocusReason)
