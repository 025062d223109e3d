"""The window's actions, with what a form cannot give them, and the Settings menu."""

import sys
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from ringstar.models import settings as known
from ringstar.models.playback import Speed
from ringstar.models.settings import AUTO_THROW, Appearance, Language, Settings
from ringstar.models.store import Key
from ringstar.views.common.forms import Form
from ringstar.views.common.icons import icon
from ringstar.views.common.sound import Sound, Speaker
from ringstar.views.shell.catalogue import LISTINGS
from ringstar.views.shell.language import NATIVE_NAMES

_Key = QKeySequence.StandardKey
_Value = TypeVar("_Value")


class Menus:
    """The menu bar's actions, which the window and the open page connect to."""

    def __init__(self, form: Form, settings: Settings, speaker: Speaker) -> None:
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
        SettingsMenu(form.child(QMenu, "settingsMenu"), settings, speaker)
        self._play = form.child(QMenu, "playMenu")
        self._page_actions: Sequence[QAction] = ()

        self.undo.setIcon(icon("undo"))
        self.reset()
        # A hidden menu bar's shortcuts are dead, unless the window has the actions too.
        for menu in bar.findChildren(QMenu):
            bar.window().addActions([each for each in menu.actions() if each.shortcuts()])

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


class SettingsMenu(QObject):
    """Fills the Settings menu, and keeps its ticks in step with the settings."""

    def __init__(self, menu: QMenu, settings: Settings, speaker: Speaker) -> None:
        super().__init__(menu)
        self._menu, self._settings = menu, settings
        self._shown: list[tuple[QAction, Key[Any], object]] = []
        speeds = {
            Speed.SLOW: self.tr("&Slow"),
            Speed.NORMAL: self.tr("&Normal"),
            Speed.FAST: self.tr("&Fast"),
            Speed.NONE: self.tr("No &animation"),
        }
        self._add_choice(self.tr("Animation &speed"), known.SPEED, speeds)
        self._add_switch(self.tr("&Reduce motion"), known.REDUCED_MOTION)
        self._add_switch(self.tr("&Play forced moves in Ludo"), known.AUTOPLAY)
        self._add_switch(self.tr("&Throw the die for people in Ludo"), AUTO_THROW)
        menu.addSeparator()
        mute = self._add_switch(self.tr("&Mute"), known.MUTED)
        # Qt reads Ctrl as Cmd on macOS, where Cmd+M minimises the window.
        mute.setShortcut("Ctrl+Shift+M" if sys.platform == "darwin" else "Ctrl+M")
        volumes = {
            25: self.tr("&Faint"),
            50: self.tr("&Quiet"),
            75: self.tr("&Normal"),
            100: self.tr("&Loud"),
        }
        volume = self._add_choice(self.tr("&Volume"), known.VOLUME, volumes)
        volume.triggered.connect(lambda: speaker.play(Sound.DIE))  # to judge it by
        menu.addSeparator()
        appearances = {
            Appearance.SYSTEM: self.tr("As the &system"),
            Appearance.LIGHT: self.tr("&Light"),
            Appearance.DARK: self.tr("&Dark"),
        }
        self._add_choice(self.tr("&Appearance"), known.APPEARANCE, appearances)
        languages = {Language.SYSTEM: self.tr("As the &system"), **NATIVE_NAMES}
        self._add_choice(self.tr("&Language"), known.LANGUAGE, languages)
        settings.changed.connect(self._refresh)
        self._refresh()

    def _add_switch(self, text: str, setting: Key[bool]) -> QAction:
        action = self._add(self._menu, text, setting, True)
        action.triggered.connect(lambda on: self._settings.set(setting, on))
        return action

    def _add_choice(self, title: str, setting: Key[_Value], texts: Mapping[_Value, str]) -> QMenu:
        menu = QMenu(title, self._menu)
        self._menu.addMenu(menu)
        group = QActionGroup(menu)
        for value, text in texts.items():
            action = group.addAction(self._add(menu, text, setting, value))
            action.triggered.connect(lambda _, value=value: self._settings.set(setting, value))
        return menu

    def _add(self, menu: QMenu, text: str, setting: Key[_Value], value: _Value) -> QAction:
        action = QAction(text, menu, checkable=True)
        menu.addAction(action)
        self._shown.append((action, setting, value))
        return action

    @Slot()
    def _refresh(self) -> None:
        for action, setting, value in self._shown:
            action.setChecked(self._settings.get(setting) == value)
