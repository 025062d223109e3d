"""Opening, keeping and saving rigs: the questions on the way, and what is told when it fails."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Slot
from PySide6.QtWidgets import QWidget

from ringstar.core.errors import InputError
from ringstar.games.saturn import rigfile
from ringstar.games.saturn.rig import Load, Rig
from ringstar.models import failures
from ringstar.models.folders import documents_folder
from ringstar.models.saturn.my_rigs import NameTakenError
from ringstar.models.workshop.bench import Origin
from ringstar.models.workshop.model import WorkshopModel
from ringstar.views.common import dialogs, wording
from ringstar.views.saturn.terms import rig_name
from ringstar.views.saturn.workshop.rigs_dialog import RigsDialog, ask_for_name

_Then = Callable[[], object]


class RigFiles(QObject):
    """The dialogs between the workshop's model and its files and My rigs.

    Each begins with `commit`, which takes in a figure that has been typed but not entered.
    """

    def __init__(self, model: WorkshopModel, commit: _Then, page: QWidget) -> None:
        super().__init__(page)
        self._model, self._commit, self._page = model, commit, page
        model.save_failed.connect(self._tell_of_failed_save)

    @Slot()
    def choose_rig(self) -> None:
        self._commit()
        dialog = RigsDialog(self._model.my_rigs, self._model.rename_kept, self._page)
        dialog.rig_chosen.connect(self.start_from)
        dialog.file_requested.connect(self._choose_file)
        dialogs.present(dialog)

    @Slot(Path)
    def open(self, path: Path) -> None:
        self._commit()
        try:
            origin = Origin.read(path)
        except InputError as error:
            self._tell(self.tr("This rig could not be opened."), error)
        else:
            self._open(origin)

    @Slot()
    def save(self) -> None:
        self._commit()
        file = self._model.bench.origin.file
        if file is None or self._model.bench.fault:
            self.save_as()
        elif self._model.file_was_changed:
            replace = partial(self._model.save, file)
            dialogs.ask_about_changed_file(self._page, file, self.save_as, replace)
        else:
            self._model.save(file)

    @Slot()
    def save_as(self) -> None:
        if self._is_possible():
            name = wording.file_stem(rig_name(self._model.bench.rig)) + rigfile.SUFFIX
            start = self._model.bench.origin.file or self._folder() / name
            title, save = self.tr("Save the rig as a file"), self._model.save
            dialogs.choose_file(self._page, title, start, self._kind(), save, saving=True)

    @Slot()
    def keep(self, *, then: _Then = lambda: None) -> None:
        if not self._is_possible():
            return
        if self._model.needs_name:
            self._ask_for_name("", then)
        else:
            self._keep_as(self._model.bench.rig.name, then)

    def _ask_for_name(self, name: str, then: _Then) -> None:
        title = self.tr("Keep in My rigs")
        ask_for_name(self._page, title, name, partial(self._keep_as, then=then))

    def _keep_as(self, name: str, then: _Then, *, overwrite: bool = False) -> None:
        try:
            self._model.keep(name, overwrite=overwrite)
        except NameTakenError:
            answers = {
                self.tr("Another name…"): partial(self._ask_for_name, name, then),
                self.tr("Replace"): partial(self._keep_as, name, then, overwrite=True),
            }
            headline = self.tr("You have another rig called {name}.")
            dialogs.ask(self._page, headline.format(name=wording.user_text(name)), "", answers)
        except InputError as error:
            self._tell(self.tr("The rig could not be kept."), error)
        else:
            then()

    @Slot(Rig)
    def start_from(self, rig: Rig, load: Load | None = None) -> None:
        self._open(Origin(rig), load)

    def _open(self, origin: Origin, load: Load | None = None) -> None:
        go_on = partial(self._model.open, origin, load)
        if not self._model.unsaved or origin.rig == self._model.bench.rig:
            go_on()
            return
        answers: dict[str, _Then] = {self.tr("Open without keeping"): go_on}
        impossible = bool(self._model.bench.fault)
        if not impossible:
            answers = {self.tr("Keep in My rigs"): partial(self.keep, then=go_on), **answers}
        dialogs.ask(
            self._page,
            self.tr("The rig in the workshop has not been kept or saved."),
            self.tr("If you open another, Undo brings it back only until you quit Ringstar."),
            answers,
            risky=impossible,
        )

    @Slot()
    def _choose_file(self) -> None:
        title = self.tr("Open a rig")
        dialogs.choose_file(self._page, title, self._folder(), self._kind(), self.open)

    def _is_possible(self) -> bool:
        """Says why not."""
        self._commit()
        if fault := self._model.bench.fault:
            self._tell(self.tr("An impossible rig cannot be saved."), fault.error)
        return not fault

    @Slot(Path, str)
    def _tell_of_failed_save(self, path: Path, reason: str) -> None:
        dialogs.tell_of_failed_save(self._page, path, reason, self.save_as)

    def _tell(self, headline: str, error: InputError) -> None:
        dialogs.tell(self._page, headline, failures.reason(error))

    def _folder(self) -> Path:
        return self._model.folder or documents_folder()

    def _kind(self) -> str:
        return self.tr("Ringstar rigs ({pattern})").format(pattern=f"*{rigfile.SUFFIX}")
