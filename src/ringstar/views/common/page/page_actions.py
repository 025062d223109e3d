"""The commands that every game's page has."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from ringstar.models.table import Activity, AnyTable
from ringstar.views.common.icons import icon


class PageActions(QObject):
    """Pause and step, and the ways of looking at the page, each with its key."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pause = self._add("pause", self.tr("Pause"), "P")
        self.step = self._add("last", self.tr("One step"), "N")
        self.board_only = self._add("board-only", self.tr("Board only"), "B", checkable=True)
        self.panels = self._add("panels", self.tr("Log and panels"), "L", checkable=True)
        self.describe = self._add("describe", self.tr("Describe the position"), "D")
        self.result = self._add("result", self.tr("Result"), "", checkable=True)
        self.result.setVisible(False)
        self.in_menu = (self.pause, self.step, self.board_only, self.panels, self.describe)

    def show_table(self, table: AnyTable) -> None:
        in_play = table.activity not in (Activity.OVER, Activity.REVIEWING)
        self.pause.setEnabled(in_play)
        _name(self.pause, self.tr("Play on") if table.paused else self.tr("Pause"))
        self.pause.setIcon(icon("play" if table.paused else "pause"))
        self.step.setEnabled(table.can_step)

    def _add(self, picture: str, text: str, key: str, *, checkable: bool = False) -> QAction:
        action = QAction(self, icon=icon(picture), checkable=checkable, autoRepeat=False)
        action.setIconVisibleInMenu(False)
        action.setShortcut(QKeySequence(key))
        _name(action, text)
        return action


def _name(action: QAction, text: str) -> None:
    action.setText(text)
    key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    action.setToolTip(f"{text} ({key})" if key else text)
