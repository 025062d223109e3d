import pytest
from PySide6.QtCore import Qt

from ringstar.models.playback import Speed, pace
from ringstar.models.settings import AUTOPLAY, Settings
from ringstar.views.ludo.game_views import VIEWS
from ringstar.views.ludo.geometry import centre, start_area
from tests.ludo_positions import settle


class Seated:
    """A page on show, and the mouse and keys that a player has."""

    def __init__(self, qtbot, record, speed, autoplay):
        self.settings = Settings()
        self.settings.set(AUTOPLAY, autoplay)
        self.model = VIEWS.model(record)
        pace.speed = speed
        self.page = VIEWS.page(self.model, self.settings)
        self.board = self.page.board
        self._qtbot = qtbot
        qtbot.addWidget(self.page)
        self.page.resize(1280, 780)
        with qtbot.waitActive(self.page):
            self.page.show()
            self.page.activateWindow()
        self.page.setFocus()
        self.model.begin()

    def square(self, square):
        return self.board.to_widget.map(centre(self.model.table.state.turn, square)).toPoint()

    def die(self):
        return self.board.to_widget.map(start_area(self.model.table.state.turn).center()).toPoint()

    def click(self, point):
        self._qtbot.mouseClick(self.board, Qt.MouseButton.LeftButton, pos=point)

    def press(self, key):
        self._qtbot.keyClick(self.page.focusWidget(), key)

    def settle(self):
        settle(self.model)

    def log(self):
        return [line.partition("\t")[2] for line in self.page.log.toPlainText().splitlines()]


@pytest.fixture
def seated(qtbot, inline_workers):
    tables = []

    def seat(record, speed=Speed.NORMAL, autoplay=False):
        tables.append(Seated(qtbot, record, speed, autoplay))
        return tables[-1]

    yield seat
    for table in tables:
        table.model.close()
