import json
import shutil
from dataclasses import replace
from itertools import product

import pytest

from ringstar.core.errors import IllegalActionError
from ringstar.core.game import GameEnded
from ringstar.core.history import History
from ringstar.core.seats import Colour
from ringstar.games.saturn.puzzles.game import PuzzleGame
from ringstar.games.saturn.puzzles.puzzle import (
    Chapter,
    Star,
    read_puzzle,
    read_puzzles,
    shipped_folder,
    write_puzzle,
)
from ringstar.games.saturn.puzzles.solver import Solver
from ringstar.games.saturn.rig import Size
from tests.puzzle_play import CASES, DEAD_END, SHIPPED, way
from tools import saturn_puzzles as finder


def played(puzzle, actions, people=1):
    history = History(PuzzleGame.of(puzzle, people))
    for action in actions:
        history = history.after(action)
    return history


@pytest.mark.parametrize(
    "puzzle", [pytest.param(p, marks=[pytest.mark.slow] * (len(p.tray) > 3)) for p in CASES]
)
def test_the_search_agrees_with_another_implementation(puzzle):
    assert Solver(puzzle.rig).best(puzzle.fixed, puzzle.tray) == puzzle.best


def test_the_search_agrees_with_trying_every_way_by_the_rules():
    puzzle = CASES[3]
    game = PuzzleGame.of(puzzle)
    totals = {}
    for first in game.choices(game.opening()):
        state = game.apply(game.opening(), first).state
        ends = [game.apply(state, second).state for second in game.choices(state) if state.placed]
        totals[first] = max((game.score(end) for end in ends if not game.left(end)), default=0)
    for score in (1, 7, puzzle.best, puzzle.best + 1):
        found = Solver(puzzle.rig).steps(puzzle.fixed, puzzle.tray, score)
        assert set(found) == {first for first, total in totals.items() if total >= score}


def test_the_ladder_has_every_chapter_in_order_and_begins_with_one_ball():
    assert len(SHIPPED) >= 30
    chapters = [list(Chapter).index(puzzle.chapter) for puzzle in SHIPPED]
    assert chapters == sorted(chapters)
    assert len(set(chapters)) == len(Chapter)
    assert len(SHIPPED[0].tray) == 1


@pytest.mark.slow
def test_every_shipped_puzzle_has_its_best_can_be_felt_and_teaches_its_idea():
    rungs, traps = [rung for chapter in Chapter for rung in finder.LADDER[chapter]], []
    for puzzle, rung in zip(SHIPPED, rungs, strict=True):
        study = finder.Study(puzzle)
        assert study.solver.best(puzzle.fixed, puzzle.tray) == puzzle.best, puzzle.id
        assert study.can_be_felt(), puzzle.id
        assert rung.teaches(study), puzzle.id
        history = played(puzzle, [stop.step for stop in study.line])
        assert history.game.stars(history, helped=False) == set(Star), puzzle.id
        if len(puzzle.tray) <= 4:
            traps.append(study.greed_misses())
    assert 3 * sum(traps) >= len(traps)


def test_a_puzzle_whose_answer_only_just_holds_is_rejected():
    easy = SHIPPED[0]
    assert finder.Study(easy).can_be_felt()
    line = finder.Study(easy).line[0]
    share = finder.felt_share(easy.rig, line.load, line.step)
    fine = replace(easy, rig=finder.weighted(easy.rig, 0.3 / share))
    assert Solver(fine.rig).best(fine.fixed, fine.tray) == easy.best
    assert not finder.Study(fine).can_be_felt()


@pytest.mark.slow
def test_the_finder_gives_the_first_puzzle_again_from_its_seed():
    assert write_puzzle(next(finder.find(Chapter.LEAN, 1)).puzzle) == write_puzzle(SHIPPED[0])


@pytest.mark.parametrize("people", [1, 2, 3, 4])
def test_people_take_turns_from_one_tray_and_all_win(people):
    puzzle = CASES[4]
    history, colours = played(puzzle, way(puzzle), people), tuple(Colour)[:people]
    assert list(history.state.placed.values()) == [colours[n % people] for n in range(3)]
    assert history.steps[-1].events[-1] == GameEnded(colours)
    assert history.game.score(history.state) == puzzle.best


