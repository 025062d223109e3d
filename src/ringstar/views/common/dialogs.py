"""Dialogs that answer through signals. None blocks in an event loop of its own."""

import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from ringstar.core.text import isolated
from ringstar.views.common import theme
from ringstar.views.common.forms import set_role
from ringstar.views.common.wording import translate

_Dialog = TypeVar("_Dialog", bound=QDialog)


def present(dialog: _Dialog) -> _Dialog:
    """Show it over its window, and delete it once it is answered."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if parent := dialog.parentWidget():
        dialog.finished.connect(parent.activateWindow)  # not every X desktop hands the keys back
    margin = max(0, theme.em(0.7) - 11)  # beyond Qt's own, which does not grow with the window
    dialog.setContentsMargins(margin, margin, margin, margin)
    dialog.open()
    return dialog


def tell(parent: QWidget | None, headline: str, detail: str = "") -> QMessageBox:
    box = _box(parent, QMessageBox.Icon.Warning, headline, detail)
    box.addButton(QMessageBox.StandardButton.Ok)
    return present(box)


def ask(
    parent: QWidget,
    headline: str,
    detail: str,
    answers: Mapping[str, Callable[[], object]],
    *,
    risky: bool = False,
) -> QMessageBox:
    """Offer these answers and Cancel. The first is the default, unless it is `risky`."""
    box = _box(parent, QMessageBox.Icon.Question, headline, detail)
    buttons = {box.addButton(text, QMessageBox.ButtonRole.AcceptRole): text for text in answers}
    cancel = box.addButton(QMessageBox.StandardButton.Cancel)
    default = cancel if risky else next(iter(buttons))
    set_role(default, "primary")
    box.setDefaultButton(default)

    def on_finished() -> None:
        for button, text in buttons.items():
            if button is box.clickedButton():
                answers[text]()

    box.finished.connect(on_finished)
    return present(box)


def choose_file(
    parent: QWidget,
    title: str,
    start: Path,
    name_filter: str,
    chosen: Callable[[Path], object],
    *,
    saving: bool = False,
) -> QFileDialog:
    """`start` is a folder; when `saving`, it is the file to suggest, and sets the suffix."""
    everything = translate("Dialogs", "All files (*)")
    dialog = QFileDialog(parent, title, str(start), f"{name_filter};;{everything}")
    if saving:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(start.suffix)
        chosen = partial(_with_suffix, parent, start.suffix, chosen)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.accepted.connect(lambda: chosen(Path(dialog.selectedFiles()[0])))
    return present(dialog)


def ask_about_changed_file(
    parent: QWidget, path: Path, save_as: Callable[[], object], replace: Callable[[], object]
) -> QMessageBox:
    """Before Save writes over what another program, or another copy of Ringstar, has written."""
    headline = translate("Dialogs", "{file} has changed since Ringstar last opened or saved it.")
    return ask(
        parent,
        headline.format(file=isolated(path.name)),
        translate("Dialogs", "If you replace it, those changes are lost."),
        {
            translate("Dialogs", "Save as…"): save_as,
            translate("Dialogs", "Replace"): replace,
        },
    )


def tell_of_failed_save(
    parent: QWidget, path: Path, reason: str, save_as: Callable[[], object]
) -> QMessageBox:
    headline = translate("Dialogs", "It could not be saved there.")
    elsewhere = {translate("Dialogs", "Save as…"): save_as}
    return ask(parent, headline, f"{isolated(str(path))}: {reason}", elsewhere)


def _with_suffix(
    parent: QWidget, suffix: str, chosen: Callable[[Path], object], typed: Path
) -> None:
    """Qt adds its default suffix only to a name with no dot, and so not to "Ida vs. Bo"."""
    path = typed if typed.suffix.lower() == suffix.lower() else Path(f"{typed}{suffix}")
    if path == typed or not os.path.lexists(path):
        chosen(path)
        return
    headline = translate("Dialogs", "{file} already exists.")
    replace = {translate("Dialogs", "Replace"): partial(chosen, path)}
    ask(parent, headline.format(file=isolated(path.name)), "", replace, risky=True)


def _box(parent: QWidget | None, icon: QMessageBox.Icon, headline: str, detail: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("Ringstar")
    box.setIcon(icon)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{headline}\n\n{detail}".strip())
    return box
