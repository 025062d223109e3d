"""The page that Ludo is played on."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt, Slot
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from ringstar.games.ludo.reasons import ExplainedMove
from ringstar.models.ludo.coach import Aid, LudoCoach
from ringstar.models.ludo.model import LudoModel, ThrowGuard
from ringstar.models.ludo.preferences import AIDS, chosen_aids
from ringstar.models.ludo.table import LudoTable, standing
from ringstar.models.settings import LUDO_FIGURES, REAL_DIE, Settings
from ringstar.models.store import Key
from ringstar.models.table import Activity
from ringstar.views.common.icons import icon
from ringstar.views.common.page.game_page import GamePage
from ringstar.views.common.page.plan import Place
from ringstar.views.ludo.board_view import BoardView
from ringstar.views.ludo.coach_panels import ChancesPanel, DicePanel, HintPanel
from ringstar.views.ludo.narrator import LudoNarrator


class Extras(QObject):
    """The Hint action and the Extras menu, whose switches show and change the settings."""

    def __init__(self, settings: Settings, page: QWidget) -> None:
        super().__init__(page)
        self._settings = settings
        self.hint = QAction(icon("hint"), self.tr("Hint"), self, enabled=False)
        self.hint.setShortcut(QKeySequence(self.tr("H", "the key for a hint")))
        self.hint.setAutoRepeat(False)
        self.hint.setToolTip(self.tr("Show the best move (H)"))
        self.switches = {
            setting: QAction(text, self, checkable=True)
            for setting, text in (
                (AIDS[Aid.HINTS], self.tr("Hint at every choice")),
                (AIDS[Aid.DANGER], self.tr("Show the danger of capture")),
                (AIDS[Aid.CHANCES], self.tr("Show the chance of winning")),
                (AIDS[Aid.DICE], self.tr("Count the throws")),
                (LUDO_FIGURES, self.tr("Give chances in per cent")),
                (REAL_DIE, self.tr("Use a real die")),
            )
        }
        self.menu = menu = QMenu(self.tr("Extras"), page)
        for setting, switch in self.switches.items():
            switch.triggered.connect(partial(self._toggle, setting))
            menu.addAction(switch)
        menu.insertSeparator(self.switches[REAL_DIE])
        settings.changed.connect(self._refresh)
        self._refresh()

    def _toggle(self, setting: Key[bool], checked: bool = False) -> None:
        self._settings.set(setting, self.switches[setting].isChecked())

    @Slot()
    def _refresh(self) -> None:
        for setting, switch in self.switches.items():
            switch.setChecked(self._settings.get(setting))


class LudoPage(GamePage):
    """The board among the seats, with the hint on its right and any charts on its left."""

    column_ems = (15.0, 16.0)
    square_board = True

    def __init__(
        self, model: LudoModel, coach: LudoCoach, guard: ThrowGuard, settings: Settings
    ) -> None:
        narrator = LudoNarrator()
        super().__init__(model, narrator)
        self._settings, self._retry_coach = settings, coach.retry
        self.board = BoardView(model.table, narrator)
        self.set_board(self.board)
        self.hint_panel, self.chances_panel = HintPanel(narrator), ChancesPanel(narrator)
        self.dice_panel = DicePanel(narrator)
        self.add_panel(self.hint_panel, Place.CONTROLS)
        self.add_panel(self.chances_panel, Place.LEFT, stretch=1)
        self.add_panel(self.dice_panel, Place.LEFT, stretch=1)
        self.extras = Extras(settings, self)
        self.addAction(self.extras.hint)
        self.add_tool(self.extras.hint)
        self.add_to_menu(self.extras.menu.menuAction())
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
        self.board.carried.connect(model.carry)
        self.space_pressed.connect(self.board.setFocus)
        self.space_pressed.connect(guard.throw_by_key)
        self.plate_tapped.connect(guard.throw)
        self.seating_changed.connect(self.board.show_seating)
        self.felt_spread.connect(self.board.lie_on_felt)

    def _connect_coach(self, coach: LudoCoach) -> None:
        coach.hint_possible.connect(self.extras.hint.setEnabled)
        coach.hint_pending.connect(self.hint_panel.show_pending)
        coach.hint_changed.connect(self._show_hint)
        coach.dangers_changed.connect(self.board.show_dangers)
        coach.chances_changed.connect(self.chances_panel.show_chances)
        coach.tallies_changed.connect(self.dice_panel.show_tallies)
        coach.failed.connect(self._tell_of_failure)
        self.extras.hint.triggered.connect(coach.toggle_hint)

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
        for colour, card in self.cards.items():
            home, counters = standing(table, colour).home, table.game.rules.counters
            spoken = self.tr("{home} of {counters} in the goal")
            card.show_figure(f"{home}/{counters}", spoken.format(home=home, counters=counters))
        self.extras.hint.setVisible(table.state.turn is not None)
        self._show_panels()

    @Slot(Sequence)
    def _show_hint(self, moves: Sequence[ExplainedMove]) -> None:
        self.hint_panel.show_advice(moves)
        self.board.show_ranking([advice.route.origin for advice in moves])
        if moves:
            best, before = moves[0].route, self.focusWidget()
            if Aid.HINTS not in chosen_aids(self._settings):  # it was asked for: Enter plays it
                self.board.point_with_keyboard(best.origin)
            if self.focusWidget() is before:
                name = self.board.narrator.move_name(best)
                self.announce(self.tr("Best move: {move}").format(move=name))
            else:  # a screen reader has just read it out
                self.announce(self.tr("That is the best move."))

    @Slot(bool)
    def _tell_of_failure(self, of_hint: bool) -> None:
        if of_hint:
            text = self.tr("The hint could not be worked out.")
        else:
            text = self.tr("The chances could not be worked out.")
        self.show_failure(text, self._retry_coach)

    def _show_panels(self) -> None:
        aids = chosen_aids(self._settings)
        reviewing = self.board.table.activity is Activity.REVIEWING  # a review has its own chart
        self.chances_panel.setVisible(Aid.CHANCES in aids and not reviewing)
        self.dice_panel.setVisible(Aid.DICE in aids)

    @Slot()
    def _follow_settings(self) -> None:
        figures = self._settings.get(LUDO_FIGURES)
        for part in (self.board, self.hint_panel, self.chances_panel, self.dice_panel):
            part.show_figures(figures)
        self._show_panels()