def test_a_fixed_ball_keeps_its_hole():
    (fixed,) = CASES[0].fixed
    with pytest.raises(IllegalActionError, match="is taken"):
        played(CASES[0], [fixed._replace(ball=Size.MEDIUM)])


def test_being_stuck_is_no_win_and_earns_nothing():
    puzzle, action = DEAD_END
    history = played(puzzle, [action], people=2)
    assert history.game.is_stuck(history.state)
    assert not any(isinstance(event, GameEnded) for event in history.steps[-1].events)
    assert history.game.stars(history, helped=False) == set()


@pytest.mark.parametrize(("tip", "helped", "best"), list(product([False, True], repeat=3)))
def test_each_star_has_its_own_condition(tip, helped, best):
    puzzle = CASES[0]
    holding = Solver(puzzle.rig).holding(puzzle.fixed, puzzle.tray)
    tips = [p for p in puzzle.rig.placements(puzzle.fixed, Size.MEDIUM) if p not in holding]
    history = played(puzzle, [*tips[:tip], holding[0 if best else -1]])
    stars = history.game.stars(history, helped=helped)
    assert [star in stars for star in Star] == [True, not (tip or helped), best]


def read(folder):
    complaints = []
    return read_puzzles(folder, complaints.append), [str(each) for each in complaints]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_resaved_file_reads_the_same(tmp_path, encoding):
    source = min(shipped_folder().glob("*.jsonl"))
    text = source.read_text().upper().replace("\n", "\r\n\r\n")
    (tmp_path / "a.jsonl").write_bytes(text.encode(encoding))
    assert read(tmp_path) == (SHIPPED[:6], [])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"tray": []}, "a tray takes 1 to 6 balls"),
        ({"tray": ["huge"]}, 'tray must be one of small, medium, large, not "huge"'),
        ({"best": 99}, "best must be from 1 to 6, not 99"),
        ({"fixed": ["small large"]}, 'expected "BALL RING HOLE"'),
        ({"fixed": ["small large 14"]}, "HOLE must be from 0 to 13"),
        ({"fixed": ["small large 0", "large large 0"]}, "hole 0 of the large ring is taken"),
        ({"fixed": ["large large 3", "large large 4"]}, "the fixed balls put a ring on the table"),
        ({"rig": {}}, "rig: format is missing"),
        ({"id": SHIPPED[0].id}, "is given twice"),
    ],
)
def test_a_broken_line_is_named_with_its_cause_and_costs_no_other(tmp_path, change, cause):
    shutil.copy(min(shipped_folder().glob("*.jsonl")), tmp_path / "a.jsonl")
    lines = [write_puzzle(CASES[0]) | change, write_puzzle(CASES[1])]
    (tmp_path / "b.jsonl").write_text("\n".join(map(json.dumps, lines)))
    puzzles, (complaint,) = read(tmp_path)
    assert puzzles == [*SHIPPED[:6], CASES[1]]
    assert complaint.startswith(f"{tmp_path / 'b.jsonl'}, line 1: ")
    assert cause in complaint


@pytest.mark.parametrize("end", ["\r", "\r\n"])
def test_lines_may_end_as_on_any_system(tmp_path, end):
    lines = (json.dumps(write_puzzle(puzzle)) for puzzle in SHIPPED[:2])
    (tmp_path / "a.jsonl").write_bytes(end.join(lines).encode("utf-16"))
    assert read(tmp_path) == (SHIPPED[:2], [])


def test_a_puzzle_with_no_id_is_known_by_what_it_is():
    fields = write_puzzle(CASES[7]) | {"id": None}
    shuffled = fields | {"fixed": fields["fixed"][::-1], "tray": fields["tray"][::-1]}
    assert read_puzzle(shuffled).id == CASES[7].id
    assert len({puzzle.id for puzzle in CASES}) == len(CASES)
