"""A data folder as commit 00ea7b7 left it. There, Idaa was renamed Ida and Exa was forgotten."""

import json
import shutil

import pytest

from ringstar.models import settings as keys
from ringstar.models.ludo.rule_sets import RuleSets
from ringstar.models.saturn.my_rigs import MyRigs
from ringstar.models.saturn.puzzle_book import FORMAT, PuzzleBook
from ringstar.models.store import Store
from tests.household_games import OLD, RED_WINS, last_lap, moves

SAMPLE = OLD / "00ea7b7" / "home"
GAMES = [  # as that release listed them, with the games that could be reviewed
    ("saturn", ("yellow",), 1798608550.8026354, [1]),
    ("saturn", ("green",), 1798608547.9758413, [1, 2]),
    ("ludo", ("green",), 1798608545.3548567, []),
    ("ludo", ("red",), 1798608543.4865315, [1]),
    ("ludo", ("green",), 1798608536.3848608, [1]),
]


@pytest.fixture(autouse=True)
def folder(own_folders):
    return shutil.copytree(SAMPLE, own_folders, copy_function=shutil.copyfile)


def test_games_and_results_are_whole_at_each_start(start, folder):
    for home in (start(), start()):
        assert home.scores("ludo") == {"Bo": (2, 2), "Liv": (0, 2), "Ida": (1, 2)}
        assert home.scores("saturn") == {"Bo": (1, 2), "Liv": (1, 1), "Ida": (0, 2)}
        listed = [(g.kind, g.winners, g.played_at, [*home.reviewable(g)]) for g in home.games]
        assert listed == GAMES
        assert [game.kind for game in home.unfinished()] == ["ludo", "saturn"]
        assert [store.unreadable for store in (home.settings, *home.stores)] == [{}] * 3
    assert moves(folder) == moves(SAMPLE)


def test_old_results_get_their_places_from_the_games_that_are_still_there(home):
    home.reload()
    assert [len(game.places) for game in home.games] == [3, 2, 0, 2, 4]
    assert [game.variant[:1] == ("match",) for game in home.games[:2]] == [False, True]
    for game in home.games[:2]:
        assert tuple(colour for colour, place in game.places.items() if place == 1) == game.winners


def test_an_old_win_can_be_taken_back_and_no_other_line_takes_its_place(home, start):
    home.reload()
    home.open(home.shelf.find(home.games[-1].autosave)).undo().close()
    assert start().scores("ludo") == {"Bo": (1, 1), "Liv": (0, 1), "Ida": (1, 1)}


def test_a_match_under_way_goes_on_and_can_be_reviewed_whole(home):
    home.reload()
    game = home.open(home.unfinished()[1].path).finish().next().finish().next().finish()
    assert list(home.reviewable(game.result)) == [1, 2, 3, 4]


def test_help_is_in_the_game_files_words_and_is_upgraded_once(start, folder):
    for _ in range(2):
        home = start()
        helped = {person.name: person.help["saturn"] for person in home.known}
        assert helped == {"Ida": "gauge", "Bo": "feel", "Liv": "guide"}
        home.people.note_new_game(last_lap(RED_WINS))
        assert json.loads((folder / "people.json").read_bytes())["version"] == 2


def test_settings_puzzles_the_rig_and_the_rule_set_are_whole(home, folder):
    expected = {"SEATING": "round", "SPEED": "fast", "VOLUME": 40, "APPEARANCE": "dark"}
    assert {name: home.settings.get(getattr(keys, name)) for name in expected} == expected
    assert RuleSets(home.settings).kept_as("Liv's rules").rules.counters == 2
    assert MyRigs().get("Liv's rig").pivot_height_mm == 60
    book = PuzzleBook(Store(FORMAT, folder / "puzzles.json"))
    assert book.progress(book.find("15495ace")).stars == {"solved", "clean"}
    assert book.progress(book.find("46573b61")).actions == ("place small small 0",)
