import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ringstar.models.playback import Speed, pace
from ringstar.models.saturn.lesson import LESSON_OFFERED
from ringstar.models.settings import Settings
from ringstar.views.saturn.game_views import VIEWS
from ringstar.views.saturn.render.sketch import Hole

LEFT = Qt.MouseButton.LeftButton


class SaturnTable:
    """A page on show. Its mouse and keys go through the window, as a player's do."""

    def __init__(self, qtbot, record, speed, size):
        self.model = VIEWS.model(record)
        pace.speed = speed
        self.settings = settings = Settings()
        settings.set(LESSON_OFFERED, True)
        self.page = VIEWS.page(self.model, settings)
        self.board, self.gauge = self.page.board, self.page.gauge
        qtbot.addWidget(self.page)
        self.page.resize(*size)
        with qtbot.waitActive(self.page):
            self.page.show()
            self.page.activateWindow()
        self.page.setFocus()
        self.model.begin()
        QApplication.processEvents()  # for the layout
        self.window = self.page.windowHandle()

    @property
    def state(self):
        return self.model.table.state

    def ball(self, size, colour=None):
        tray = self.page.trays[colour or self.state.turn]
        return tray.mapTo(self.page, tray.place_of(size)[0]).toPoint()

    def hole(self, ring, number):
        return self.on_board(self.board.sketch.hole_point(Hole(ring, number)))

    def on_board(self, point):
        return self.board.mapTo(self.page, point).toPoint()

    def bare_felt(self):
        return self.board.mapTo(self.page, QPoint(25, 25))

    def hover(self, point):
        QTest.mouseMove(self.window, point)

    def click(self, point):
        QTest.mouseClick(self.window, LEFT, pos=point)

    def drag(self, start, end, release=True):
        QTest.mousePress(self.window, LEFT, pos=start)
        self.hover((start + end) / 2)
        self.hover(end)
        if release:
            QTest.mouseRelease(self.window, LEFT, pos=end)

    def place(self, placement):
        self.click(self.ball(placement.ball))
        self.click(at := self.hole(placement.ring, placement.hole))
        self.click(at)

    def press(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            QTest.keyClick(self.window, key, modifier)

    def frames(self):
        while self.model.playback.busy:
            self.model.playback.advance(1 / 30)
            yield

    def log(self):
        return [line.partition("\t")[2] for line in self.page.log.toPlainText().splitlines()]


@pytest.fixture
def saturn_table(qtbot, inline_workers):
    tables = []

    def seat(record, speed=Speed.NONE, size=(1280, 776)):
        tables.append(SaturnTable(qtbot, record, speed, size))
        return tables[-1]

    yield seat
    for table in tables:
        table.model.close()
