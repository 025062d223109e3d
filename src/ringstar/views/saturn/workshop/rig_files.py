"""Asking where to open and save rigs, and telling when it fails."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtWidgets import QWidget

from ringstar.core.errors import InputError
from ringstar.games.saturn.rigfile import SUFFIX
from ringstar.models.folders import documents_folder
from ringstar.models.workshop.model import Bench
from ringstar.views.common import dialogs, wording
from ringstar.views.saturn.terms import rig_name


class RigFiles(QObject):
    """The dialogs for opening and saving a rig file."""

    open_chosen = Signal(Path)
    save_chosen = Signal(Path)

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        self._folder = documents_folder()

    @Slot(Path)
    def note_folder(self, file: Path) -> None:
        self._folder = file.parent

    @Slot()
    def choose_and_open(self) -> None:
        dialogs.choose_file(
            self._page, self.tr("Open a rig"), self._folder, self._kind(), self._open
        )

    def save(self, bench: Bench, file: Path | None) -> None:
        """With no `file`, ask for one."""
        if bench.fault:
            why = wording.sentence(wording.error_text(bench.fault.error))
            kept = self.tr("The workshop keeps it for next time.")
            headline = self.tr("An impossible rig cannot be saved as a file.")
            dialogs.tell(self._page, headline, f"{why} {kept}")
        elif file:
            self.save_chosen.emit(file)
        else:
            stem = "".join(c if c.isalnum() or c in " -" else "_" for c in rig_name(bench.rig))
            dialogs.choose_file(
                self._page,
                self.tr("Save the rig"),
                self._folder / (stem + SUFFIX),
                self._kind(),
                self.save_chosen.emit,
                saving=True,
            )

    @Slot(InputError)
    def tell_of_unreadable(self, error: InputError) -> None:
        dialogs.tell(
            self._page, self.tr("This rig could not be opened."), wording.error_text(error)
        )

    @Slot(Path, str)
    def tell_of_unwritable(self, path: Path, reason: str) -> None:
        dialogs.tell(self._page, self.tr("The rig could not be saved there."), f"{path}: {reason}")

    def _open(self, path: Path) -> None:
        self.note_folder(path)
        self.open_chosen.emit(path)

    def _kind(self) -> str:
        return self.tr("Ringstar rigs ({pattern})").format(pattern=f"*{SUFFIX}")
