"""The open workshop."""

from PySide6.QtCore import QObject

from ringstar.models.settings import Settings
from ringstar.models.workshop.model import WorkshopModel
from ringstar.models.workshop.report import ReportModel
from ringstar.views.saturn.workshop.page import WorkshopPage
from ringstar.views.shell.menus import Menus
from ringstar.views.shell.open_page import OpenPage


class OpenWorkshop(OpenPage):
    """The workshop as the window's open page: builds its models, and serves the menus."""

    page: WorkshopPage

    def __init__(self, settings: Settings, menus: Menus, parent: QObject) -> None:
        super().__init__(menus, parent)
        # The settings own the models, so that undo and reports outlive this page and its window.
        model = settings.findChild(WorkshopModel) or WorkshopModel(settings, settings)
        reports = settings.findChild(ReportModel) or ReportModel(model, settings)
        self.page = page = WorkshopPage(model, reports)
        page.history_changed.connect(menus.show_history)
        for action in (menus.undo, menus.redo):
            page.add_tool(action)
        page.add_to_more([menus.rules, menus.games])
        self._serve(menus.undo, page.undo)
        self._serve(menus.redo, page.redo)
        self._serve(menus.save, page.save)
        self._serve(menus.save_as, page.save_as)

    @property
    def title(self) -> str:
        return self.tr("Balance workshop")

    def begin(self) -> None:
        self.page.begin()

    def close(self) -> None:
        self.page.finish()
        super().close()
