"""Finds squares and holes by the screen's own pixels, clicks there, and prints what was played.

A program of its own, since Qt takes its scale once, at start-up.
"""

import json

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ringstar.app import WindowOwner
from ringstar.games.saturn.rig import Size
from ringstar.models.playback import Speed
from ringstar.models.settings import AUTOPLAY, MUTED, SPEED
from ringstar.views.saturn import board as saturn_board
from ringstar.views.saturn.render import marks
from ringstar.views.saturn.render.sketch import Hole
from tests.support import record


def screen(window):
    """The board's part of the window, in device pixels, with the rest blacked out."""
    QApplication.processEvents()
    board, scale = window.open_page.page.board, window.devicePixelRatioF()
    image = window.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4).astype(int)
    corner = board.mapTo(window, QPoint()) * scale
    size = board.size() * scale
    shown = np.zeros_like(pixels)
    area = np.s_[corner.y() : corner.y() + size.height(), corner.x() : corner.x() + size.width()]
    shown[area] = pixels[area]
    return shown


def click_where_it_differs(window, one, other, times=1):
    rows, columns = np.nonzero(abs(one - other).max(axis=2) > 50)
    scale = window.devicePixelRatioF()
    place = QPoint(round(np.median(columns) / scale), round(np.median(rows) / scale))
    for _ in range(times):
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    return str(window.open_page.model.record.history.steps[-1].action)


def click_square(window, square):
    def position(second, actions):
        start = {"turn": "red", "counters": {"red": [20, second], "green": [0, 0]}}
        window.play(record("ludo", rules={"counters": 2}, start=start, actions=actions))
        return screen(window)

    # The counter is on that square in one picture, and in the other on a square far from it.
    there, elsewhere, third = position(square, []), position(30, []), position(33, [])
    unchanged = abs(elsewhere - third).max(axis=2, keepdims=True) == 0
    position(square, ["throw 1"])
    return click_where_it_differs(window, there * unchanged, elsewhere * unchanged)


def click_hole(window, ring, hole):
    window.play(record("saturn"))
    page = window.open_page.page
    page.hand.pick(Size.SMALL)
    board, pictures = page.board, []
    for marked in ({}, {Hole(ring, hole): marks.recommended}):
        board.show_rig(board.pose, {}, marked)
        board.point_with_mouse(None)
        pictures.append(screen(window))
    return click_where_it_differs(window, *pictures, times=2)  # to touch, and to let go


def main():
    _app = QApplication([])
    saturn_board.STEADY_MS = 0
    owner = WindowOwner()
    for setting, value in ((SPEED, Speed.NONE), (AUTOPLAY, False), (MUTED, True)):
        owner.settings.set(setting, value)
    window = owner.window
    window.resize(900, 600)
    window.show()
    QTest.qWaitForWindowExposed(window)
    played = [click_square(window, square) for square in (2, 11, 24, 39, 50, 55)]
    played += [click_hole(window, ring, hole) for ring in Size for hole in (0, 5, 8)]
    print(json.dumps({"scale": window.devicePixelRatioF(), "played": played}))
    window.close()


if __name__ == "__main__":
    main()
