"""The open workshop."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.rig import Rig
from ringstar.models.settings import Settings
from ringstar.models.table import AnyTable
from ringstar.models.workshop.model import WorkshopModel
from ringstar.models.workshop.report import ReportModel
from ringstar.views.common.game_views import GameOptions
from ringstar.views.common.sound import Sound
from ringstar.views.saturn.options import SaturnOptions
from ringstar.views.saturn.workshop.page import WorkshopPage
from ringstar.views.shell.menus import Menus
from ringstar.views.shell.open_page import OpenPage


class WorkshopModels(QObject):
    """The window keeps them, so that undo and reports outlive the workshop's page."""

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.model = WorkshopModel(settings, self)
        self.reports = ReportModel(self.model, self)


class OpenWorkshop(OpenPage):
    """The workshop as the window's open page, which serves the menus and begins a game."""

    saved = Signal(Path)

    page: WorkshopPage

    def __init__(
        self,
        models: WorkshopModels,
        new_saturn: Callable[[], GameOptions],
        menus: Menus,
        parent: QObject,
    ) -> None:
        super().__init__(menus, parent)
        self._new_saturn = new_saturn
        self.page = page = WorkshopPage(models.model, models.reports)
        page.setWindowTitle(self.tr("Balance workshop"))
        models.model.saved.connect(self.saved)
        self._connections.append(
            models.model.weights.clicked.connect(lambda: self.sounded.emit(Sound.CLICK))
        )
        page.play_requested.connect(self._play)
        self._connections.append(models.model.history_changed.connect(menus.show_history))
        page.add_tool(menus.undo)
        self.menu_actions = page.menu_actions
        self._serve(menus.undo, models.model.undo)
        self._serve(menus.redo, models.model.redo)
        self._serve(menus.save, page.files.save)
        self._serve(menus.save_as, page.files.save_as)

    def begin(self) -> None:
        self.page.begin()

    def try_out(self, table: AnyTable, back: Callable[[], object]) -> None:
        """A game's rig with its balls, and a button that leads `back` to the game."""
        assert isinstance(table.game, Saturn)
        action = self.page.add_action(self.tr("Back to the game"), "", back, "previous")
        action.setIconText(self.tr("Back"))
        self.page.add_tool(action)
        self.page.files.start_from(table.game.rig, table.state.load)

    def close(self) -> None:
        self.page.finish()
        super().close()

    @Slot(Rig)
    def _play(self, rig: Rig) -> None:
        options = self._new_saturn()
        assert isinstance(options, SaturnOptions)
        options.use_rig(rig)
