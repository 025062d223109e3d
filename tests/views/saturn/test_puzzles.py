import errno
import json
from itertools import combinations
from statistics import fmean

import pytest
from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ringstar.core.seats import Colour
from ringstar.games.saturn.puzzles.puzzle import Star, write_puzzle
from ringstar.models import store
from ringstar.models.playback import Playback, Speed, pace
from ringstar.models.saturn import puzzle_book
from ringstar.models.settings import (
    LANGUAGE,
    MUTED,
    REDUCED_MOTION,
    SEATING,
    SPEED,
    Language,
    Seating,
)
from ringstar.views.common import speech
from ringstar.views.saturn.puzzles.cover import cover
from ringstar.views.saturn.render.sketch import Hole
from ringstar.views.shell import styler
from tests.puzzle_play import DEAD_END, SHIPPED, way
from tests.support import record
from tests.views.driving import dialog, press
from tests.views.shell.test_small_screens import cut_off
from tests.views.touch import touch

Key = Qt.Key
TWO_BALLS = next(puzzle for puzzle in SHIPPED if len(set(puzzle.tray)) == 2)


def keys(*pressed):
    for key in pressed:
        QTest.keyClick(QApplication.focusWindow(), key)
        QApplication.processEvents()


def click(window, point):
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    QApplication.processEvents()


def spots(window, step):
    """Of its ball in the tray, of its hole, and of the button that lets go."""
    QApplication.processEvents()
    page = window.open_page.playing
    tray = page.hand.open_tray
    yield tray.mapTo(window, tray.place_of(step.ball)[0]).toPoint()
    yield page.board.mapTo(window, page.board.sketch.hole_point(Hole(*step[1:]))).toPoint()
    yield page.board.mapTo(window, page.board.let_go_box.center()).toPoint()


def place(window, *steps):
    for step in steps:
        for point in spots(window, step):
            click(window, point)


@pytest.fixture
def ship(tmp_path, monkeypatch):
    def ship(*lines):
        (tmp_path / "a.jsonl").write_text("\n".join(lines))
        monkeypatch.setattr(puzzle_book, "shipped_folder", lambda: tmp_path)

    return ship


@pytest.mark.slow
def test_from_the_start_page_to_the_next_puzzle_by_mouse_and_no_game_is_counted(
    window, own_folders
):
    press(window, "Puzzles")
    press(window, "Play no. 1")
    place(window, *way(SHIPPED[0]))
    page = window.open_page.playing
    assert (int(page.plate.score.text()), page.moment.stars) == (SHIPPED[0].best, set(Star))
    press(window, "Next puzzle")
    assert window.open_page.playing.model.puzzle == SHIPPED[1]
    press(window, "Puzzles")
    names = [target.name for target in window.open_page.chooser.ladder.targets]
    assert names[0] == "Puzzle 1. Feel the lean. 1 ball(s). 3 of 3 stars."
    press(window, "Back")
    assert window.start_page.isVisible()
    assert not list(own_folders.rglob("*.ringstar"))
    assert not (own_folders / "results.json").exists()


@pytest.mark.slow
def test_the_last_puzzle_is_not_locked_and_two_take_turns_by_finger(window):
    handle, device = window.windowHandle(), QTest.createTouchDevice()

    def tap(point):
        QTest.touchEvent(handle, device, False).press(0, point, handle).commit()
        QTest.touchEvent(handle, device, False).release(0, point, handle).commit()
        QApplication.processEvents()

    window.open_puzzles()
    QApplication.processEvents()
    chooser = window.open_page.chooser
    assert [target.key for target in chooser.ladder.targets] == SHIPPED
    two, target = chooser.seats.button(2), chooser.ladder.targets[SHIPPED.index(TWO_BALLS)]
    tap(two.mapTo(window, two.rect().center()))
    tap(chooser.ladder.mapTo(window, target.shape.boundingRect().center()).toPoint())
    page, turns = window.open_page.playing, []
    for step in way(TWO_BALLS):
        turns.append(
            (page.banner.prompt.colour, [c for c, t in page.trays.items() if t.isVisible()])
        )
        for point in spots(window, step):
            tap(point)
    assert turns == [(Colour.RED, [Colour.RED]), (Colour.YELLOW, [Colour.YELLOW])]
    assert page.banner.prompt.headline == "Solved!"


