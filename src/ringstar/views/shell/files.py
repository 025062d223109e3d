"""Opening and saving games at the player's word, and telling them when it fails."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal, SignalInstance, Slot
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QMenu, QWidget

from ringstar.core.errors import InputError
from ringstar.core.record import SUFFIX
from ringstar.core.text import isolated
from ringstar.models import failures
from ringstar.models.document import Document
from ringstar.models.folders import documents_folder
from ringstar.models.settings import RECENT_FILES, Settings
from ringstar.models.shelf import Shelf, ShelvedGame
from ringstar.views.common import dialogs, wording
from ringstar.views.shell import catalogue
from ringstar.views.shell.continue_list import describe

_MOST_RECENT = 8
_RIG_SUFFIX = f"{SUFFIX}-rig"  # as in rigfile, whose import would load Saturn's rules


class Files(QObject):
    """Carries out the Game menu's commands to open, save and remove, with their dialogs."""

    opened = Signal(Document)
    """A file that cannot be read leaves the open game as it was."""
    rig_opened = Signal(Path)
    """A rig file that can be read."""
    shelf_changed = Signal()

    def __init__(self, window: QWidget, shelf: Shelf, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._shelf, self._settings = window, shelf, settings

    @Slot()
    def choose_and_open(self) -> None:
        kinds = self.tr("Games and rigs ({pattern})").format(pattern=f"*{SUFFIX} *{_RIG_SUFFIX}")
        dialogs.choose_file(self._window, self.tr("Open a game"), self._folder(), kinds, self.open)

    def open(self, path: Path) -> None:
        """A game file, or a rig file for the workshop."""
        if path.suffix.lower() == _RIG_SUFFIX:
            loaded = self._load(partial(_checked_rig, path), self.rig_opened)
        else:
            loaded = self._load(partial(Document.from_file, self._shelf, path), self.opened)
        if loaded:
            self.note_recent(path)

    def last_kind(self) -> str:
        """The game that was played last, or the first on offer."""
        played = (self._shelf.read(a.path) for a in sorted(self._shelf.autosaves(), reverse=True))
        kinds = (game.kind for game in played if game and game.kind in catalogue.LISTINGS)
        return next(kinds, next(iter(catalogue.LISTINGS)))

    def accept_drag(self, event: QDropEvent) -> Path | None:
        """Any file, so that one of the wrong kind is told why. Of several, one of ours."""
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source deletes its file
        event.setAccepted(bool(paths))
        ours = (path for path in paths if path.suffix.lower() in (SUFFIX, _RIG_SUFFIX))
        return next(ours, paths[0] if paths else None)

    def open_dropped(self, event: QDropEvent) -> None:
        if path := self.accept_drag(event):
            QTimer.singleShot(0, self, partial(self.open, path))  # the source waits for the drop

    @Slot(ShelvedGame)
    def resume(self, game: ShelvedGame) -> None:
        self.reopen(game.path)

    def reopen(self, autosave: Path) -> None:
        if not self._load(partial(Document.from_shelf, self._shelf, autosave), self.opened):
            self.shelf_changed.emit()

    @Slot(ShelvedGame)
    def confirm_removal(self, game: ShelvedGame) -> None:
        remove = {self.tr("Remove"): partial(self._remove, game)}
        dialogs.ask(
            self._window, self.tr("Remove this game for good?"), describe(game), remove, risky=True
        )

    def save(self, document: Document) -> None:
        file, elsewhere = document.file, partial(self.save_as, document)
        if file is None:
            elsewhere()
        elif document.file_was_changed:
            replace = partial(self._write, document, file)
            dialogs.ask_about_changed_file(self._window, file, elsewhere, replace)
        else:
            self._write(document, file)

    def save_as(self, document: Document, then: Callable[[], object] = lambda: None) -> None:
        name = catalogue.title(document.record.game.kind) + SUFFIX
        dialogs.choose_file(
            self._window,
            self.tr("Save the game"),
            document.file or self._folder() / name,
            self.tr("Ringstar games ({pattern})").format(pattern=f"*{SUFFIX}"),
            partial(self._write, document, then=then),
            saving=True,
        )

    def rescue(self, document: Document, then: Callable[[], object]) -> None:
        """Before leaving a game that has no autosave."""
        dialogs.ask(
            self._window,
            self.tr("This game could not be saved automatically."),
            self.tr("Save it somewhere else, or its latest moves will be lost."),
            {
                self.tr("Save as…"): partial(self.save_as, document, then),
                self.tr("Leave without saving"): then,
            },
        )

    def fill_recent(self, menu: QMenu) -> None:
        self._fill(
            menu, [(isolated(str(path)), partial(self.open, path)) for path in self._recent()]
        )

    def fill_finished(self, menu: QMenu, as_listed: Callable[[ShelvedGame], ShelvedGame]) -> None:
        games = map(as_listed, self._shelf.finished(_MOST_RECENT))
        self._fill(menu, [(describe(game), partial(self.resume, game)) for game in games])

    def _fill(self, menu: QMenu, entries: list[tuple[str, Callable[[], None]]]) -> None:
        menu.clear()
        for text, choose in entries:
            menu.addAction(wording.no_mnemonic(text), choose)
        if not entries:
            menu.addAction(self.tr("None yet")).setEnabled(False)

    def _load(self, load: Callable[[], object], done: SignalInstance) -> bool:
        try:
            content = load()
        except InputError as error:
            headline = self.tr("This file could not be opened.")
            dialogs.tell(self._window, headline, failures.reason(error))
            return False
        done.emit(content)
        return True

    def _write(
        self, document: Document, path: Path, then: Callable[[], object] = lambda: None
    ) -> None:
        try:
            document.save_as(path)
        except OSError as error:
            elsewhere = partial(self.save_as, document, then)
            dialogs.tell_of_failed_save(self._window, path, failures.reason(error), elsewhere)
        else:
            self.note_recent(path)
            then()

    def _remove(self, game: ShelvedGame) -> None:
        try:
            game.path.unlink(missing_ok=True)
        except OSError as error:
            headline = self.tr("The game could not be removed.")
            dialogs.tell(self._window, headline, f"{game.path}: {error.strerror}")
        self.shelf_changed.emit()

    def _recent(self) -> list[Path]:
        return [Path(name) for name in self._settings.latest(RECENT_FILES)]

    @Slot(Path)
    def note_recent(self, path: Path) -> None:
        name = str(path.absolute())
        self._settings.update(
            RECENT_FILES, lambda names: [name, *(n for n in names if n != name)][:_MOST_RECENT]
        )

    def _folder(self) -> Path:
        return next((path.parent for path in self._recent()), documents_folder())


def _checked_rig(path: Path) -> Path:
    from ringstar.games.saturn.rigfile import open_rig  # not needed for the start page

    open_rig(path)
    return path
