"""The page that Ludo is played on."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QKeyEvent

from ringstar.games.ludo.board import GOAL
from ringstar.games.ludo.moves import Route
from ringstar.games.ludo.reasons import ExplainedMove
from ringstar.models.ludo.coach import LudoCoach
from ringstar.models.ludo.model import LudoModel, ThrowGuard
from ringstar.models.ludo.table import LudoTable
from ringstar.models.settings import LUDO_COACH, REAL_DIE, Settings
from ringstar.models.table import Activity
from ringstar.views.common.forms import new_action
from ringstar.views.common.page.game_page import GamePage
from ringstar.views.common.page.plan import Place
from ringstar.views.ludo.board_view import BoardView
from ringstar.views.ludo.coach_panels import ChancesPanel, HintPanel
from ringstar.views.ludo.narrator import LudoNarrator


class LudoPage(GamePage):
    """The board among the seats, with the hint on its right and the coach's chart on its left."""

    column_ems = (15.0, 16.0)
    square_board = True

    def __init__(
        self, model: LudoModel, coach: LudoCoach, guard: ThrowGuard, settings: Settings
    ) -> None:
        narrator = LudoNarrator()
        super().__init__(model, narrator)
        self._settings = settings
        self.board = BoardView(model.table, narrator)
        self.set_board(self.board)
        self.hint_panel, self.chances_panel = HintPanel(narrator), ChancesPanel(narrator)
        self.add_panel(self.hint_panel, Place.CONTROLS)
        self.add_panel(self.chances_panel, Place.LEFT)
        key = self.tr("H", "the key for a hint")
        self.hint = self.add_action(self.tr("Hint"), key, coach.toggle_hint, "hint")
        self.hint.setEnabled(False)
        self.add_tool(self.hint)
        self.switches = {
            LUDO_COACH: new_action(self, self.tr("Coach"), checkable=True),
            REAL_DIE: new_action(self, self.tr("Use a real die"), checkable=True),
        }
        for setting, switch in self.switches.items():
            switch.triggered.connect(lambda on, setting=setting: settings.set(setting, on))
            self.add_to_menu(switch)
        self.seat_menu.table_actions.insert(0, self.switches[REAL_DIE])
        self._connect_model(model, guard)
        self._connect_coach(coach)
        settings.changed.connect(self._follow_settings)
        self._follow_settings()

    def _connect_model(self, model: LudoModel, guard: ThrowGuard) -> None:
        model.table_changed.connect(self._show_table)
        model.event_started.connect(self.board.start_event)
        model.event_progressed.connect(self.board.show_progress)
        model.event_shown.connect(self.board.drop_event)
        model.history_moved.connect(self.board.drop_event)
        self.board.throw_requested.connect(guard.throw)
        self.board.throw_key_pressed.connect(guard.throw_by_key)
        self.board.face_entered.connect(guard.enter_throw)
        self.board.move_requested.connect(model.move)
        self.board.carried.connect(model.move)
        self.board.seat_requested.connect(self.seat_menu.seat_requested)
        model.doubted.connect(self._ask_child)
        self.space_pressed.connect(self.board.setFocus)
        self.space_pressed.connect(guard.throw_by_key)
        self.plate_tapped.connect(self.board.throw_requested)
        self.seating_changed.connect(self.board.show_seating)
        self.felt_spread.connect(self.board.lie_on_felt)

    def _connect_coach(self, coach: LudoCoach) -> None:
        coach.hint_possible.connect(self.hint.setEnabled)
        coach.hint_pending.connect(self.hint_panel.show_pending)
        coach.hint_changed.connect(self._show_hint)
        coach.dangers_changed.connect(self.board.show_dangers)
        coach.chances_changed.connect(self.chances_panel.show_chances)
        failure = self.tr("The coach could not work that out.")
        coach.failed.connect(partial(self.show_failure, failure, coach.toggle_hint))

    def follow_narrator(self) -> None:
        self.board.show_table(self.narrator.table)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        faces = dict(enumerate(self.board.table.die.faces, start=Qt.Key.Key_1))
        if event.key() not in faces:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.board.face_entered.emit(faces[event.key()])

    @Slot(LudoTable)
    def _show_table(self, table: LudoTable) -> None:
        """In the last round the seats show squares, since places will go by those."""
        counters, each = table.state.counters, table.game.rules.counters
        for colour, squares in counters.items():
            home, partner = squares.count(GOAL), table.game.partner(colour)
            if table.state.last_round:
                figure, spoken = str(sum(squares)), self.board.narrator.squares(colour)
                team = str(sum(squares + counters[partner])) if partner else ""
            else:
                figure, spoken = f"{home}/{each}", self.tr("{home} of {counters} in the goal")
                team = f"{home + counters[partner].count(GOAL)}/{2 * each}" if partner else ""
            self.cards[colour].holds_die = table.tap_throws
            self.cards[colour].show_figure(figure, spoken.format(home=home, counters=each), team)
        self.hint.setVisible(table.state.turn is not None)
        self._follow_settings()

    @Slot(Route)
    def _ask_child(self, route: Route) -> None:
        question = self.tr("Oops! That counter would be sent home.")
        move = partial(self.board.move_requested.emit, route.origin)
        self.ask(route.colour, question, {self.tr("Move it anyway"): move})

    @Slot(Sequence)
    def _show_hint(self, moves: Sequence[ExplainedMove]) -> None:
        coached = self._settings.get(LUDO_COACH)
        self.hint_panel.show_advice(moves, figures=coached)
        self.board.show_ranking([advice.route.origin for advice in moves])
        if moves:
            best, before = moves[0].route, self.focusWidget()
            if not coached:  # it was asked for: Enter plays it
                self.board.point_with_keyboard(best.origin)
            if self.focusWidget() is before:
                name = self.board.narrator.move_name(best)
                self.announce(self.tr("Best move: {move}").format(move=name))
            else:  # a screen reader has just read it out
                self.announce(self.tr("That is the best move."))

    @Slot()
    def _follow_settings(self) -> None:
        for setting, switch in self.switches.items():
            switch.setChecked(self._settings.get(setting))
        reviewing = self.board.table.activity is Activity.REVIEWING  # a review has its own chart
        self.chances_panel.setVisible(self._settings.get(LUDO_COACH) and not reviewing)
