"""What can be switched on beside the game: coaching, and a real die. All of it starts off."""

from functools import partial

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from ringstar.models.ludo.coach import Aid
from ringstar.models.ludo.preferences import AIDS
from ringstar.models.ludo_settings import REAL_DIE
from ringstar.models.settings import Setting, Settings
from ringstar.views.common.icons import icon


class Extras(QObject):
    """The Hint action and the Extras menu, whose switches show and change the settings."""

    def __init__(self, settings: Settings, page: QWidget) -> None:
        super().__init__(page)
        self._settings = settings
        self.hint = QAction(icon("hint"), self.tr("Hint"), self, enabled=False)
        self.hint.setShortcut(QKeySequence(self.tr("H", "the key for a hint")))
        self.hint.setAutoRepeat(False)
        self.hint.setToolTip(self.tr("Rank the moves by their chance of winning (H)"))
        self.switches = {
            setting: QAction(text, self, checkable=True)
            for setting, text in (
                (AIDS[Aid.HINTS], self.tr("Hint at every choice")),
                (AIDS[Aid.DANGER], self.tr("Show the danger of capture")),
                (AIDS[Aid.CHANCES], self.tr("Show the chance of winning")),
                (AIDS[Aid.DICE], self.tr("Count the throws")),
                (REAL_DIE, self.tr("Use a real die")),
            )
        }
        menu = QMenu(page)
        for setting, switch in self.switches.items():
            switch.triggered.connect(partial(self._toggle, setting))
            menu.addAction(switch)
        menu.insertSeparator(self.switches[REAL_DIE])
        self.menu = QAction(icon("chart"), self.tr("Extras"), self)
        self.menu.setMenu(menu)
        self.menu.setToolTip(self.tr("Coaching, dice counts, and play with a real die"))
        settings.changed.connect(self._refresh)
        self._refresh()

    def _toggle(self, setting: Setting[bool], checked: bool = False) -> None:
        self._settings.set(setting, self.switches[setting].isChecked())

    @Slot()
    def _refresh(self) -> None:
        for setting, switch in self.switches.items():
            switch.setChecked(self._settings.get(setting))
