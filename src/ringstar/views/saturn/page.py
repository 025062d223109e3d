"""The page that Saturn is played on. It only joins its parts to the model."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QSizePolicy

from ringstar.core.game import Event
from ringstar.core.seats import Colour
from ringstar.games.saturn import events
from ringstar.games.saturn.advice import Advice
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement, Size
from ringstar.models.saturn.leveller import Readings
from ringstar.models.saturn.model import SaturnModel, SaturnTable
from ringstar.models.table import Table
from ringstar.views.common.forms import plain_label
from ringstar.views.common.icons import icon
from ringstar.views.common.page.game_page import GamePage
from ringstar.views.saturn import terms
from ringstar.views.saturn.board import Board
from ringstar.views.saturn.gauge.panel import Gauge
from ringstar.views.saturn.hand import HandView
from ringstar.views.saturn.help_panel import HelpPanel
from ringstar.views.saturn.levelling_panel import LevellingPanel
from ringstar.views.saturn.narrator import SaturnNarrator
from ringstar.views.saturn.tray import Tray

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


class SaturnPage(GamePage):
    """Saturn's board, trays, gauge and panels, joined to its model."""

    narrator: SaturnNarrator
    column_ems = (14.5, 17.0)

    def __init__(self, model: SaturnModel) -> None:
        super().__init__(model, SaturnNarrator(model))
        self._model = model
        self.board, self.gauge = Board(), Gauge()
        self.board.show_pose(model.pose)
        self.levelling, self.help = LevellingPanel(model.leveller), HelpPanel(self.narrator)
        roomy = model.game.rules.balls_per_size == 1 and len(self.cards) < len(Colour)
        self.trays = {colour: Tray(colour, roomy=roomy) for colour in self.cards}
        self._totals = {colour: plain_label(role="caption") for colour in self.cards}
        for colour, card in self.cards.items():
            card.body.addWidget(self.trays[colour])
            card.body.addWidget(self._totals[colour])
        self.log_panel.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.left.addWidget(self.log_panel, 1)
        self.left.addStretch()
        self.set_board(self.board)
        self.right.addWidget(self.gauge, 1)
        self.right.addWidget(self.levelling)
        self.right.addWidget(self.help)
        self.levelling.hide()
        self.hand = HandView(model.hand, self.board, self.trays, self)
        self.hint_action = QAction(icon("hint"), self.tr("Hint"), self)
        self._ball_actions = {ball: QAction(terms.ball_name(ball), self) for ball in Size}
        self._add_actions()
        self._connect_parts()
        self._connect_model(model)
        self._set_tab_order()

    def point_out(self, better: Placement | None) -> None:
        """For the review."""
        self.board.show_hint(better, self.narrator.table.state.turn, self.tr("Better"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.narrator.table.game.levelling and self.levelling.take_key(event):
            return
        if event.key() in _ARROWS:
            self._reach_for_tray()
        elif event.key() == Qt.Key.Key_Escape and self.hand.ball is not None:
            self.hand.put_back()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.narrator.table.game.levelling and self.levelling.take_key(event))

    def _add_actions(self) -> None:
        self.hint_action.setShortcut(QKeySequence("H"))
        for ball, action in self._ball_actions.items():
            action.setShortcut(QKeySequence(str(ball.worth)))
            action.triggered.connect(partial(self._on_ball_action, ball))
        before_camera = QAction(self)
        before_camera.setSeparator(True)
        self.addActions([*self._ball_actions.values(), self.hint_action, before_camera])
        self.addActions(self.board.actions())
        self.add_tool(self.hint_action)
        self.add_tool(self.board.top_view_action)

    def _connect_parts(self) -> None:
        board = self.board
        board.camera_changed.connect(self.gauge.set_camera)
        board.ghost_changed.connect(self.gauge.show_ghost)
        board.table_clicked.connect(self._on_table_clicked)
        self.help.assistance_chosen.connect(self._focus_board)
        self.space_pressed.connect(self._on_space)

    def _connect_model(self, model: SaturnModel) -> None:
        self.board.placement_chosen.connect(model.place)
        self.board.ring_pushed.connect(model.leveller.push)
        self.board.ring_released.connect(model.leveller.lead_on)
        self.levelling.level_requested.connect(model.level_for_me)
        self.levelling.start_requested.connect(model.start_play)
        self.help.assistance_chosen.connect(model.set_assistance)
        self.hint_action.triggered.connect(model.ask_for_hint)
        model.table_changed.connect(self._show_table)
        model.pose_changed.connect(self._show_pose)
        model.ring_touched.connect(self.board.show_brush)
        model.event_started.connect(self._show_event)
        model.event_progressed.connect(self.hand.fly)
        model.event_shown.connect(self.hand.forget_drop)
        model.hand.picked.connect(self.refresh_banner)
        model.leveller.changed.connect(self._show_levelling)
        model.leveller.ring_changed.connect(self.refresh_banner)
        model.history_moved.connect(self._start_afresh)
        model.hint_started.connect(self.help.show_thinking)
        model.hint_changed.connect(self._show_hint)

    def _set_tab_order(self) -> None:
        sliders = (self.levelling.rows[ring].slider for ring in reversed(Size))
        buttons = self.levelling.level_button, self.levelling.start_button
        order = [*self.trays.values(), self.board, *sliders, *buttons, self.help.box, self.log]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)

    @Slot(Table)
    def _show_table(self, table: SaturnTable) -> None:
        game, person = table.game, self._model.next_person
        if person:
            self.help.show_person(person, game.assistance_for(person))
        self.help.setVisible(bool(person and table.state.turn and not game.levelling))
        choosable = self._model.hand.choosable
        self.hint_action.setEnabled(bool(choosable))
        self.hint_action.setVisible(table.state.turn is not None)
        for ball, action in self._ball_actions.items():
            action.setEnabled(ball in choosable)
        self._show_scores()

    @Slot(Readings)
    def _show_levelling(self, readings: Readings | None) -> None:
        if readings:
            self.levelling.show_readings(readings)
        else:
            self.board.setFocus()
        self.levelling.setVisible(readings is not None)
        self.board.show_levelling(readings is not None, self._model.leveller.ring)

    def _show_scores(self) -> None:
        scores, match = self._model.scoreboard.scores, self._model.scoreboard.match
        for colour, card in self.cards.items():
            card.show_figure(str(scores[colour]))
            tray_name = self.tr("{name}’s tray").format(name=self.narrator.name(colour))
            self.trays[colour].setAccessibleName(tray_name)
            self._totals[colour].setVisible(match is not None)
            if match:
                text = self.tr("Match: {total} · game {number} of {length}")
                total = match.totals[colour]
                self._totals[colour].setText(
                    text.format(total=total, number=match.game_number, length=match.length)
                )

    @Slot(Pose, float)
    def _show_pose(self, pose: Pose, seconds: float) -> None:
        self.board.show_pose(pose)
        self.gauge.show_pose(pose)

    @Slot(Event)
    def _show_event(self, event: Event) -> None:
        match event:
            case events.Placed() | events.Returned():
                self.board.show_verdict()
            case events.Held(placement=placement):
                self.board.show_verdict(scored=placement)
            case events.Tipped(ring=ring):
                self.board.show_verdict(tipped=ring)

    @Slot()
    def _start_afresh(self) -> None:
        self.hand.forget_drop()
        self.board.show_verdict()

    @Slot(Advice)
    def _show_hint(self, advice: Advice | None) -> None:
        self.help.show_advice(advice)
        turn = self.narrator.table.state.turn
        self.board.show_hint(advice.placement if advice else None, turn, self.tr("Hint"))
        if advice:
            self.hand.pick(advice.placement.ball)
            self.announce(f"{self.help.text.text()} {terms.hole_name(*advice.placement[1:])}")

    def _on_ball_action(self, ball: Size, checked: bool = False) -> None:
        self.hand.pick(ball)

    @Slot()
    def _on_table_clicked(self) -> None:
        if not self.narrator.table.ready:
            self.skip_requested.emit()
        elif self.hand.ball is None and (tray := self.hand.open_tray):
            self.board.point_to_tray(tray.mapTo(self, tray.rect().center()).y() - self.board.y())

    @Slot()
    def _on_space(self) -> None:
        if self.narrator.table.game.levelling:
            self.levelling.start()
        else:
            self._reach_for_tray()

    def _reach_for_tray(self) -> None:
        if tray := self.hand.open_tray:
            tray.setFocus(Qt.FocusReason.TabFocusReason)

    @Slot()
    def _focus_board(self) -> None:
        """After a choice with the mouse; someone stepping through the list by key stays in it."""
        if not self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
            self.board.setFocus()