@pytest.mark.slow
def test_hints_lead_the_keyboard_through_and_a_screen_reader_hears_it(
    window, inline_workers, monkeypatch
):
    heard = []
    monkeypatch.setattr(speech, "announce", lambda _, text: heard.append(text))
    monkeypatch.setattr(speech, "prompt", lambda _, *parts: heard.append(" ".join(parts)))
    puzzle = next(each for each in SHIPPED if each.fixed and len(each.tray) == 2)
    window.open_puzzles(puzzle.id)
    keys(Key.Key_D)
    assert "ball, fixed" in heard[-1]
    keys(*[Key.Key_H, Key.Key_Return, Key.Key_Return] * 2)
    assert sum(each.startswith("It holds") for each in heard) == 2
    assert heard[-1].endswith("2 of 3 stars. Every ball placed. Target reached.")
    keys(Key.Key_Return)
    assert window.open_page.playing.model.puzzle == SHIPPED[SHIPPED.index(puzzle) + 1]
    keys(Key.Key_Backspace, Key.Key_Return)
    assert window.open_page.playing.model.puzzle == SHIPPED[0]


@pytest.mark.slow
def test_being_stuck_is_said_with_a_way_out_and_survives_a_kill(launch, ship):
    puzzle, action = DEAD_END
    ship(json.dumps(write_puzzle(puzzle)))
    first = launch()
    first.open_puzzles(puzzle.id)
    place(first, action)
    assert first.open_page.playing.note.isVisible()
    second = launch()
    press(second, "Puzzles")
    press(second, "Go on with no. 1")
    page = second.open_page.playing
    assert page.note.text.text() == "Stuck: no ball in the tray holds anywhere."
    press(page.note, "Undo")
    assert (page.note.isVisible(), page.plate.score.text()) == (False, "0")


def test_broken_files_are_named_with_their_causes_and_kept(window, own_folders, ship):
    ship("{", json.dumps(write_puzzle(SHIPPED[0])))
    broken = '{"format": "ringstar-puzzles", "version": 1,}'
    (own_folders / "puzzles.json").write_text(broken)
    window.open_puzzles()
    assert "a.jsonl, line 1: " in window.notices.text
    assert "there is a comma too many" in window.notices.text
    press(window, "Play no. 1")
    place(window, *way(SHIPPED[0]))
    assert (own_folders / "puzzles.json.damaged-1").read_text() == broken
    assert window.open_page.book.star_count == 3


def test_the_lesson_in_a_game_leads_into_the_puzzles_too(window):
    window.play(record("saturn"))
    press(window, "Show me")
    dialog(window).puzzles_requested.emit()
    assert window.open_page.chooser.isVisible()


@pytest.mark.slow
def test_the_lesson_leads_into_the_puzzles(window, qtbot):
    window.menus.lessons["saturn"].trigger()
    qtbot.waitUntil(dialog(window).isActiveWindow)
    keys(*[Key.Key_Return] * 9)
    assert dialog(window) is None
    assert window.open_page.chooser.isVisible()


@pytest.mark.slow
@pytest.mark.parametrize("language", [Language.DANISH, Language.GERMAN, Language.SPANISH])
def test_a_puzzle_outlasts_a_change_of_language_and_fits_a_small_window(owner, language):
    owner.settings.set(MUTED, True)
    owner.window.resize(720, 500)
    owner.window.open_puzzles(TWO_BALLS.id)
    owner.window.open_page.playing.model.place(way(TWO_BALLS)[0])
    owner.settings.set(LANGUAGE, language)
    QApplication.processEvents()
    window = owner.window
    window.findChild(styler.Styler).restyle()
    model = window.open_page.playing.model
    model.place(way(TWO_BALLS)[1])
    model.skip()
    assert model.solved
    assert cut_off(window.open_page.page) == []
    window.open_page.play(None)
    assert (cut_off(window.open_page.page), window.size().toTuple()) == ([], (720, 500))


