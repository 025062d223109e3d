"""Where the workshop's panels go, by the shape of the window."""

from enum import Enum, auto

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QGridLayout, QLayout, QScrollArea, QTabWidget, QWidget

from ringstar.views.common import theme
from ringstar.views.common.forms import Form
from ringstar.views.common.page.header import Header

_MEASURES_EM, _TABS_EM = 22.0, 21.5
_FRAME_EM = 2.2  # round a panel's content, with its scroll bar
_THREE_COLUMNS_EM = 68
_IN_A_ROW = tuple((0, column, 1, 1) for column in range(3))


class Folding(Enum):
    """A way of laying out the scene and the panels."""

    WIDE = auto()
    """The scene between the measures and the tabs."""
    NARROW = auto()
    """The measures fold into a tab."""
    UPRIGHT = auto()
    """The scene above both."""


class WorkshopLayout(QObject):
    """Moves the page's panels whenever its size or its text size calls for another shape."""

    def __init__(self, page: QWidget, form: Form) -> None:
        super().__init__(page)
        self.shape = Folding.WIDE
        self._page, self._form = page, form
        self._grid = form.child(QGridLayout, "columns")
        self._tabs = form.child(QTabWidget, "tabs")
        self._tabs.tabBar().setDrawBase(False)
        self._left, self._stage, self._right, self._controls = (
            form.child(QWidget, name) for name in ("leftColumn", "stage", "rightColumn", "controls")
        )
        self._preferred = form.child(QWidget, "balanceTab")
        self._place()
        page.installEventFilter(self)

    def reveal(self, panel: QWidget) -> None:
        if self._tabs.indexOf(panel) >= 0:
            self._tabs.setCurrentWidget(panel)

    def prefer(self, panel: QWidget) -> None:
        """As `reveal`, unless that would hide the measures."""
        self._preferred = panel
        if self.shape is not Folding.NARROW:
            self.reveal(panel)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange):
            self._place()
        elif event.type() is QEvent.Type.LayoutRequest:
            self._fit_widths()
        return False

    def _wanted(self) -> Folding:
        width, height = self._page.width(), self._page.height()
        if height > width >= theme.em(_MEASURES_EM + _TABS_EM + 2):
            return Folding.UPRIGHT
        return Folding.WIDE if width >= theme.em(_THREE_COLUMNS_EM) else Folding.NARROW

    def _place(self) -> None:
        gap, shape = theme.em(0.6), self._wanted()
        self._form.child(QLayout, "pageRows").setContentsMargins(gap, gap, gap, gap)
        self._form.child(QLayout, "pageRows").setSpacing(gap)
        self._grid.setSpacing(gap)
        before, self.shape = self.shape, shape  # first, since folding may bring another resize
        if (shape is Folding.NARROW) != (before is Folding.NARROW):
            self._fold(shape is Folding.NARROW)
        upright = shape is Folding.UPRIGHT
        self._form.child(Header, "header").arrange(stacked=False, labelled=shape is Folding.WIDE)
        cells = ((1, 0, 1, 1), (0, 0, 1, 2), (1, 1, 1, 1)) if upright else _IN_A_ROW
        for panel, cell in zip((self._left, self._stage, self._right), cells, strict=True):
            self._grid.removeWidget(panel)
            self._grid.addWidget(panel, *cell)
        self._fit_widths()
        self._grid.setColumnStretch(0, int(upright))
        self._grid.setColumnStretch(1, 1)
        self._grid.setRowStretch(0, 1)
        self._grid.setRowStretch(1, int(upright))
        self._form.child(QLayout, "pageRows").activate()  # or a frame may be drawn first

    def _fit_widths(self) -> None:
        """A column is wider than usual where a language or a font needs it."""
        for panel, ems in ((self._left, _MEASURES_EM), (self._right, _TABS_EM)):
            bodies = (area.widget() for area in panel.findChildren(QScrollArea))
            needed = max((body.minimumSizeHint().width() for body in bodies if body), default=0)
            width = max(
                theme.em(ems), needed + theme.em(_FRAME_EM), panel.minimumSizeHint().width()
            )
            if self.shape is Folding.UPRIGHT:
                panel.setMaximumWidth(self._page.maximumWidth())
                panel.setMinimumWidth(width)
            else:
                panel.setFixedWidth(width)

    def _fold(self, folded: bool) -> None:
        focused = QApplication.focusWidget()
        if focused and not self._controls.isAncestorOf(focused):
            focused = None
        if focused:
            focused.clearFocus()  # or it would tab on to the scene as its panel hides
        if folded:
            self._tabs.insertTab(0, self._controls, self.tr("Measures"))
            self._preferred = self._tabs.currentWidget()
            # They stay in sight, unless a report is being read.
            if focused or not self._form.child(QWidget, "report").isVisible():
                self._tabs.setCurrentIndex(0)
        else:
            if self._tabs.currentIndex() == 0:
                self._tabs.setCurrentWidget(self._preferred)
            self._tabs.removeTab(0)
            self._form.child(QLayout, "left").addWidget(self._controls)
            self._controls.show()
        self._left.setHidden(folded)
        if focused:
            focused.setFocus()
