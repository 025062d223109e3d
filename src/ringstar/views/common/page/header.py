"""The banner and the few buttons that go with it."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QMenu, QSizePolicy, QWidget

from ringstar.views.common import theme
from ringstar.views.common.icons import icon
from ringstar.views.common.page.banner import Banner
from ringstar.views.common.page.tool_button import ToolButton


class Header(QWidget):
    """The banner with its row of tool buttons, the last of which opens the More menu."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.banner = Banner(self)
        self.more = QMenu(self)
        self._tools = QHBoxLayout()
        self._rows = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.addWidget(self.banner, 1)
        self._rows.addLayout(self._tools)
        self._labelled, self._stacked = True, False
        more = QAction(icon("more"), self.tr("More"), self)
        more.setMenu(self.more)
        self._last = ToolButton(more, self)
        self._tools.addWidget(self._last)

    def add_tool(self, action: QAction) -> ToolButton:
        button = ToolButton(action, self)
        self._tools.insertWidget(self._tools.count() - 1, button)
        self.setTabOrder(self._last, button)
        self.setTabOrder(button, self._last)
        self._dress(button)
        return button

    def arrange(self, *, stacked: bool, labelled: bool) -> None:
        """The buttons go beside the banner or, if `stacked`, under it."""
        self._stacked, self._labelled = stacked, labelled
        direction = QBoxLayout.Direction
        self._rows.setDirection(direction.TopToBottom if stacked else direction.LeftToRight)
        self._rows.setSpacing(theme.em(0.4))
        self._tools.setSpacing(theme.em(0.3))
        for button in self.findChildren(ToolButton):
            self._dress(button)

    def _dress(self, button: ToolButton) -> None:
        button.set_labelled(self._labelled)
        policy = QSizePolicy.Policy
        button.setSizePolicy(policy.Ignored if self._stacked else policy.Fixed, policy.Preferred)
