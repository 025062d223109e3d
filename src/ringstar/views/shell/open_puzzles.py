"""The open puzzles: the chooser, or the one that is being played."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtWidgets import QStackedWidget

from ringstar.games.saturn.puzzles.puzzle import Puzzle
from ringstar.models.saturn.puzzle_book import PuzzleBook, stars_store
from ringstar.models.settings import Settings
from ringstar.views.saturn.cues import SaturnCues
from ringstar.views.saturn.puzzles import words
from ringstar.views.saturn.puzzles.chooser import Chooser
from ringstar.views.saturn.puzzles.page import PuzzlePage
from ringstar.views.shell.menus import Menus
from ringstar.views.shell.notice_bar import NoticeBar
from ringstar.views.shell.open_page import OpenPage


class OpenPuzzles(OpenPage):
    """The puzzles as the window's open page. It has no document, so Results never hear of it."""

    page: QStackedWidget
    puzzle_id: str
    fills_screen = True

    def __init__(
        self, puzzle_id: str, settings: Settings, notices: NoticeBar, menus: Menus, parent: QObject
    ) -> None:
        super().__init__(menus, parent)
        self.puzzle_id, self._settings = puzzle_id, settings
        if (book := parent.findChild(PuzzleBook)) is None:  # the window's first visit
            book = PuzzleBook(stars_store(settings), parent)
            notices.watch(book.store)
        self.book = book
        book.catch_up()
        self.page = QStackedWidget()
        self.chooser = Chooser(book, self.page)
        self.page.addWidget(self.chooser)
        self.playing: PuzzlePage | None = None
        self.chooser.chosen.connect(self.play)
        self.chooser.left.connect(menus.games.trigger)
        self._serve(menus.undo, lambda: self.playing and self.playing.model.undo())
        if book.unreadable:
            notices.tell_of_puzzle(book.unreadable[0])

    def begin(self) -> None:
        self.play(self.book.find(self.puzzle_id))

    def close(self) -> None:
        if self.playing:
            self.playing.model.close()
        super().close()

    @Slot(Puzzle)
    def play(self, puzzle: Puzzle | None) -> None:
        """With None, show the chooser."""
        if old := self.playing:
            old.model.close()
            self.page.removeWidget(old)
            old.deleteLater()
        self.playing = self._build(puzzle) if puzzle else None
        self.puzzle_id = puzzle.id if puzzle else ""
        self._menus.show_history(False, False)
        self._menus.show_page_actions(self.playing.menu_actions if self.playing else [])
        shown = self.playing or self.chooser
        self.page.setCurrentWidget(shown)
        shown.setFocus()
        title = words.puzzle_name(self.book.number(puzzle)) if puzzle else self.tr("Puzzles")
        self.page.setWindowTitle(title)
        if self.playing:
            self.playing.model.begin()

    def _build(self, puzzle: Puzzle) -> PuzzlePage:
        model, following = self.book.open(puzzle), self.book.after(puzzle)
        number = self.book.number(puzzle)
        page = PuzzlePage(model, number, self._menus.undo, last=following is None)
        page.offer_table_mode(self._settings, self._menus.full_screen)
        page.next_requested.connect(lambda: self.play(following))
        page.puzzles_requested.connect(lambda: self.play(None))
        model.table_changed.connect(lambda table: self._menus.show_history(table.can_undo, False))
        SaturnCues(model).sounded.connect(self.sounded)
        self.page.addWidget(page)
        return page