@pytest.mark.slow
def test_in_table_mode_a_resting_hand_locks_nobody_out_and_a_hurried_key_skips_no_star(window):
    window.settings.set(SEATING, Seating.ROUND)
    window.open_puzzles(SHIPPED[0].id)
    QApplication.processEvents()
    page, (step,) = window.open_page.playing, way(SHIPPED[0])
    assert (page.seating, page.cards[Colour.RED].isVisible()) == (Seating.ROUND, True)
    palm = page.gauge.mapTo(window, page.gauge.rect().center())
    touch(window, "press", palm)
    for point in spots(window, step):
        for phase in "press", "release":
            touch(window, phase, point, finger=1, resting=[0])
    touch(window, "release", palm)
    assert page.model.solved
    page.moment.go_in()
    pace.speed = Speed.SLOW
    page.moment.come_out(page.model.stars)
    keys(Key.Key_Return)
    assert window.open_page.playing is page
    keys(Key.Key_Backspace, Key.Key_Escape)
    assert window.start_page.isVisible()


@pytest.mark.parametrize("reduced", [False, True])
def test_a_puzzle_obeys_speed_and_reduce_motion(window, reduced):
    window.settings.set(SPEED, Speed.FAST)
    window.settings.set(REDUCED_MOTION, reduced)
    window.open_puzzles(SHIPPED[0].id)
    page, poses = window.open_page.playing, set()
    page.model.place(*way(SHIPPED[0]))
    while page.model.playback.busy:
        page.model.playback.advance(0.05)
        poses.add(page.model.pose)
    assert (len(poses) <= 2, page.moment.findChild(Playback).busy) == (reduced, not reduced)


def test_stars_are_cleared_only_after_a_question(window, launch):
    window.open_puzzles(SHIPPED[0].id)
    window.open_page.playing.model.place(*way(SHIPPED[0]))
    window.open_page.play(None)
    press(window, "Clear…")
    assert window.open_page.book.star_count == 3
    press(dialog(window), "Clear stars")
    assert not window.open_page.chooser.clear.isVisible()
    (other := launch()).open_puzzles()
    assert (other.open_page.book.star_count, other.open_page.book.offered) == (0, SHIPPED[0])


def test_stars_that_cannot_be_saved_hold_until_there_is_room(owner, own_folders, monkeypatch):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(store, "write_bytes", full)
        owner.window.open_puzzles(SHIPPED[0].id)
        owner.window.open_page.playing.model.place(*way(SHIPPED[0]))
        assert "No space left" in owner.window.notices.text
        owner.window.go_to_start_page()
    owner.settings.set(LANGUAGE, Language.DANISH)  # which builds another window
    QApplication.processEvents()
    owner.window.open_puzzles()
    assert owner.window.open_page.book.star_count == 3
    owner.window.open_page.book.store.findChild(QTimer).timeout.emit()  # its next try
    (saved,) = json.loads((own_folders / "puzzles.json").read_text())["puzzles"]
    assert (saved["id"], len(saved["stars"])) == (SHIPPED[0].id, 3)


def test_no_two_pictures_look_alike():
    def thumb(number, puzzle):
        small = cover(puzzle, number, QSize(96, 64), 1).scaled(6, 4, mode=Qt.SmoothTransformation)
        return [n for x in range(6) for y in range(4) for n in small.pixelColor(x, y).getRgb()[:3]]

    pairs = combinations([thumb(*each) for each in enumerate(SHIPPED, start=1)], 2)
    assert min(fmean(abs(a - b) for a, b in zip(*pair, strict=True)) for pair in pairs) > 6
