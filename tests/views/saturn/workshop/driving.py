"""Using the workshop as a player would."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from ringstar.games.saturn.rig import Size
from ringstar.models.workshop.dials import Aspect, Dial

LEFT = Qt.MouseButton.LeftButton
TRIM, DROP, HINGE = (Dial(m, Size.LARGE) for m in (Aspect.TRIM, Aspect.DROP, Aspect.HINGE))


def drag(page, dial, value):
    """Along the rail, to where it stands for that value."""
    scene, handle = page.scene, page.scene.handles[dial]
    QTest.mousePress(scene, LEFT, pos=handle.centre.toPoint())
    QTest.mouseMove(scene, handle.centre.toPoint() + QPoint(15, 15))
    QTest.mouseMove(scene, end := handle.rail.point(value).toPoint())
    QTest.mouseRelease(scene, LEFT, pos=end)


def slide(page, ring, share, *, release=True):
    """A weight, to that place on its rail."""
    scene = page.scene
    end = scene.sketch.weight_point(ring, share).toPoint()
    QTest.mousePress(scene, LEFT, pos=scene.weights.grips[ring].centre.toPoint())
    QTest.mouseMove(scene, end)
    if release:
        QTest.mouseRelease(scene, LEFT, pos=end)


def type_into(field, text, *, enter=True):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)
    if enter:
        QTest.keyClick(field, Qt.Key.Key_Return)
