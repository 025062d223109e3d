"""A data folder as commit a686538 left it.

There, Idaa and Idq were renamed Ida, and Exa and Åsmund were forgotten. Another Exa played later.
"""

import json
import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from ringstar.core.seats import Colour
from ringstar.models.household.roster import Person
from ringstar.models.ludo.rule_sets import RuleSets
from tests.household_games import OLD, RED_WINS, files_with, moves
from tests.support import written

SAMPLE = OLD / "a686538"
LUDO = {"Ida": (2, 3), "Exa": (1, 1), "Liv": (0, 0), "Bo": (1, 3)}  # as that release showed them
SATURN = {"Ida": (0, 1), "Exa": (0, 0), "Liv": (1, 1), "Bo": (0, 0)}


@pytest.fixture(params=["as left", "copied"])
def folder(request, own_folders):
    shutil.copytree(SAMPLE / "home", own_folders, copy_function=shutil.copyfile)
    if request.param == "as left":  # Git keeps no file times
        games = json.loads((own_folders / "results.json").read_bytes())["games"]
        times = {game["autosave"][:8]: game["played_at"] for game in games}
        times |= {"20260313": 1773428546, "20260315": 1773601387, "20260331": 1774983829}
        for path in own_folders.rglob("*.ringstar"):
            os.utime(path, (times[path.name[:8]],) * 2)
    return own_folders


def check(home, folder):
    assert (home.scores("ludo"), home.scores("saturn")) == (LUDO, SATURN)
    assert home.known == [
        Person("Ida", Colour.RED, {"saturn": "feel"}),
        Person("Exa", Colour.YELLOW),
        Person("Bo", Colour.GREEN),
        Person("Liv", Colour.BLUE, {"saturn": "guide"}),
    ]
    names = [[player.name for player in game.players] for game in home.unfinished()]
    assert names == [["Ida", "Exa"], ["", "Bo"], ["Ida", ""]]
    assert files_with(folder, "smund") == []
    assert [name[:8] for name in files_with(folder / "games", "Exa")] == ["20260329", "20260331"]


def test_everyone_keeps_what_they_had_and_the_forgotten_are_gone(folder, start):
    check(start(), folder)
    assert moves(folder) == moves(SAMPLE / "home")
    assert RuleSets(start().settings).kept_as("Sundays").rules.counters == 2
    for name in ("settings.json", "results.json"):
        (folder / name).unlink()
    assert start().scores() == LUDO | {"Ida": (1, 2), "Bo": (1, 2)}  # less one with no autosave


class Killed(BaseException):
    pass


@pytest.mark.slow
def test_it_may_be_killed_before_any_write(folder, start, monkeypatch, tmp_path, qtbot):
    untouched, real_replace = shutil.copytree(folder, tmp_path / "untouched"), Path.replace
    for allowed in count():
        writes = count()

        def replace(path, target, allowed=allowed, writes=writes):
            if next(writes) >= allowed:
                raise Killed
            return real_replace(path, target)

        shutil.rmtree(folder)
        shutil.copytree(untouched, folder)
        with monkeypatch.context() as patch, qtbot.captureExceptions(), suppress(Killed):
            patch.setattr(Path, "replace", replace)
            start().reload()
        if next(writes) <= allowed:
            break
        check(start(), folder)
    assert allowed > 15


def test_a_file_saved_before_the_renamings_finds_its_people(folder, start):
    home = start()
    for _ in range(2):
        game = home.open(SAMPLE / "saved.ringstar")
        assert game.names == ["Ida", ""]
        game.play(RED_WINS).close()
    assert home.scores() == LUDO | {"Ida": (4, 5)}
    assert (len(home.unfinished()), files_with(folder, "smund")) == (2, [])


def test_a_renaming_is_read_leniently_or_else_kept_and_told(folder, start):
    fields = json.loads((folder / "settings.json").read_bytes())
    typed = [
        {"OLD": each["old"], "New": each["new"], "at": str(each["at"])}
        for each in fields["renamings"]
    ]
    nonsense = {"old": "Bo", "new": "Bob", "at": "noon"}
    written(folder / "settings.json", fields | {"renamings": [*typed, nonsense]})
    home = start()
    assert list(home.settings.unreadable) == [
        'renamings[4]: at must be a finite number, not "noon"'
    ]
    check(home, folder)
    assert json.loads((folder / "settings.json").read_bytes())["renamings"] == [nonsense]


def test_it_waits_while_the_settings_are_out_of_reach(folder, start):
    settings = folder / "settings.json"
    kept = settings.rename(folder / "kept")
    settings.mkdir()
    start().reload()
    settings.rmdir()
    kept.rename(settings)
    check(start(), folder)
