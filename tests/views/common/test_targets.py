from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QAccessible, QPainterPath
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from ringstar.views.common.targets import Target, TargetView


def target(key, enabled=True):
    shape = QPainterPath()
    shape.addRect(QRectF(20 * key, 0, 20, 20))
    return Target(key, shape, f"Hole {key}", enabled=enabled)


def test_a_disabled_target_can_be_read_and_not_chosen(qtbot):
    view, chosen = TargetView(), []
    qtbot.addWidget(view)
    view.show()
    view.activated.connect(chosen.append)
    view.set_targets([target(0), target(1, enabled=False), target(2)])
    names = [button.accessibleName() for button in view.findChildren(QAbstractButton)]
    assert names == ["Hole 0", "Hole 1", "Hole 2"]
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=QPoint(30, 10))
    view.point_with_keyboard(2)
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Left, Qt.Key.Key_Return):
        QTest.keyClick(view, key)
    assert chosen == [2, 0]


def test_a_screen_readers_focus_stays_put_while_there_is_no_choice(qtbot, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    view = TargetView()
    qtbot.addWidget(view)
    with qtbot.waitActive(view):
        view.show()
    view.set_targets([target(0), target(1), target(2)])
    view.point_with_keyboard(1)
    focus = view.focusWidget()
    view.set_targets([target(key, enabled=False) for key in range(3)])
    assert focus.hasFocus()
    names = [button.accessibleName() for button in view.findChildren(QAbstractButton)]
    assert names == ["Hole 0", "Hole 1", "", "Hole 2"]
    view.set_targets([target(0), target(2)])
    assert view.focusWidget().accessibleName() == "Hole 0"
    qtbot.waitUntil(lambda: len(view.findChildren(QAbstractButton)) == 2)
