"""The page that Saturn is played on. It only joins its parts to the model."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt, Slot
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from ringstar.core.seats import Colour
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.lesson import LessonOffer
from ringstar.models.saturn.leveller import Readings
from ringstar.models.saturn.model import SaturnModel, SaturnTable
from ringstar.models.saturn.my_rigs import MyRigs
from ringstar.models.table import Table
from ringstar.views.common import dialogs
from ringstar.views.common.icons import icon
from ringstar.views.common.page.facing import Seating
from ringstar.views.common.page.game_page import GamePage
from ringstar.views.common.page.plan import Place
from ringstar.views.common.targets import ARROW_KEYS
from ringstar.views.common.theme import Materials
from ringstar.views.saturn import terms
from ringstar.views.saturn.board import Board
from ringstar.views.saturn.felt_note import FeltNote
from ringstar.views.saturn.gauge.live import LiveGauge
from ringstar.views.saturn.hand import HandView
from ringstar.views.saturn.hint import HintView
from ringstar.views.saturn.lesson_dialog import LessonDialog
from ringstar.views.saturn.levelling_panel import LevellingPanel
from ringstar.views.saturn.narrator import SaturnNarrator
from ringstar.views.saturn.rig_dialog import RigDialog
from ringstar.views.saturn.tray import Tray


class SaturnPage(GamePage):
    """Saturn's board, trays, gauge and panels, joined to its model."""

    narrator: SaturnNarrator
    column_ems = (0.0, 21.0)

    def __init__(self, model: SaturnModel, lesson: LessonOffer, my_rigs: MyRigs) -> None:
        super().__init__(model, SaturnNarrator(model))
        self._saturn, self._lesson, self._my_rigs = model, lesson, my_rigs
        self.board, self.gauge = Board(model), LiveGauge(model)
        self.levelling = LevellingPanel(model.leveller)
        roomy = model.game.rules.balls_per_size == 1 and len(self.cards) < len(Colour)
        self.trays = {colour: Tray(colour, roomy=roomy) for colour in self.cards}
        for colour, card in self.cards.items():
            card.set_piece(self.trays[colour])
        self.set_board(self.board)
        self.add_panel(self.levelling, Place.CONTROLS, stretch=1)
        self.add_panel(self.gauge, Place.GLANCE, stretch=2)
        self.levelling.hide()
        self.set_seats_needed(True)
        self.hand = HandView(model, self.board, self.trays, self)
        self.hint = HintView(model, self.board, self.narrator)
        self.lesson_offer = FeltNote(self.board)
        self.hint_action = QAction(icon("hint"), self.tr("Hint"), self)
        self.rig_action = QAction(self.tr("This rig…"), self)
        self.help_menu = QMenu(self.tr("Help for each player"), self)
        self._ball_actions = {ball: QAction(terms.ball_name(ball), self) for ball in Size}
        self._add_actions()
        self._connect_parts()
        self._connect_model(model)
        self._set_tab_order()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._saturn.leveller.readings and self.levelling.take_key(event):
            return
        if event.key() in ARROW_KEYS:
            self._reach_for_tray()
        elif event.key() == Qt.Key.Key_Escape and self.hand.ball is not None:
            self.hand.put_back()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(bool(self._saturn.leveller.readings) and self.levelling.take_key(event))

    def _add_actions(self) -> None:
        self.hint_action.setShortcut(QKeySequence("H"))
        self.help_menu.aboutToShow.connect(self._fill_help_menu)
        self.rig_action.triggered.connect(self._show_rig)
        for ball, action in self._ball_actions.items():
            action.setShortcut(QKeySequence(str(ball.worth)))
            action.triggered.connect(partial(self._on_ball_action, ball))
        self.addActions([*self._ball_actions.values(), self.hint_action, *self.board.actions()])
        self.add_tool(self.hint_action)
        self.add_to_menu(self.help_menu.menuAction(), self.rig_action, self.board.top_view_action)

    def _connect_parts(self) -> None:
        board = self.board
        board.ghost_changed.connect(self.gauge.show_ghost)
        board.camera_changed.connect(self.gauge.set_camera)
        board.camera_changed.connect(self.narrator.set_camera)
        board.table_clicked.connect(self._on_table_clicked)
        self.hint.said.connect(self.announce)
        self.space_pressed.connect(self._on_space)
        self.seating_changed.connect(self._follow_table_colour)

    def _connect_model(self, model: SaturnModel) -> None:
        self.board.ring_pushed.connect(model.leveller.push)
        self.board.ring_let_go.connect(model.leveller.let_go)
        self.levelling.level_requested.connect(model.level_for_me)
        self.levelling.start_requested.connect(model.start_play)
        self.hint_action.triggered.connect(model.ask_for_hint)
        model.table_changed.connect(self._show_table)
        model.hint_failed.connect(self._on_hint_failed)
        model.hand.picked.connect(self.refresh_banner)
        model.leveller.changed.connect(self._show_levelling)
        model.leveller.ring_changed.connect(self.refresh_banner)
        model.leveller.snapped.connect(self._on_snapped)
        self._lesson.changed.connect(self._offer_lesson)

    def _set_tab_order(self) -> None:
        panel = self.levelling
        levelling = *panel.rings.values(), panel.slider, panel.level_button, panel.start_button
        order = [
            *self.trays.values(),
            self.board,
            *levelling,
            self.log,
        ]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)

    @Slot(Table)
    def _show_table(self, table: SaturnTable) -> None:
        self.help_menu.setEnabled(any(not player.computer for player in table.players))
        choosable = self._saturn.hand.choosable
        self.hint_action.setEnabled(bool(choosable))
        self.hint_action.setVisible(table.state.turn is not None)
        for ball, action in self._ball_actions.items():
            action.setEnabled(ball in choosable)
        self._show_scores()

    @Slot(Seating)
    def _follow_table_colour(self, seating: Seating) -> None:
        self.board.surround = None if seating is Seating.DESK else Materials.felt_shade
        for pane in self.gauge.panes:
            pane.surround = self.board.surround

    @Slot(Readings)
    def _show_levelling(self, readings: Readings | None) -> None:
        if readings:
            self.levelling.show_readings(readings)
        else:
            self.board.setFocus()
        self.levelling.setVisible(readings is not None)
        self.gauge.setVisible(readings is None)
        self.set_seats_needed(readings is None)

    @Slot()
    def _fill_help_menu(self) -> None:
        for old in self.help_menu.findChildren(QMenu):
            old.deleteLater()
        self.help_menu.clear()
        table = self._saturn.table
        for colour in (player.colour for player in table.players if not player.computer):
            menu = self.help_menu.addMenu(self.narrator.name(colour).replace("&", "&&"))
            group = QActionGroup(menu)
            for level in Assistance:
                choose = partial(self._saturn.set_assistance, colour, level)
                action = group.addAction(menu.addAction(terms.assistance_name(level), choose))
                action.setCheckable(True)
                action.setChecked(level is table.game.assistance_for(colour))

    def _show_scores(self) -> None:
        scores, match = self._saturn.scoreboard.scores, self._saturn.scoreboard.match
        for colour, card in self.cards.items():
            total = (match.totals if match else scores)[colour]
            card.show_figure(str(total), spoken=terms.points(total))
            tray_name = self.tr("{name}’s tray").format(name=self.narrator.name(colour))
            self.trays[colour].setAccessibleName(tray_name)
            by_game = [str(game[colour]) for game in match.games] if match else []
            card.show_note(" + ".join(by_game) if len(by_game) > 1 else "")

    @Slot(bool)
    def _offer_lesson(self, due: bool) -> None:
        if not due:
            self.lesson_offer.hide()
            return
        self.lesson_offer.say(
            self.tr("New to Saturn? Four balls teach it."),
            {self.tr("Show me"): self._show_lesson, self.tr("No, thanks"): self._lesson.decline},
        )

    @Slot()
    def _show_lesson(self) -> None:
        dialog = dialogs.present(LessonDialog(self._lesson.lesson(), self))
        dialog.puzzles_requested.connect(self.puzzles_requested)

    @Slot()
    def _show_rig(self) -> None:
        dialogs.present(RigDialog(self._saturn.game.rig, self._my_rigs, self))

    @Slot()
    def _on_hint_failed(self) -> None:
        self.show_failure(self.tr("The hint could not be worked out."), self._saturn.ask_for_hint)

    @Slot()
    def _on_snapped(self) -> None:
        self.announce(self.levelling.reading.text())

    def _on_ball_action(self, ball: Size, checked: bool = False) -> None:
        self.hand.pick(ball)

    @Slot()
    def _on_table_clicked(self) -> None:
        if not self.narrator.table.ready:
            self.skip_requested.emit()
        elif self.hand.ball is None and (tray := self.hand.open_tray):
            middle = tray.mapToGlobal(QPointF(tray.rect().center()))
            self.board.point_to_tray(self.board.mapFromGlobal(middle))

    @Slot()
    def _on_space(self) -> None:
        if self._saturn.leveller.readings:
            self.levelling.start()
        else:
            self._reach_for_tray()

    def _reach_for_tray(self) -> None:
        if tray := self.hand.open_tray:
            tray.setFocus(Qt.FocusReason.TabFocusReason)
