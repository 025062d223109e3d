"""What the menus and the start page's buttons do, whichever page is open."""

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, Slot
from PySide6.QtWidgets import QWidget

from ringstar import __version__
from ringstar.core.game import Game
from ringstar.views.common import dialogs, theme
from ringstar.views.common.icons import app_icon
from ringstar.views.common.wording import translate
from ringstar.views.shell import catalogue

if TYPE_CHECKING:
    from ringstar.views.shell.window import MainWindow


class Commands(QObject):
    """Connects the actions that are always there. An `OpenPage` serves the rest."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._connect_menus()
        self._connect_start_page()

    def _connect_menus(self) -> None:
        window = self._window
        menus, files = window.menus, window.files
        menus.new.triggered.connect(self._on_new)
        for kind, action in menus.new_by_kind.items():
            action.triggered.connect(lambda _, kind=kind: window.new_game(kind))
        for kind, action in menus.lessons.items():
            action.triggered.connect(lambda _, kind=kind: self._show_lesson(kind))
        menus.workshop.triggered.connect(lambda: window.open_workshop())
        menus.puzzles.triggered.connect(lambda: window.open_puzzles())
        menus.results.triggered.connect(window.open_results)
        menus.open.triggered.connect(files.choose_and_open)
        menus.games.triggered.connect(window.go_to_start_page)
        menus.quit.triggered.connect(window.close)
        menus.full_screen.triggered.connect(self._on_full_screen)
        menus.rules.triggered.connect(self._on_rules)
        menus.about.triggered.connect(lambda: show_about(window))
        menus.recent.aboutToShow.connect(partial(files.fill_recent, menus.recent))
        menus.finished.aboutToShow.connect(
            lambda: files.fill_finished(menus.finished, window.household.as_listed)
        )

    def _connect_start_page(self) -> None:
        window = self._window
        page, menus = window.start_page, window.menus
        page.game_chosen.connect(window.new_game)
        page.continue_requested.connect(window.continue_game)
        page.removal_requested.connect(window.files.confirm_removal)
        page.open_requested.connect(menus.open.trigger)
        page.puzzles_requested.connect(menus.puzzles.trigger)
        page.results_requested.connect(menus.results.trigger)
        page.rules_requested.connect(menus.rules.trigger)
        page.workshop_requested.connect(menus.workshop.trigger)

    @property
    def _game(self) -> Game[Any, Any] | None:
        document = self._window.document
        return document.record.game if document else None

    @Slot()
    def _on_new(self) -> None:
        """Of the kind that is open, or else that was played last."""
        self._window.new_game(self._game.kind if self._game else self._window.files.last_kind())

    def _show_lesson(self, kind: str) -> None:
        if lesson := catalogue.views(kind).lesson:
            window = self._window
            dialogs.present(lesson(window.settings, window.menus.puzzles, window))

    @Slot()
    def _on_rules(self) -> None:
        from ringstar.views.shell.rules_dialog import RulesDialog  # not needed for the start page

        dialogs.present(RulesDialog(self._game, self._window))

    @Slot()
    def _on_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)


def show_about(parent: QWidget) -> None:
    text = translate(
        "About",
        "Saturn and Ludo for people who share one screen. Free software under the MIT licence,"
        " made with Qt (LGPL 3).\n\nSaturn is after the wooden game by Michael Sohre and"
        " Werner Falkhof. Ringstar is unofficial, and its rig is its own.",
    )
    box = dialogs.tell(parent, f"Ringstar {__version__}", text)
    box.setIconPixmap(app_icon().pixmap(theme.em(6), theme.em(6)))
