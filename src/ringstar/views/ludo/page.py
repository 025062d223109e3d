"""The page that Ludo is played on."""

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent

from ringstar.games.ludo import board
from ringstar.models.ludo import LudoModel, LudoTable
from ringstar.models.playback import Speed
from ringstar.models.settings import AUTOPLAY, REDUCED_MOTION, SPEED, Settings
from ringstar.views.ludo.board_view import BoardView
from ringstar.views.ludo.narrator import LudoNarrator
from ringstar.views.ludo.progress import Progress
from ringstar.views.page.game_page import GamePage


class LudoPage(GamePage):
    _autoplay_set = Signal(bool)

    def __init__(self, model: LudoModel, settings: Settings) -> None:
        narrator = LudoNarrator()
        super().__init__(model, narrator)
        self._settings = settings
        self.board = BoardView(model.table, narrator)
        self.set_board(self.board)
        self.progress = {colour: Progress(colour) for colour in self.cards}
        for colour, progress in self.progress.items():
            self.cards[colour].body.addWidget(progress)

        model.table_changed.connect(self._show_table)
        model.event_started.connect(self.board.start_event)
        model.event_progressed.connect(self.board.show_progress)
        model.event_shown.connect(self.board.end_event)
        model.history_moved.connect(self.board.show_history)
        self.board.throw_requested.connect(model.throw)
        self.board.face_entered.connect(model.enter_throw)
        self.board.move_requested.connect(model.move)
        self.space_pressed.connect(self.board.setFocus)
        self.space_pressed.connect(model.throw)
        self._autoplay_set.connect(model.set_autoplay)
        settings.changed.connect(self._follow_settings)
        self._follow_settings()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        table = self.board.table
        faces = dict(enumerate(table.game.die(table.state).faces, start=Qt.Key.Key_1))
        if event.key() not in faces:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.board.face_entered.emit(faces[event.key()])

    @Slot(object)
    def _show_table(self, table: LudoTable) -> None:
        self.board.show_table(table)
        for colour, squares in table.state.counters.items():
            self.progress[colour].show_squares(squares)
            self.cards[colour].show_figure(f"{squares.count(board.GOAL)}/{len(squares)}")

    @Slot()
    def _follow_settings(self) -> None:
        get = self._settings.get
        self.board.show_trails(get(SPEED) is Speed.NONE or get(REDUCED_MOTION))
        self._autoplay_set.emit(get(AUTOPLAY))
