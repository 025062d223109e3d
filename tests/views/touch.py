"""Playing by touch events alone, which reach the widgets as a touch screen's do."""

from functools import cache

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

_LAST_AT = {}


@cache
def touch_screen():
    return QTest.createTouchDevice()


def touch(window, phase, point, *, finger=0, resting=()):
    """`phase` is press, move or release. The `resting` fingers stay where they are."""
    shown = (each for each in QApplication.topLevelWindows() if each.isVisible())
    handle = next(each for each in shown if each.winId() == window.winId())
    sequence = QTest.touchEvent(handle, touch_screen(), False)
    for each in resting:
        # With no place it would lie at the screen's corner, where a pinch finds no window.
        sequence.move(each, _LAST_AT[each], handle)
        sequence.stationary(each)
    _LAST_AT[finger] = point
    getattr(sequence, phase)(finger, point, handle)
    sequence.commit()


def tap(widget, point=None):
    window = widget.window()
    at = widget.rect().center() if point is None else point
    while widget is not window:  # where it is seen, which may be turned to a player
        if turned := widget.graphicsEffect():
            at = turned.onto().map(at)
        at, widget = widget.mapToParent(at), widget.parentWidget()
    touch(window, "press", at)
    touch(window, "release", at)


def slide(window, start, end, steps=4):
    touch(window, "press", start)
    for step in range(1, steps + 1):
        touch(window, "move", start + (end - start) * (step / steps))
    touch(window, "release", end)


def tap_button(parent, text):
    buttons = parent.findChildren(QAbstractButton)
    (button,) = (b for b in buttons if b.isVisible() and b.text().replace("&", "") == text)
    tap(button)


def choose(page, colour, *labels):
    """From that player's seat menu, and from the questions that follow."""
    tap(page.cards[colour].menu_button)
    for label in labels:
        QApplication.processEvents()
        tap_button(page.seat_menu.sheet, label)


def spot(view, target):
    """A point at which a finger finds this target, as near its middle as can be."""
    area = target.shape.boundingRect().toRect()
    grid = (
        QPoint(x, y)
        for x in range(area.left(), area.right(), 6)
        for y in range(area.top(), area.bottom(), 6)
    )
    by_distance = sorted(grid, key=lambda point: (point - area.center()).manhattanLength())
    return next((p for p in by_distance if view.target_at(p.toPointF()) == target.key), None)


def take_a_turn(page, draw):
    """One throw, move or ball, by whoever is to act."""
    board, window = page.board, page.window()
    turn = page.narrator.table.state.turn
    if not hasattr(page, "trays"):
        target = draw.choice(board.targets)
        if target.key == "die" and draw.random() < 0.5:
            tap(page.cards[turn])
        else:
            tap(board, spot(board, target))
        return
    tray = page.trays[turn]
    ball = spot(tray, draw.choice(tray.targets))
    tap(tray, ball)
    if not board.targets:
        return  # the second half of a double tap
    if (hole := spot(board, draw.choice(board.targets))) is None:
        return
    if draw.random() < 0.5:
        slide(window, tray.mapTo(window, ball), board.mapTo(window, hole))
    else:
        tap(board, hole)
        tap(board, hole)
