import pytest

from ringstar.models import next_game
from ringstar.models.household.model import Household
from ringstar.models.settings import Settings
from ringstar.models.shelf import Shelf


class Copy(Household):
    """One running copy of the app, less its window."""

    def __init__(self, home):
        self.shelf = Shelf(home / "games")
        self.settings = Settings(home / "settings.json")
        super().__init__(self.settings, self.shelf, home / "results.json")

    def play(self, record):
        document = next_game.begin(self.shelf, record)
        document.close()
        self.results.refresh()
        return document

    def scores(self, kind="ludo"):
        self.reload()
        return {row.person.name: tuple(row.scores[kind]) for row in self.standings}


@pytest.fixture
def start(qapp, own_folders, inline_workers):
    return lambda: Copy(own_folders)


@pytest.fixture
def home(start):
    return start()
