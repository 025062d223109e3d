"""The banner, the buttons that go with it, and the sign of a pause."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Slot
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QPen, QRegion, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QHBoxLayout,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from ringstar.views.common import theme
from ringstar.views.common.forms import set_role
from ringstar.views.common.page.banner import Banner
from ringstar.views.common.theme import Materials
from ringstar.views.common.wrapped import Paragraph


class ToolButton(QToolButton):
    """A button beside the banner, shown while its action is visible.

    A click leaves the focus, and so Space, with the game.
    """

    def __init__(self, action: QAction, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        owner = action.parent()
        self.setDefaultAction(action)
        action.setParent(owner)  # or PySide would take the action for gone when the button goes
        self._action = action
        action.visibleChanged.connect(self._follow_action)
        self._follow_action()

    def set_labelled(self, labelled: bool) -> None:
        """Without its words it is smaller, and has them as its tool tip."""
        style = Qt.ToolButtonStyle
        look = style.ToolButtonTextUnderIcon if labelled else style.ToolButtonIconOnly
        self.setToolButtonStyle(look)
        set_role(self, "tool" if labelled else "")
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange:
            self._fit()
        super().changeEvent(event)

    @Slot()
    def _follow_action(self) -> None:
        self.setVisible(self._action.isVisible())

    def _fit(self) -> None:
        self.setIconSize(QSize(theme.em(1.7), theme.em(1.7)))


class PauseSign(QAbstractButton):
    """A disc on the board, where there is nothing to choose or to read."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self.setText(self.tr("Paused"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the Play on button serves the keyboard
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # Opaque within its mask, so that no frame of the board has to be blended with it.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMask(QRegion(self.rect(), QRegion.RegionType.Ellipse))

    def paintEvent(self, event: QPaintEvent) -> None:
        side, font = self.width(), theme.font(bold=True)
        font.setPixelSize(max(1, side // 6))
        word = Paragraph(self.text(), font, 0.76 * side, Qt.AlignmentFlag.AlignHCenter)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Materials.print)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(Materials.glow, side / 30))
            painter.drawEllipse(QRectF(self.rect()).center(), 0.46 * side, 0.46 * side)
            for left in (0.37, 0.54):
                bar = QRectF(left * side, 0.2 * side, 0.09 * side, 0.3 * side)
                painter.fillRect(bar, Materials.glow)
            word.draw(painter, QPointF(0.12 * side, 0.55 * side))


class Header(QWidget):
    """The banner with its row of tool buttons."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.banner = Banner(self)
        self._tools = QHBoxLayout()
        self._rows = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.addWidget(self.banner, 1)
        self._rows.addLayout(self._tools)
        self._labelled, self._stacked = True, False

    def add_tool(self, action: QAction) -> ToolButton:
        self._tools.addWidget(button := ToolButton(action, self))
        self.arrange(stacked=self._stacked, labelled=self._labelled)
        return button

    def arrange(self, *, stacked: bool, labelled: bool) -> None:
        """The buttons go beside the banner, or under it if `stacked`."""
        self._stacked, self._labelled = stacked, labelled
        direction, policy = QBoxLayout.Direction, QSizePolicy.Policy
        self._rows.setDirection(direction.TopToBottom if stacked else direction.LeftToRight)
        self._rows.setSpacing(theme.em(0.4))
        self._tools.setSpacing(theme.em(0.3))
        for button in self.findChildren(ToolButton):
            button.set_labelled(labelled)
            button.setSizePolicy(policy.Ignored if stacked else policy.Fixed, policy.Preferred)
