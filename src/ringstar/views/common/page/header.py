"""The banner, and the buttons that go with it."""

from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from ringstar.views.common import theme
from ringstar.views.common.forms import set_role
from ringstar.views.common.page.banner import Banner


class ToolButton(QToolButton):
    """A button beside the banner, shown while its action is visible.

    A click leaves the focus, and so Space, with the game.
    """

    def __init__(self, action: QAction, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        owner = action.parent()
        self.setDefaultAction(action)
        action.setParent(owner)  # or PySide would take the action for gone when the button goes
        self._action = action
        action.visibleChanged.connect(self._follow_action)
        self._follow_action()

    @Slot()
    def _follow_action(self) -> None:
        self.setVisible(self._action.isVisible())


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
        style = Qt.ToolButtonStyle
        look = style.ToolButtonTextUnderIcon if labelled else style.ToolButtonIconOnly
        self._rows.setDirection(direction.TopToBottom if stacked else direction.LeftToRight)
        self._rows.setSpacing(theme.em(0.4))
        self._tools.setSpacing(theme.em(0.3))
        for button in self.findChildren(ToolButton):
            button.setToolButtonStyle(look)
            set_role(button, "tool" if labelled else "")
            button.setIconSize(QSize(theme.em(1.7), theme.em(1.7)))
            button.setSizePolicy(policy.Ignored if stacked else policy.Fixed, policy.Preferred)
