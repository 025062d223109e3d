from dataclasses import replace

import pytest

from ringstar.models import next_game
from ringstar.models.document import Document
from ringstar.models.game_model import GameModel
from ringstar.models.household.model import Household
from ringstar.models.household.scorekeeper import Scorekeeper
from ringstar.models.settings import Settings
from ringstar.models.shelf import Shelf
from tests.support import played_out


class ByHand(GameModel):
    """Any game, in which nothing plays by itself and nothing is shown."""

    def __init__(self, record):
        super().__init__(record)
        self.set_paused(True)

    def act(self, action):
        self._store(replace(self.record, history=self.record.history.after(action)))


class Open(Scorekeeper):
    """An open game, less its page."""

    def __init__(self, document, home):
        super().__init__(document, home, ByHand)

    @property
    def record(self):
        return self.model.record

    @property
    def path(self):
        return self.household.shelf.find(self.document.name)

    @property
    def names(self):
        return [player.name for player in self.record.players]

    def play(self, actions):
        for action in actions:
            self.model.act(self.record.game.read_action(str(action).split()))
        return self

    def finish(self, until=lambda _: True):
        """At random, in a way that `until` accepts."""
        endings = (played_out(self.record, seed) for seed in range(500))
        steps = next(filter(until, endings)).history.steps
        return self.play(step.action for step in steps[self.record.history.position :])

    def undo(self, to=0):
        self.model.go_to(to)
        return self

    def close(self):
        assert self.document.make_safe()
        self.model.close()
        self.document.close()
        return self

    def branch(self, position=0):
        """Play on from that step of its review."""
        history = self.record.history.at(position)
        return self._follow(replace(self.record, history=replace(history, steps=history.in_force)))

    def next(self):
        """The rematch, or the match's next game."""
        return self._follow(self.model.rematch())

    def _follow(self, record):
        home = self.close().household
        return Open(next_game.follow(home.shelf, self.document, record), home)


class Copy(Household):
    """One running copy of the app, less its window."""

    def __init__(self, home):
        self.shelf = Shelf(home / "games")
        self.settings = Settings(home / "settings.json")
        super().__init__(self.settings, self.shelf, home / "results.json")

    def begin(self, record):
        return Open(next_game.begin(self.shelf, record), self)

    def play(self, record):
        return self.begin(record).close()

    def open(self, path):
        on_shelf = self.shelf.folder in path.parents
        return Open(
            (Document.from_shelf if on_shelf else Document.from_file)(self.shelf, path), self
        )

    def scores(self, kind="ludo"):
        """Each person's wins and games."""
        self.reload()
        games = [game for game in self.games if game.kind == kind]
        return {
            p.name: (sum(p.id in g.won_by for g in games), sum(p.id in g.people for g in games))
            for p in self.known
            if any(p.id in game.people for game in self.games)
        }


@pytest.fixture
def start(qapp, own_folders, inline_workers):
    return lambda: Copy(own_folders)


@pytest.fixture
def home(start):
    return start()
