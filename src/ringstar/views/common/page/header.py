"""The banner, and the buttons that go with it."""

from PySide6.QtCore import QEvent, QSize, Qt, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QSizePolicy, QToolButton, QWidget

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
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        owner = action.parent()
        self.setDefaultAction(action)
        action.setParent(owner)  # or PySide would take the action for gone when the button goes
        self._action = action
        action.visibleChanged.connect(self._follow_action)
        self._follow_action()
        self.set_labelled(True)

    def set_labelled(self, labelled: bool, *, on_felt: bool = False) -> None:
        """Without its words it is smaller, and has them as its tool tip."""
        style = Qt.ToolButtonStyle
        if on_felt:
            look, role = style.ToolButtonTextBesideIcon, "felt"
        elif labelled:
            look, role = style.ToolButtonTextUnderIcon, "tool"
        else:
            look, role = style.ToolButtonIconOnly, ""
        self.setToolButtonStyle(look)
        set_role(self, role)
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
        self._labelled, self._stacked, self._bare = True, False, False

    def add_tool(self, action: QAction, *, last: bool = False) -> ToolButton:
        """All others go before the one that is `last`."""
        button = ToolButton(action, self)
        self._tools.insertWidget(self._tools.count() - (not last), button)
        self._dress(button)
        return button

    def arrange(self, *, stacked: bool, labelled: bool, bare: bool = False) -> None:
        """The buttons go beside the banner, under it if `stacked`, or down the felt if `bare`."""
        self._stacked, self._labelled, self._bare = stacked, labelled, bare
        direction = QBoxLayout.Direction
        self.banner.setHidden(bare)
        self._tools.setDirection(direction.TopToBottom if bare else direction.LeftToRight)
        self._rows.setDirection(direction.TopToBottom if stacked else direction.LeftToRight)
        self._rows.setSpacing(theme.em(0.4))
        self._tools.setSpacing(theme.em(0.3))
        for button in self.findChildren(ToolButton):
            self._dress(button)

    def bare_size(self) -> QSize:
        """In which each button is large enough for a small child's finger."""
        shown = [button for button in self.findChildren(ToolButton) if not button.isHidden()]
        widest = max((button.sizeHint().width() for button in shown), default=0)
        return QSize(max(theme.em(10), widest), len(shown) * theme.em(3.7))

    def _dress(self, button: ToolButton) -> None:
        button.set_labelled(self._labelled, on_felt=self._bare)
        policy = QSizePolicy.Policy
        button.setSizePolicy(
            policy.Ignored if self._stacked or self._bare else policy.Fixed,
            policy.Ignored if self._bare else policy.Preferred,
        )
