"""The page that Ludo is played on."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QKeyEvent

from ringstar.models.ludo.coach import Aid, LudoCoach
from ringstar.models.ludo.model import LudoModel, LudoTable
from ringstar.models.ludo.preferences import chosen_aids
from ringstar.models.ludo.standings import standing
from ringstar.models.playback import Speed
from ringstar.models.settings import REDUCED_MOTION, SPEED, Settings
from ringstar.models.table import Activity
from ringstar.views.common.page.game_page import GamePage
from ringstar.views.ludo.board_view import BoardView
from ringstar.views.ludo.coach_panels import ChancesPanel, HintPanel
from ringstar.views.ludo.dice_panel import DicePanel
from ringstar.views.ludo.extras import Extras
from ringstar.views.ludo.narrator import LudoNarrator
from ringstar.views.ludo.progress import Progress

if TYPE_CHECKING:
    from ringstar.games.ludo.coach import Advice


class LudoPage(GamePage):
    """The board, with the hint, the charts and the log beside it."""

    def __init__(self, model: LudoModel, coach: LudoCoach, settings: Settings) -> None:
        narrator = LudoNarrator()
        super().__init__(model, narrator)
        self._settings = settings
        self.board = BoardView(model.table, narrator)
        self.set_board(self.board)
        self.progress = {colour: Progress(colour) for colour in self.cards}
        for colour, progress in self.progress.items():
            self.cards[colour].body.addWidget(progress)
        self.hint_panel, self.chances_panel = HintPanel(narrator), ChancesPanel(narrator)
        self.dice_panel = DicePanel(narrator)
        self.right.addWidget(self.chances_panel)
        self.right.addWidget(self.hint_panel)
        self.left.addWidget(self.dice_panel)
        self.extras = Extras(settings, self)
        self.addActions([self.extras.hint, *self.extras.switches.values()])
        self.add_tool(self.extras.hint)
        self.add_tool(self.extras.menu)
        self._connect_model(model)
        self._connect_coach(coach)
        settings.changed.connect(self._follow_settings)
        self._follow_settings()

    def _connect_model(self, model: LudoModel) -> None:
        model.table_changed.connect(self._show_table)
        model.event_started.connect(self.board.start_event)
        model.event_progressed.connect(self.board.show_progress)
        model.event_shown.connect(self.board.drop_event)
        model.history_moved.connect(self.board.drop_event)
        self.board.throw_requested.connect(model.throw)
        self.board.face_entered.connect(model.enter_throw)
        self.board.move_requested.connect(model.move)
        self.space_pressed.connect(self.board.setFocus)
        self.space_pressed.connect(model.throw)

    def _connect_coach(self, coach: LudoCoach) -> None:
        coach.hint_possible.connect(self.extras.hint.setEnabled)
        coach.hint_pending.connect(self.hint_panel.show_pending)
        coach.hint_changed.connect(self._show_hint)
        coach.dangers_changed.connect(self.board.show_dangers)
        coach.chances_changed.connect(self.chances_panel.show_chances)
        coach.tallies_changed.connect(self.dice_panel.show_tallies)
        self.extras.hint.triggered.connect(coach.toggle_hint)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        table = self.board.table
        faces = dict(enumerate(table.die.faces, start=Qt.Key.Key_1))
        if event.key() not in faces:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.board.face_entered.emit(faces[event.key()])

    @Slot(LudoTable)
    def _show_table(self, table: LudoTable) -> None:
        self.board.show_table(table)
        for colour, squares in table.state.counters.items():
            self.progress[colour].show_squares(squares)
            self.cards[colour].show_figure(f"{standing(table, colour).home}/{len(squares)}")
        self._show_panels()

    @Slot(Sequence)
    def _show_hint(self, moves: "Sequence[Advice]") -> None:
        self.hint_panel.show_advice(moves)
        self.board.show_ranking([advice.route.origin for advice in moves])
        if moves:
            best = self.board.narrator.move_name(moves[0].route)
            self.announce(self.tr("Best move: {move}").format(move=best))

    def _show_panels(self) -> None:
        aids = chosen_aids(self._settings)
        reviewing = self.board.table.activity is Activity.REVIEWING  # a review has its own chart
        self.chances_panel.setVisible(Aid.CHANCES in aids and not reviewing)
        self.dice_panel.setVisible(Aid.DICE in aids)

    @Slot()
    def _follow_settings(self) -> None:
        get = self._settings.get
        self.board.show_trails(get(SPEED) is Speed.NONE or get(REDUCED_MOTION))
        self._show_panels()
