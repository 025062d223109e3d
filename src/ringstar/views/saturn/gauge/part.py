"""What the gauge's parts share."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from ringstar.models.saturn.gauge import Danger
from ringstar.views.common import theme


class GaugePicture(QLabel):
    """A picture that takes whatever room the gauge gives it, and has words for a screen reader.

    It is a label only because readers speak a label's accessible name, and not a bare widget's.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)


def ink(danger: Danger) -> QColor:
    colours = theme.current()
    return (colours.text, colours.warning, colours.danger)[danger]
