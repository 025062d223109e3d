"""Loads the Designer forms in ui/, and makes the small parts that are not worth a form."""

from typing import TypeVar

from PySide6 import QtWidgets
from PySide6.QtCore import QCoreApplication, QDir, QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtUiTools import QUiLoader
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from ringstar import assets
from ringstar.views.common.icons import icon

_Child = TypeVar("_Child", bound=QObject)


class _Loader(QUiLoader):
    """Builds a form into a widget that already exists, as generated code would."""

    def __init__(self, host: QWidget, promoted: tuple[type[QWidget], ...]) -> None:
        # A new loader loads each Designer plugin that it can find, and Qt Quick with them.
        paths = QCoreApplication.libraryPaths()
        QCoreApplication.setLibraryPaths([])
        super().__init__()
        QCoreApplication.setLibraryPaths(paths)
        self._host = host
        self._promoted = {kind.__name__: kind for kind in promoted}

    def createWidget(
        self, className: str, parent: QWidget | None = None, name: str = ""
    ) -> QWidget:
        if parent is None:
            self._host.setObjectName(name)
            return self._host
        # For a widget that Qt makes, PySide would first build every class that it might be.
        widget: QWidget = (self._promoted.get(className) or getattr(QtWidgets, className))(parent)
        widget.setObjectName(name)
        return widget


class Form:
    """A Designer form from ui/NAME.ui, loaded into `host`. It may use the `promoted` classes."""

    def __init__(self, host: QWidget, name: str, *promoted: type[QWidget]) -> None:
        path = assets.form(name)
        loader = _Loader(host, promoted)
        loader.setWorkingDirectory(QDir(path.parent))
        loader.load(path)
        self._host = host
        # A player's name may end up in any label, and must never be read as markup.
        for label in host.findChildren(QLabel):
            if label.textFormat() is Qt.TextFormat.AutoText:
                label.setTextFormat(Qt.TextFormat.PlainText)

    def child(self, kind: type[_Child], name: str) -> _Child:
        found = self._host.findChild(kind, name)
        if found is None:
            raise LookupError(f"{self._host.objectName()} has no {kind.__name__} named {name}")
        return found


def plain_label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """A label that shows no markup. `role` picks its look in the style sheet."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    label.setProperty("role", role)
    return label


def new_action(
    parent: QObject, text: str, key: str = "", picture: str = "", *, checkable: bool = False
) -> QAction:
    """One that a held key does not repeat."""
    action = QAction(parent, checkable=checkable, autoRepeat=False, shortcut=QKeySequence(key))
    if picture:
        action.setIcon(icon(picture))
    rename_action(action, text)
    return action


def rename_action(action: QAction, text: str) -> None:
    """Its tool tip also names its key."""
    action.setText(text)
    key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    action.setToolTip(f"{text} ({key})" if key else text)


def clear_layout(layout: QLayout) -> None:
    """Delete the layout's widgets."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def set_role(widget: QWidget, role: str) -> None:
    """Give it another look from the style sheet, which Qt does not notice by itself."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
