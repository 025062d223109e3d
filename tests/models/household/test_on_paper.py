"""Whatever a family does, the tally is the one that it would have kept on paper."""

import os
import random
import time
from collections import Counter
from dataclasses import replace
from datetime import datetime

import pytest

from ringstar.models import shelf
from tests.household_games import GREEN_WINS, RED_WINS, files_with, last_lap, seats

ENDINGS = {0: RED_WINS, 1: GREEN_WINS, None: []}


class Paper:
    def __init__(self):
        self.people = {}  # name: who
        self.lines = {}  # autosave, in the order begun: (seed, the two who play, the winner's seat)

    def who(self, name):
        return self.people.setdefault(name, object())

    def rename(self, old, new):
        was = self.people.pop(old)
        now = self.people.setdefault(new, was)
        for line, (seed, pair, winner) in self.lines.items():
            self.lines[line] = (seed, tuple(now if p is was else p for p in pair), winner)

    def scores(self):
        counted = {}
        for seed, pair, winner in self.lines.values():
            if winner is not None:
                counted.setdefault((seed, pair), pair[winner])
        wins = Counter(counted.values())
        games = Counter(who for _, pair in counted for who in set(pair))
        return {name: (wins[who], games[who]) for name, who in self.people.items() if games[who]}


class Family:
    def __init__(self, start, folder, draw):
        self.start, self.folder, self.draw = start, folder, draw
        self.paper, self.windows, self.saved = Paper(), [start(), start()], []
        self.clock = 1.8e9

    def note(self, document, like, winner):
        self.paper.lines[document.autosave.name] = (*self.paper.lines[like][:2], winner)

    def some_line(self, home):
        line = self.draw.choice(list(self.paper.lines))
        return line, home.open(home.shelf.find(line))

    def new_game(self, home):
        """Few seeds, as if from set-up files."""
        names = self.draw.sample(["Idaa", "Ida", "Bodil", "Liva", "Åsmund"], 2)
        seed, winner = self.draw.randrange(1, 5), self.draw.choice(list(ENDINGS))
        document = home.play(last_lap(ENDINGS[winner], seed, seats(red=names[0], green=names[1])))
        self.paper.lines[document.autosave.name] = (seed, tuple(map(self.paper.who, names)), winner)

    def finish_or_undo(self, home):
        (line, document), winner = self.some_line(home), self.draw.choice(list(ENDINGS))
        self.note(home.go_on(document, last_lap(ENDINGS[winner])), line, winner)

    def play_on_from_a_review(self, home):
        (line, document), winner = self.some_line(home), self.draw.randrange(2)
        document.close()
        branch = replace(document.record, history=last_lap(ENDINGS[winner]).history)
        self.note(home.play(branch), line, winner)

    def save(self, home):
        line, document = self.some_line(home)
        self.saved.append((line, self.folder.parent / f"{len(self.saved)}.ringstar"))
        document.save_as(self.saved[-1][1])
        document.close()

    def finish_from_a_file(self, home):
        if self.saved:
            (line, file), winner = self.draw.choice(self.saved), self.draw.randrange(2)
            self.note(home.go_on(home.open(file), last_lap(ENDINGS[winner])), line, winner)

    def rename_or_join(self, home):
        home.reload()
        if self.paper.people:
            old, new = (
                self.draw.choice(sorted(self.paper.people)),
                self.draw.choice(["Ida", "Tomas", "Liva"]),
            )
            home.rename(home.person(old), new)
            self.paper.rename(old, new)

    def forget(self, home):
        home.reload()
        if self.paper.people:
            del self.paper.people[name := self.draw.choice(sorted(self.paper.people))]
            home.forget(person := home.person(name))
            formerly = {n for other in home.known for n in other.formerly}  # another's earlier name
            assert name in formerly or files_with(self.folder, f'"{person.name}"') == []

    def copy_the_folder(self, _):
        for path in sorted(self.folder.rglob("*.*")):
            os.utime(path, (self.draw.uniform(1e9, 2e9),) * 2)
        self.windows = [self.start(), self.start()]

    def set_the_clock(self, _):
        self.clock += self.draw.uniform(-1e6, 1e6)

    def lose_a_file_and_restart(self, _):
        (self.folder / self.draw.choice(["settings.json", "results.json"])).unlink(missing_ok=True)
        self.windows = [self.start(), self.start()]

    ACTS = (
        *(new_game, new_game, finish_or_undo, play_on_from_a_review, save, finish_from_a_file),
        *(rename_or_join, forget, copy_the_folder, set_the_clock, lose_a_file_and_restart),
    )


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.slow) for n in range(4, 30))]
)
def test_the_tally_is_the_one_on_paper(start, own_folders, monkeypatch, seed):
    family = Family(start, own_folders, random.Random(seed))

    class Clock(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.fromtimestamp(family.clock, tz)

    monkeypatch.setattr(time, "time", lambda: family.clock)
    monkeypatch.setattr(shelf, "datetime", Clock)
    monkeypatch.setattr(os, "fsync", lambda _: None)
    for step, act in enumerate([Family.new_game, *family.draw.choices(Family.ACTS, k=50)]):
        act(family, family.draw.choice(family.windows))
        assert family.draw.choice(family.windows).scores() == family.paper.scores(), (step, act)
