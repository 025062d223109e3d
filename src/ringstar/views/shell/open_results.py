"""The open Results page."""

from PySide6.QtCore import QObject

from ringstar.models.household.model import Household
from ringstar.views.shell.menus import Menus
from ringstar.views.shell.open_page import OpenPage
from ringstar.views.shell.results_page import ResultsPage


class OpenResults(OpenPage):
    """The results as the window's open page."""

    def __init__(self, household: Household, menus: Menus, parent: QObject) -> None:
        super().__init__(menus, parent)
        self._household = household
        self.page = page = ResultsPage(household)
        page.done.connect(menus.games.trigger)

    @property
    def title(self) -> str:
        return self.tr("Results")

    def begin(self) -> None:
        self._household.reload()
