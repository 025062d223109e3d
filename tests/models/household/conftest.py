from dataclasses import replace

import pytest

from ringstar.models.document import Document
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
        document = Document(self.shelf, record)
        self.update_names(document)
        document.store(document.record)
        document.close()
        self.results.refresh()
        return document

    def open(self, path):
        on_shelf = self.shelf.folder in path.parents
        document = (Document.from_shelf if on_shelf else Document.from_file)(self.shelf, path)
        self.update_names(document)
        return document

    def go_on(self, document, record):
        """To where `record` stands, with the document's own players."""
        before = document.record
        document.store(replace(before, history=record.history))
        self.note_play(before, document.record)
        document.close()
        return document

    def scores(self, kind="ludo"):
        self.reload()
        self.results.finish()
        return {
            row.person.name: tuple(row.scores[kind]) for row in self.standings if row.total.games
        }


@pytest.fixture
def start(qapp, own_folders, inline_workers):
    return lambda: Copy(own_folders)


@pytest.fixture
def home(start):
    return start()
