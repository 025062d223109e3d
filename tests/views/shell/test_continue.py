"""What is under Continue, and what is not."""

import errno
import shutil
from pathlib import Path

import pytest

from ringstar.core.record import write_record
from ringstar.core.seats import Colour
from tests.household_games import OLD, RED_WINS, last_lap, seats, shelve_old
from tests.support import game_file, played_out, record, written
from tests.views.driving import act, ludo, pick_file, press

pytestmark = pytest.mark.usefixtures("inline_workers")


def rows(window):
    window.go_to_start_page()
    games = window.start_page.unfinished
    return [games.model().index(row).data() for row in range(games.model().rowCount())]


def open_latest_finished(window):
    window.menus.finished.aboutToShow.emit()
    window.menus.finished.actions()[0].trigger()


def game_number(window):
    return window.open_page.model.game.match.game_number


@pytest.mark.slow
def test_a_match_with_a_game_to_play_is_listed_and_leads_to_that_game(window):
    for _ in range(2):
        window.files.open(OLD / "match-after-one-game.ringstar")
        (row,) = rows(window)
    assert "Next game of the match" in row
    press(window.start_page, "Continue")
    assert (game_number(window), window.open_page.model.table.state.turn) == (2, Colour.GREEN)
    (row,) = rows(window)
    assert "Next game" not in row


@pytest.mark.slow
def test_the_result_of_a_matchs_game_leads_on_to_the_game_already_begun(window):
    window.play(played_out(record("saturn", match={"earlier": []})))
    window.open_page.page.ending.rematch.click()
    second = window.open_page.document.autosave
    open_latest_finished(window)
    assert game_number(window) == 1
    window.open_page.page.ending.rematch.click()
    assert (game_number(window), window.open_page.document.autosave) == (2, second)
    assert len(rows(window)) == 1


@pytest.mark.slow
def test_a_match_that_the_first_release_filed_too_soon_comes_back_once(launch, own_folders):
    shelve_old(own_folders, "match-game-1", "match-game-2", "match-left-after-game-1")
    window = launch()
    assert len(rows(window)) == 1
    press(window.start_page, "Continue")
    assert window.open_page.model.game.match.earlier == ({Colour.RED: 7, Colour.GREEN: 11},)
    assert len(rows(launch())) == 1


@pytest.mark.slow
@pytest.mark.parametrize("computer", [None, "easy"])
def test_a_rematch_is_listed_once_a_person_has_played_in_it(window, computer):
    players = [{"colour": "red", "computer": computer}, {"colour": "green"}]
    for actions, listed in ((0, 0), (1, 1)):
        window.play(played_out(record("ludo", players=players, rules={"counters": 2})))
        press(window.open_page.page.ending, "Rematch")
        assert bool(window.open_page.model.record.history.steps) == bool(computer)
        act(window, actions)
        assert len(rows(window)) == listed


@pytest.mark.parametrize("kind", ["saturn", "ludo"])
def test_a_new_game_in_which_nobody_has_acted_is_not_listed(window, kind):
    window.new_game(kind).accept()
    assert window.open_page.model.game.kind == kind
    assert rows(window) == []


def test_a_row_says_how_far_its_game_has_got_even_from_the_first_release(window, own_folders):
    window.play(record("ludo", actions=["throw 1"]))
    written(own_folders / "games" / "old.ringstar", write_record(last_lap()))
    assert sorted(row.split(", ")[1] for row in rows(window)) == ["99% played", "Just begun"]


@pytest.mark.slow
def test_long_names_get_the_lines_that_they_need(window):
    window.resize(720, 500)
    window.play(record("ludo", actions=["throw 1"]))
    window.play(
        record("ludo", actions=["throw 1"], players=seats(**dict.fromkeys(Colour, "W" * 24)))
    )
    rows(window)
    games = window.start_page.unfinished
    long = next(row for row in range(2) if "W" in games.words(games.items[row]))
    assert games.sizeHintForRow(long) > games.sizeHintForRow(1 - long)
    assert games.viewport().rect().contains(games.visualRect(games.model().index(0)))


def test_reopening_the_open_game_from_finished_games_makes_no_second(window, own_folders):
    window.play(last_lap(RED_WINS))
    open_latest_finished(window)
    window.menus.undo.trigger()
    press(window, "Take it back")
    assert len(rows(window)) == len(list(own_folders.rglob("*.ringstar"))) == 1


@pytest.mark.parametrize("closed", [False, True])
def test_nor_does_opening_its_file(window, tmp_path, closed):
    window.play(ludo())
    act(window, 2)
    window.menus.save.trigger()
    pick_file(window, tmp_path / "ours.ringstar")
    if closed:
        window.go_to_start_page()
    window.files.open(shutil.copy(tmp_path / "ours.ringstar", tmp_path / "copy.ringstar"))
    act(window, 2)
    assert window.open_page.document.file == tmp_path / "copy.ringstar"
    assert len(rows(window)) == 1


@pytest.mark.parametrize("folder", ["games", "games/finished"])
def test_a_newer_autosave_stays_as_it_is_and_is_told_of(launch, own_folders, folder):
    (own_folders / folder).mkdir(parents=True)
    path = written(own_folders / folder / "new.ringstar", game_file("ludo", version=2))
    before = path.read_bytes()
    window = launch()
    assert rows(window) == []
    assert f"A newer Ringstar wrote {path}" in window.notices.text
    assert path.read_bytes() == before


def test_an_autosave_that_is_out_of_reach_for_a_while_stays(window, monkeypatch):
    def failing_open(*_, **__):
        raise OSError(errno.EIO, "Input/output error")

    window.play(ludo())
    act(window)
    window.go_to_start_page()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing_open)
        assert rows(window) == []
    assert len(rows(window)) == 1


def test_the_game_just_left_is_the_one_to_continue(window):
    for seed in 1, 2:
        window.play(ludo(seed=seed, actions=["throw 1"]))
        window.go_to_start_page()
    for expected in 2, 1:
        press(window.start_page, "Continue")
        assert window.document.record.seed == expected
        window.go_to_start_page()
        window.continue_game(window.household.unfinished()[1])  # and no move is made in it
        window.go_to_start_page()
