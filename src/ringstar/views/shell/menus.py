"""The window's actions, with the shortcuts and icons that a form cannot give them."""

from collections.abc import Sequence

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar

from ringstar.views.common.forms import Form
from ringstar.views.common.icons import icon
from ringstar.views.shell.catalogue import LISTINGS

_Key = QKeySequence.StandardKey


class Menus:
    """The menu bar's actions, which the window and the open page connect to."""

    def __init__(self, form: Form) -> None:
        def action(name: str, standard: _Key | None = None) -> QAction:
            found = form.child(QAction, name)
            if standard:
                # The platform's own keys, after the form's, which work everywhere.
                keys = found.shortcuts()
                found.setShortcuts(
                    keys + [k for k in QKeySequence.keyBindings(standard) if k not in keys]
                )
            return found

        self.new = action("newGame", _Key.New)
        self.workshop = action("openWorkshop")
        self.puzzles = action("openPuzzles")
        self.results = action("showResults")
        self.open = action("openGame", _Key.Open)
        self.save = action("save", _Key.Save)
        self.save_as = action("saveAs", _Key.SaveAs)
        self.games = action("games")
        self.quit = action("quit", _Key.Quit)
        self.undo = action("undo", _Key.Undo)
        self.redo = action("redo", _Key.Redo)
        self.players = action("players")
        self.review = action("reviewGame")
        self.full_screen = action("fullScreen", _Key.FullScreen)
        self.rules = action("showRules", _Key.HelpContents)
        self.about = action("about")
        self.new_by_kind: dict[str, QAction] = {}
        """Shortcuts that are in no menu."""
        self.lessons: dict[str, QAction] = {}
        help_menu, bar = form.child(QMenu, "helpMenu"), form.child(QMenuBar, "menuBar")
        bar.window().addAction(self.undo)  # it is a button of the page, and in no menu
        for number, (kind, listing) in enumerate(LISTINGS.items(), start=1):
            self.new_by_kind[kind] = QAction(bar, shortcut=QKeySequence(f"Ctrl+{number}"))
            bar.window().addAction(self.new_by_kind[kind])
            if listing.lesson:
                self.lessons[kind] = QAction(listing.lesson(), help_menu)
                help_menu.insertAction(self.about, self.lessons[kind])
        self.recent = form.child(QMenu, "recentMenu")
        self.finished = form.child(QMenu, "finishedMenu")
        self.settings = form.child(QMenu, "settingsMenu")
        self._play = form.child(QMenu, "playMenu")
        self._page_actions: Sequence[QAction] = ()

        self.undo.setIcon(icon("undo"))
        self.reset()

    def keep_keys(self, window: QMainWindow) -> None:
        """A hidden menu bar's shortcuts are dead, unless the window has the actions too."""
        for menu in window.menuBar().findChildren(QMenu):
            window.addActions([action for action in menu.actions() if action.shortcuts()])

    def reset(self) -> None:
        """As they are with nothing open."""
        for action in (self.save, self.save_as, self.players, self.review, self.undo, self.redo):
            action.setEnabled(False)
        self.review.setChecked(False)
        self.show_page_actions([])

    def show_history(self, can_undo: bool, can_redo: bool) -> None:
        self.undo.setEnabled(can_undo)
        self.redo.setEnabled(can_redo)

    def show_page_actions(self, actions: Sequence[QAction]) -> None:
        for action in self._page_actions:
            self._play.removeAction(action)
        self._page_actions = actions
        self._play.addActions(actions)
