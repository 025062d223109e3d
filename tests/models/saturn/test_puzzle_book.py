import json
import shutil
from dataclasses import replace

import pytest

from ringstar.games.saturn.puzzles.puzzle import Star, write_puzzle
from ringstar.games.saturn.puzzles.solver import Solver, points
from ringstar.models.playback import Speed, pace
from ringstar.models.saturn.puzzle_book import FORMAT, Progress, PuzzleBook
from ringstar.models.store import Store
from tests.puzzle_play import CASES, DEAD_END, way
from tests.support import DATA

ONE, TWO = replace(CASES[0], id="a"), replace(CASES[2], id="b")

pytestmark = pytest.mark.usefixtures("qapp", "inline_workers")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "puzzles.json"


@pytest.fixture
def book(tmp_path, file):
    """Each call is another start of the app."""

    def start(*puzzles):
        lines = (json.dumps(write_puzzle(each)) for each in puzzles or (ONE, TWO))
        (tmp_path / "a.jsonl").write_text("\n".join(lines))
        return PuzzleBook(Store(FORMAT, file), folder=tmp_path)

    return start


def play(book, puzzle, actions=()):
    model = book.open(puzzle)
    model.setParent(book)
    pace.speed = Speed.NONE
    model.begin()
    for action in actions:
        model.place(action)
    return model


def hint(model):
    found = []
    model.hint_changed.connect(lambda advice: advice and found.append(advice.placement))
    model.target_lost.connect(lambda: found.append(None))
    model.ask_for_hint()
    return found[0]


def test_stars_survive_a_reordering_and_the_next_puzzle_is_offered(book):
    assert book().offered == ONE
    play(book(), ONE, way(ONE))
    later = book(TWO, ONE)
    assert (later.progress(ONE).stars, later.progress(TWO).stars) == (set(Star), set())
    assert book().offered == TWO


def test_a_step_and_a_star_are_stored_before_they_are_shown(book):
    for number, action in enumerate(way(TWO)):
        running = book()
        model = play(running, TWO)
        assert len(model.table.state.placed) == number
        pace.speed = Speed.NORMAL
        model.place(action)
        assert model.playback.busy
        assert book().offered == (ONE if number else TWO)
    assert book().progress(TWO) == Progress("b", frozenset(Star))


def test_hints_alone_reach_the_best_score_and_are_not_forgotten_by_a_restart(book):
    running = book()
    model = play(running, TWO)
    model.place(hint(model))
    running = book()
    model = play(running, TWO, way(TWO)[1:])
    assert (model.solved, model.stars) == (True, {Star.SOLVED, Star.BEST})


def test_a_worse_try_takes_no_star_away_and_try_again_starts_clean(book):
    running = book()
    model = play(running, TWO, way(TWO)[:1])
    model.undo()
    assert (model.score, model.helped) == (0, True)
    model.try_again()
    for action in way(TWO):
        model.place(action)
    assert model.stars == set(Star)
    model.undo()
    model.place(way(TWO)[1])
    assert Star.CLEAN not in model.stars
    assert book().progress(TWO).stars == set(Star)


def test_a_hint_says_when_the_best_is_out_of_reach(book):
    solver, running = Solver(TWO.rig), book()
    holding = solver.holding(TWO.fixed, TWO.tray)
    assert hint(play(running, TWO, [min(holding, key=points)])) is None


def test_undo_passes_over_tips_to_the_last_ball(book):
    first, running = way(TWO)[0], book()
    model = play(running, TWO, [first])
    state = model.table.state
    model.place(
        next(p for p in model.choices if not model.game.rest_pose_after(state, p).hangs_free)
    )
    model.undo()
    assert model.table.state == model.game.opening()


def test_it_is_stuck_as_soon_as_the_ball_has_held(book):
    puzzle, action = DEAD_END
    running = book(puzzle)
    model = play(running, puzzle, [action])
    assert (model.stuck, model.solved) == (True, False)
    model.undo()
    assert model.table.ready


def test_two_copies_of_the_app_keep_each_others_stars(book):
    first, second = book(), book()
    play(first, ONE, way(ONE))
    play(second, TWO, way(TWO))
    assert book().star_count == 6


def test_the_stored_sample_opens_whole(book, file):
    shutil.copyfile(DATA / "formats/puzzles-v1.json", file)
    running = book()
    assert (running.people, running.star_count, running.offered) == (2, 3, TWO)
    model = play(running, TWO)
    assert (len(model.record.history.steps), model.helped) == (1, True)


def test_an_entry_that_cannot_be_read_is_told_of_and_kept(book, file):
    odd = [{"id": "a", "stars": ["gold"]}, {"id": "gone", "stars": ["solved"]}]
    entries = [*odd, {"ID": "B", "Stars": [" Solved"]}]
    file.write_text(json.dumps({"format": FORMAT, "version": 1, "puzzles": entries}))
    running = book()
    assert list(running.store.unreadable) == [
        'puzzles[0]: stars must be one of solved, clean, best, not "gold"'
    ]
    play(running, ONE, way(ONE))
    assert json.loads(file.read_text())["puzzles"][:2] == odd
    assert book().star_count == 4
