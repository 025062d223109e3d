import errno
import json
import shutil
from pathlib import Path

import pytest

from ringstar.core import jsonfile
from ringstar.models import store
from ringstar.models.failures import Trouble
from ringstar.models.settings import SEATING, VOLUME
from tests.household_games import RED_WINS, last_lap
from tests.support import DATA, written


@pytest.fixture
def file(own_folders):
    own_folders.mkdir()
    return shutil.copyfile(DATA / "formats" / "results-v1.json", own_folders / "results.json")


def test_the_sample_opens_whole(file, start):
    home = start()
    assert home.scores("ludo") == {"Åse": (1, 1), "Bo": (0, 1)}
    assert home.scores("saturn") == {"Åse": (1, 1), "Bo": (1, 1)}


def test_the_samples_of_version_2_open_whole(start, own_folders):
    own_folders.mkdir()
    for name in ("people", "results", "settings"):
        shutil.copyfile(DATA / "formats" / f"{name}-v2.json", own_folders / f"{name}.json")
    home = start()
    assert (home.scores("ludo"), home.results.is_deleted("0b77d1e4c2f0")) == (
        {"Åse": (1, 1), "Bo": (0, 1)},
        True,
    )
    match, ludo = home.games
    assert (ludo.places, ludo.variant) == ({"red": 1, "blue": 2, "green": 3}, ("quick",))
    assert (ludo.feats["red"], match.places, match.winners) == ({"captures": 2}, {}, ("green",))
    assert (home.person("Åse").picture, home.person("Åse").help) == ("fox", {"saturn": "gauge"})
    assert (home.settings.get(SEATING), home.settings.get(VOLUME)) == ("round", 50)


def test_a_newer_one_is_left_as_it_is(file, start):
    before = written(file, {"format": "ringstar-results", "version": 99}).read_bytes()
    home = start()
    home.play(last_lap(RED_WINS))
    assert home.scores()["Ida"] == (1, 1)
    assert ([*home.results.store.troubles], file.read_bytes()) == ([Trouble.NEWER], before)


def test_a_damaged_one_is_set_aside_and_rebuilt_from_the_games(file, start):
    start().play(last_lap(RED_WINS))
    file.write_bytes(b'{"format": "ringstar-res')
    assert start().scores()["Ida"] == (1, 1)
    assert Path(f"{file}.damaged-1").read_bytes() == b'{"format": "ringstar-res'


def test_one_that_is_out_of_reach_for_a_while_loses_nothing(file, start, monkeypatch):
    real_open = Path.open

    def busy_open(path, *rest, **options):
        if path == file:
            raise OSError(errno.EIO, "Input/output error")
        return real_open(path, *rest, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", busy_open)
        home = start()
        home.play(last_lap(RED_WINS))
    assert home.scores() == start().scores() == {"Åse": (1, 1), "Ida": (1, 1), "Bo": (0, 2)}
    assert not list(file.parent.glob("*.damaged-*"))


def test_a_broken_entry_spoils_no_other_and_is_kept_and_told(file, start):
    fields, broken = json.loads(file.read_bytes()), [7, {"autosave": "x", "game": "chess"}]
    written(file, fields | {"games": [*broken, *fields["games"]]})
    home = start()
    assert home.scores() == {"Åse": (1, 1), "Bo": (0, 1)}
    home.play(last_lap(RED_WINS))
    assert json.loads(file.read_bytes())["games"][:2] == broken
    assert (
        'games[1]: game must be one of saturn, ludo, not "chess"' in home.results.store.unreadable
    )


def test_a_result_that_cannot_be_read_is_had_again_from_its_game_and_kept(home, start, own_folders):
    home.play(last_lap(RED_WINS))
    fields = json.loads((file := own_folders / "results.json").read_bytes())
    fields["results"][0]["winners"] = ["rød"]
    written(file, fields)
    assert start().scores() == start().scores() == {"Ida": (1, 1), "Bo": (0, 1)}
    assert json.loads(file.read_bytes())["results"][:-1] == fields["results"]


def test_the_history_has_no_limit_of_size(home, start, own_folders, monkeypatch):
    for _ in range(4):
        home.play(last_lap(RED_WINS))
    monkeypatch.setattr(jsonfile, "MAX_BYTES", (own_folders / "results.json").stat().st_size - 1)
    start().play(last_lap(RED_WINS))
    shutil.rmtree(own_folders / "games")
    assert start().scores()["Ida"] == (5, 5)


def test_a_result_that_could_not_be_written_is_written_once_it_can_be(
    file, start, qtbot, monkeypatch
):
    monkeypatch.setattr(store, "_RETRY_MS", 1)
    home = start()
    file.chmod(0o444)
    home.play(last_lap(RED_WINS)).path.unlink()
    assert "Ida" not in file.read_text("utf-8")
    with qtbot.waitSignal(home.results.store.troubled, check_params_cb=lambda *told: not told[2]):
        file.chmod(0o644)
    assert start().scores()["Ida"] == (1, 1)


def test_a_game_in_capitals_counts(file, start):
    shutil.copyfile(DATA / "faults" / "results-value-case.json", file)
    assert start().scores() == {"Idaa": (1, 1), "Bo": (1, 2), "Liv": (0, 1)}


def test_deleting_the_folder_during_a_game_loses_no_result(home, start, own_folders):
    home.play(last_lap(RED_WINS))
    game = home.begin(last_lap())
    shutil.rmtree(own_folders)
    game.play(["throw 1"])
    assert start().scores() == {"Ida": (1, 1), "Bo": (0, 1)}
