"""Shows an ordinary widget to someone who sits at another side of a flat screen.

Only its picture turns, so keys and screen readers find the widget as ever.
"""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, Slot
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QAbstractButton, QGraphicsEffect, QWidget


class Turned(QGraphicsEffect):
    """Draws a widget turned about its middle."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.widget, self.turns = widget, 0
        self._drawn = QImage()
        self.setEnabled(False)
        widget.setGraphicsEffect(self)

    def face(self, turns: int) -> None:
        if turns != self.turns:
            self.turns = turns
            self.setEnabled(bool(turns))
            self.update()

    def onto(self) -> QTransform:
        """From the widget's own points to where they are seen."""
        x, y = self.widget.width() // 2, self.widget.height() // 2
        return QTransform.fromTranslate(x, y).rotate(90 * self.turns).translate(-x, -y)

    def boundingRectFor(self, rect: QRectF | QRect) -> QRectF:
        """Qt asks in the coordinates of the widget or of its parent, and does not say which."""
        far = max(self.widget.width(), self.widget.height())
        return QRectF(rect).adjusted(-far, -far, far, far)

    def draw(self, painter: QPainter) -> None:
        picture = self.sourcePixmap(mode=QGraphicsEffect.PixmapPadMode.NoPad)
        painter.save()
        painter.setTransform(self.onto(), combine=True)
        painter.drawPixmap(0, 0, picture)
        painter.restore()
        if (image := picture.toImage()) != self._drawn:
            self._drawn = image
            self.update()  # a child repaints only where it lies, and not where it is seen


class TapGlass(QAbstractButton):
    """Lies unseen over a turned widget, and presses the button that is seen under a tap."""

    def __init__(self, turned: Turned) -> None:
        super().__init__(turned.widget.parentWidget())
        self.hide()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._turned = turned
        self._hit: QWidget | None = None
        self.clicked.connect(self._pass_on)

    def cover(self) -> None:
        turned, widget = self._turned, self._turned.widget
        seen = turned.onto().mapRect(widget.rect()).translated(widget.pos())
        self.setGeometry(seen | widget.geometry())
        self.setVisible(bool(turned.turns) and not widget.isHidden())

    def hitButton(self, pos: QPoint) -> bool:
        widget, (back, _) = self._turned.widget, self._turned.onto().inverted()
        self._hit = widget.childAt(back.map(pos + self.pos() - widget.pos()))
        return not widget.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    @Slot()
    def _pass_on(self) -> None:
        if isinstance(self._hit, QAbstractButton):
            self._hit.click()
