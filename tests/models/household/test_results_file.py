import errno
import json
import shutil
from pathlib import Path

import pytest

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


def test_a_newer_one_is_left_as_it_is(file, start):
    before = written(file, {"format": "ringstar-results", "version": 2}).read_bytes()
    home = start()
    home.play(last_lap(RED_WINS))
    assert home.scores()["Ida"] == (1, 1)
    assert (home.results.store.newer_file, file.read_bytes()) == (file, before)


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


def test_a_broken_entry_spoils_no_other(file, start):
    fields = json.loads(file.read_bytes())
    written(file, fields | {"games": [7, {"autosave": "x", "players": 1}, *fields["games"]]})
    assert start().scores() == {"Åse": (1, 1), "Bo": (0, 1)}
