"""The main window: the start page, or the one game or workshop that is open."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Slot
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from ringstar import __version__
from ringstar.core.record import AnyRecord, Record
from ringstar.models import next_game
from ringstar.models.document import Document
from ringstar.models.settings import GEOMETRY, Settings
from ringstar.models.shelf import Shelf, ShelvedGame
from ringstar.views.common import dialogs, theme
from ringstar.views.common.forms import Form
from ringstar.views.common.icons import app_icon
from ringstar.views.common.sound import Speaker
from ringstar.views.common.wording import translate
from ringstar.views.shell import catalogue
from ringstar.views.shell.files import Files
from ringstar.views.shell.menus import Menus
from ringstar.views.shell.notice_bar import NoticeBar
from ringstar.views.shell.open_page import OpenPage, patiently
from ringstar.views.shell.start_page import StartPage
from ringstar.views.shell.styler import DESIGN_SIZE, Styler

# What the start page can do without is imported where it is used, to keep the launch quick.
if TYPE_CHECKING:
    from ringstar.models.household.model import Household
    from ringstar.views.shell.new_game_dialog import NewGameDialog
    from ringstar.views.shell.open_game import OpenGame
    from ringstar.views.shell.open_workshop import OpenWorkshop, WorkshopModels
    from ringstar.views.shell.results.page import Bookmark

_SMALLEST = QSize(720, 500)


class MainWindow(QMainWindow):
    """Shows the start page or one `OpenPage`, and asks before leaving one would lose work."""

    def __init__(self, settings: Settings, shelf: Shelf, results_file: Path | None = None) -> None:
        super().__init__()
        self.settings, self._shelf, self._results_file = settings, shelf, results_file
        self._painted = False
        self.open_page: OpenPage | None = None
        self._workshop: WorkshopModels | None = None
        self._size_to_screen()
        Styler(self, settings)  # first, so that no widget is styled twice
        form = Form(self, "main_window", NoticeBar, StartPage)
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self.notices = form.child(NoticeBar, "notices")
        self.start_page = form.child(StartPage, "startPage")
        self._pages = form.child(QStackedWidget, "pages")
        self.speaker = Speaker(settings, self)
        self.files = Files(self, shelf, settings)
        self.menus = Menus(form, settings, self.speaker)
        self._connect_menus()
        self.start_page.offer(self.menus)
        self.start_page.game_chosen.connect(self.new_game)
        self.start_page.continue_requested.connect(self.continue_game)
        self.start_page.removal_requested.connect(self.files.confirm_removal)
        self.files.opened.connect(self.open_document)
        self.files.rig_opened.connect(self.open_workshop)
        self.files.shelf_changed.connect(self._list_unfinished)
        shelf.troubled.connect(self.notices.tell)
        self.notices.watch(settings)
        self.start_page.show_unfinished(shelf.unfinished())
        self._show_page(self.start_page)

    @property
    def document(self) -> Document | None:
        return self.open_page.document if self.open_page else None

    @cached_property
    def household(self) -> "Household":
        from ringstar.models.household.model import Household

        household = Household(self.settings, self._shelf, self._results_file, self)
        for store in household.stores:
            self.notices.watch(store)
        household.changed.connect(self._list_unfinished)
        return household

    @Slot(str)
    def new_game(self, kind: str) -> "NewGameDialog":
        from ringstar.views.shell.new_game_dialog import NewGameDialog

        dialog = NewGameDialog(kind, self.settings, self.household, self)
        dialog.game_chosen.connect(self.play)
        dialog.workshop_requested.connect(self.open_workshop)
        return dialogs.present(dialog)

    @Slot(Record)
    def play(self, record: AnyRecord) -> None:
        """Begin a new game. The one that was open stays under Continue."""
        self._leave(lambda: self._open_game(next_game.begin(self._shelf, record)))

    @Slot(Document)
    def open_document(self, document: Document) -> None:
        self._leave(partial(self._open_game, document))

    @Slot(ShelvedGame)
    def continue_game(self, game: ShelvedGame) -> None:
        """A match between two games goes straight on to the next."""
        self.files.resume(game)
        if (last := self.document) and next_game.is_between_games(last.record):
            self._leave(lambda: self._open_game(next_game.go_on_with_match(self._shelf, last)))

    @Slot()
    @Slot(Path)
    def open_workshop(self, rig_file: Path | None = None) -> None:
        from ringstar.views.shell.open_workshop import OpenWorkshop

        if not isinstance(self.open_page, OpenWorkshop):
            self._leave(partial(self._open_workshop, rig_file))
        elif rig_file:
            self.open_page.page.files.open(rig_file)

    def open_puzzles(self, puzzle_id: str = "") -> None:
        """At that puzzle, or at the chooser."""
        from ringstar.views.shell.open_puzzles import OpenPuzzles

        needs = puzzle_id, self.settings, self.notices, self.menus, self
        self._leave(lambda: self._show_open_page(OpenPuzzles(*needs)))

    @Slot()
    def open_results(self, bookmark: "Bookmark | None" = None) -> None:
        from ringstar.views.shell.results.page import ResultsPage

        def go_on() -> None:
            results = OpenPage(self.menus, self)
            results.page = page = ResultsPage(self.household, bookmark, self)
            page.done.connect(self.go_to_start_page)
            page.review_requested.connect(lambda game: self._review(game, page.bookmark))
            self._show_open_page(results)

        self._leave(go_on)

    @Slot()
    def go_to_start_page(self) -> None:
        self._leave(self._show_start_page)

    def hand_over(self, successor: "MainWindow") -> None:
        """Close, and have another window go on with what was open."""
        from ringstar.views.shell.open_game import OpenGame
        from ringstar.views.shell.results.page import ResultsPage

        open_page, document = self.open_page, self.document
        paused = isinstance(open_page, OpenGame) and open_page.model.table.paused
        if document:
            document.setParent(successor)
        self._close_open_page()
        if self._workshop:
            self._workshop.setParent(successor)
            successor._workshop = self._workshop
        successor.restoreGeometry(self.saveGeometry())
        if document:
            successor._open_game(document, paused=paused)
        elif open_page and isinstance(open_page.page, ResultsPage):
            successor.open_results(open_page.page.bookmark)
        elif open_page and open_page.puzzle_id is not None:
            successor.open_puzzles(open_page.puzzle_id)
        elif open_page:
            successor.open_workshop()
        successor.show()
        self.close()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._finish_starting)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.files.accept_drag(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.open_dropped(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape comes here only if the page has nothing to close or put back."""
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self.menus.full_screen.trigger()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.WindowStateChange and self.centralWidget():
            self._follow_full_screen()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._endangered():
            event.ignore()
            self._leave(self.close)
            return
        self._close_open_page()
        self.settings.set(GEOMETRY, self.saveGeometry().toBase64().toStdString())

    def _connect_menus(self) -> None:
        """The actions that are always there. An `OpenPage` serves the rest."""
        menus, files = self.menus, self.files
        for kind, action in menus.new_by_kind.items():
            action.triggered.connect(lambda _, kind=kind: self.new_game(kind))
        for kind, action in menus.lessons.items():
            action.triggered.connect(lambda _, kind=kind: self._show_lesson(kind))
        menus.new.triggered.connect(self._on_new)
        menus.workshop.triggered.connect(lambda: self.open_workshop())
        menus.puzzles.triggered.connect(lambda: self.open_puzzles())
        menus.results.triggered.connect(self.open_results)
        menus.open.triggered.connect(files.choose_and_open)
        menus.games.triggered.connect(self.go_to_start_page)
        menus.quit.triggered.connect(self.close)
        menus.full_screen.triggered.connect(self._on_full_screen)
        menus.rules.triggered.connect(self._on_rules)
        menus.about.triggered.connect(self._on_about)
        menus.recent.aboutToShow.connect(partial(files.fill_recent, menus.recent))
        menus.finished.aboutToShow.connect(
            lambda: files.fill_finished(menus.finished, self.household.as_listed)
        )

    def _show_lesson(self, kind: str) -> None:
        if lesson := catalogue.views(kind).lesson:
            dialogs.present(lesson(self.settings, self.menus.puzzles, self))

    @Slot()
    def _on_new(self) -> None:
        """Of the kind that is open, or else that was played last."""
        self.new_game(self.document.record.game.kind if self.document else self.files.last_kind())

    @Slot()
    def _on_rules(self) -> None:
        from ringstar.views.shell.rules_dialog import RulesDialog

        dialogs.present(RulesDialog(self.document.record.game if self.document else None, self))

    @Slot()
    def _on_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    @Slot()
    def _on_about(self) -> None:
        text = translate(
            "About",
            "Saturn and Ludo for people who share one screen. Free software under the MIT licence,"
            " made with Qt (LGPL 3).\n\nSaturn is after the wooden game by Michael Sohre and"
            " Werner Falkhof. Ringstar is unofficial, and its rig is its own.",
        )
        box = dialogs.tell(self, f"Ringstar {__version__}", text)
        box.setIconPixmap(app_icon().pixmap(theme.em(6), theme.em(6)))

    def _finish_starting(self) -> None:
        """What can wait until the first page is drawn."""
        from ringstar.views.shell.manners import Manners

        Manners(self)
        patiently(lambda: self.household.reload())  # the first use may upgrade

    def _size_to_screen(self) -> None:
        screen = QGuiApplication.primaryScreen().availableGeometry()
        room = screen.size()
        self.setMinimumSize(_SMALLEST.boundedTo(room))
        stored = QByteArray.fromBase64(self.settings.get(GEOMETRY).encode(errors="replace"))
        if not self.restoreGeometry(stored):
            self.resize(DESIGN_SIZE.expandedTo(room * 0.66).boundedTo(room * 0.94))
            # Left to Qt 6.10.0 and Openbox, its title bar would be off the screen.
            self.setGeometry(self.rect().translated(screen.center() - self.rect().center()))

    def _open_game(self, document: Document, *, paused: bool = False) -> None:
        from ringstar.views.shell.open_game import OpenGame

        open_page = OpenGame(document, self.settings, self.household, self.menus, self.files, self)
        open_page.model.set_paused(paused)
        open_page.next_game_requested.connect(self._on_next_game)
        open_page.page.workshop_requested.connect(partial(self._try_in_workshop, open_page))
        document.file_changed.connect(self._show_title)
        document.autosaved.connect(self.notices.tell_of_autosave)
        self.notices.tell_of_autosave(document.failure)
        self._show_open_page(open_page)

    def _try_in_workshop(self, game: "OpenGame") -> None:
        """From a game, to which the workshop then has a way back."""
        if last := self.document:
            if last.autosave is None:  # and so there is nothing else to come back to
                last.setParent(self)
            table, back = game.model.table, partial(self._return_to_game, last)
            self._leave(lambda: self._open_workshop(None).try_out(table, back))

    def _return_to_game(self, closed: Document) -> None:
        if closed.autosave:
            self.files.reopen(closed.autosave)
        else:
            self.open_document(closed)

    def _open_workshop(self, rig_file: Path | None) -> "OpenWorkshop":
        from ringstar.views.shell.open_workshop import OpenWorkshop, WorkshopModels

        if self._workshop is None:
            self._workshop = WorkshopModels(self.settings, self)
        open_page = OpenWorkshop(
            self._workshop, lambda: self.new_game("saturn").options, self.menus, self
        )
        open_page.saved.connect(self.files.note_recent)
        self._show_open_page(open_page)
        if rig_file:
            open_page.page.files.open(rig_file)
        return open_page

    def _review(self, game: ShelvedGame, bookmark: "Bookmark") -> None:
        """From the results, to which the review's end leads back."""
        from ringstar.views.shell.open_game import OpenGame

        self.files.resume(game)
        if isinstance(self.open_page, OpenGame):
            self.open_page.review(then=partial(self.open_results, bookmark))

    def _leave(self, then: Callable[[], object]) -> None:
        """Close what is open and go on, asking first if that would lose anything."""

        def go_on() -> None:
            self._close_open_page()
            then()

        if document := self._endangered():
            self.files.rescue(document, go_on)
        else:
            go_on()

    def _endangered(self) -> Document | None:
        document = self.document
        return None if document is None or document.make_safe() else document

    def _close_open_page(self) -> None:
        if open_page := self.open_page:
            self.open_page = None
            if open_page.document:
                self.start_page.unfinished.just_left = open_page.document.autosave
            self._pages.removeWidget(open_page.page)
            open_page.close()
            self.notices.tell_of_autosave("")

    def _show_open_page(self, open_page: OpenPage) -> None:
        self.open_page = open_page
        open_page.page.windowTitleChanged.connect(self._show_title)
        open_page.sounded.connect(self.speaker.play)
        self._pages.addWidget(open_page.page)
        self._show_page(open_page.page)
        open_page.begin()

    def _show_start_page(self) -> None:
        self.household.reload()  # which lists the unfinished games
        self._show_page(self.start_page)

    def _show_page(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        page.setFocus()
        self.menus.games.setEnabled(page is not self.start_page)
        self.menus.show_page_actions(self.open_page.menu_actions if self.open_page else [])
        self._show_title()
        self._follow_full_screen()

    @Slot()
    def _follow_full_screen(self) -> None:
        full, open_page = self.isFullScreen(), self.open_page
        self.menus.full_screen.setChecked(full)
        self.menuBar().setHidden(bool(full and open_page and open_page.fills_screen))

    @Slot()
    def _list_unfinished(self) -> None:
        if self.open_page is None:
            self.start_page.show_unfinished(self.household.unfinished())

    @Slot()
    def _show_title(self) -> None:
        open_page = self.open_page
        name = open_page.page.windowTitle().replace("[*]", "[*][*]") if open_page else ""
        self.setWindowTitle(f"{name}[*] – Ringstar" if name else "Ringstar[*]")
        self.setWindowModified(bool(self.document and self.document.differs_from_file))

    @Slot(Record)
    def _on_next_game(self, record: AnyRecord) -> None:
        if last := self.document:
            self._leave(lambda: self._open_game(next_game.follow(self._shelf, last, record)))
