import numpy as np
from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from ringstar.views.ludo import marks


class Trail(QWidget):
    def paintEvent(self, event):
        curve, dots = QPainterPath(QPointF(9.5, 0.5)), marks.pen(QColor("black"), 0.12)
        curve.quadTo(2, 2, 1.5, 9.5)
        dots.setDashPattern([0.01, 2.1])
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), "white")
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(40, 40)
            marks.stroke(painter, curve, dots)


def levels(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


def test_dots_stay_put_when_part_of_the_board_is_repainted(qtbot):
    qtbot.addWidget(trail := Trail())
    trail.resize(400, 400)
    for top in range(100, 350, 30):
        part = QRect(0, top, 400, 400 - top)
        whole = levels(trail.grab().copy(part))
        assert whole.min() == 0
        assert abs(levels(trail.grab(part)) - whole).max() <= 40
