"""Using the main window as a player would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QMainWindow
from shiboken6 import Shiboken

from tests.support import record

TWO_OUT = {"turn": "red", "counters": {"red": [0, 0, 2, 6], "green": [0, 0, 3, 7]}}


def ludo(**keys):
    return record("ludo", start=TWO_OUT, **keys)


def dialog(window):
    """The dialog on top, or None."""
    shown = [each for each in window.findChildren(QDialog) if each.isVisible()]
    return shown[-1] if shown else None


def ownerless_widgets():
    """Python's collector could delete one at any moment, such as while Qt restyles them all."""
    windows = QApplication.topLevelWidgets()
    return {w for w in windows if Shiboken.ownedByPython(w) and not isinstance(w, QMainWindow)}


def press(parent, text):
    buttons = parent.findChildren(QAbstractButton)
    (button,) = (b for b in buttons if b.isVisible() and b.text().replace("&", "") == text)
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    QApplication.processEvents()


def at_seat(window, name, *acts):
    window.menus.players.trigger()
    for text in (name, *acts):
        press(window.open_page.page.seat_menu.sheet, text)


def pick_file(window, path):
    chooser = dialog(window)
    chooser.setFocus()
    chooser.selectFile(str(path))
    chooser.accept()


def act(window, times=1):
    """Take the first thing on offer in a game of Ludo."""
    model = window.open_page.model
    for _ in range(times):
        routes = model.table.state.routes
        model.move(routes[0].origin) if routes else model.throw()
    return model.record
