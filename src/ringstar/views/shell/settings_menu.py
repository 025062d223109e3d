"""Menu entries that show and change settings."""

import sys
from collections.abc import Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from ringstar.models import settings as known
from ringstar.models.playback import Speed
from ringstar.models.settings import AUTO_THROW, Appearance, Language, Settings
from ringstar.models.store import Key
from ringstar.views.common.sound import Sound
from ringstar.views.shell.language import NATIVE_NAMES

_Value = TypeVar("_Value")


class SettingsMenu(QObject):
    """Fills the Settings menu, and keeps its ticks in step with the settings."""

    volume_chosen = Signal(Sound)
    """With a sound to judge it by."""

    def __init__(self, menu: QMenu, settings: Settings) -> None:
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
        volume.triggered.connect(lambda: self.volume_chosen.emit(Sound.DIE))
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
