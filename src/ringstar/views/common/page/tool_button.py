"""A button beside the banner."""

from PySide6.QtCore import QEvent, QSize, Qt, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from ringstar.views.common import theme
from ringstar.views.common.forms import set_role


class ToolButton(QToolButton):
    """A button beside the banner, shown while its action is visible.

    A click leaves the focus, and so Space, with the game.
    """

    def __init__(self, action: QAction, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        owner = action.parent()
        self.setDefaultAction(action)
        action.setParent(owner)  # or PySide would take the action for gone when the button goes
        self._action = action
        action.visibleChanged.connect(self._follow_action)
        self._follow_action()
        self.set_labelled(True)

    def set_labelled(self, labelled: bool) -> None:
        """Without its words it is smaller, and has them as its tool tip."""
        style = Qt.ToolButtonStyle
        self.setToolButtonStyle(
            style.ToolButtonTextUnderIcon if labelled else style.ToolButtonIconOnly
        )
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
