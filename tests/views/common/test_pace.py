"""Speed and Reduce motion, on every page where something moves."""

import re
from itertools import groupby
from pathlib import Path

import pytest

import ringstar
from ringstar.models.game_model import GameModel
from ringstar.models.playback import Playback, Speed, lasting, pace
from ringstar.models.settings import REDUCED_MOTION, SPEED
from tests.ludo_positions import settle
from tests.puzzle_play import SHIPPED
from tests.support import record

PAGES = {
    "ludo": lambda window: window.play(record("ludo")),
    "saturn": lambda window: window.play(record("saturn")),
    "puzzle": lambda window: window.open_puzzles(SHIPPED[0].id),
    "lesson": lambda window: window.menus.lessons["saturn"].trigger(),
}


def first_action(model):
    """How many frames it takes, and how many show an event part of the way."""
    shares, frames = [], 0
    model.go_to(0)
    model.event_progressed.connect(shares.append)
    model.throw() if model.game.kind == "ludo" else model.place(model.choices[0])
    while model.playback.busy:
        model.playback.advance(0.05)
        frames += 1
    assert model.record.history.position == 1
    return frames, sum(0 < share < 1 for share in shares)


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES)
def test_an_open_page_follows_both_settings(window, page):
    PAGES[page](window)
    (model,) = window.findChildren(GameModel)
    for _ in range(2 * (page == "lesson")):  # its first tasks are touches
        model.press(model.marked)
    assert first_action(model) == (0, 0)
    window.settings.set(SPEED, Speed.FAST)
    fast, _ = first_action(model)
    window.settings.set(SPEED, Speed.NORMAL)
    normal, moving = first_action(model)
    assert normal > 1.4 * fast > 0
    assert moving
    window.settings.set(REDUCED_MOTION, True)
    held, moving = first_action(model)
    assert held
    assert not moving


@pytest.mark.parametrize("reduced", [False, True])
def test_a_finale_raises_the_podium_and_throws_confetti_unless_motion_is_reduced(window, reduced):
    window.settings.set(SPEED, Speed.NORMAL)
    window.settings.set(REDUCED_MOTION, reduced)
    start = {"turn": "red", "counters": {"red": [56], "green": [3]}}
    window.play(record("ludo", rules={"counters": 1}, start=start, actions=["throw 1", "move 56"]))
    ending, frames = window.open_page.page.ending, []
    window.open_page.model.go_to(1)
    window.open_page.model.move(56)
    settle(window.open_page.model)
    for _ in range(20):
        frames.append((ending.podium.share == 1, ending.confetti.isVisible()))
        ending.findChild(Playback).advance(0.25)
    stages = [stage for stage, _ in groupby(frames)]
    assert stages[-1] == (True, False)
    assert (stages[0] == (False, False), (True, True) in stages) == (not reduced, not reduced)


@pytest.mark.parametrize("flourish", [False, True])
def test_reduce_motion_ends_a_flourish_at_once(qapp, flourish):
    playback, pace.reduced = Playback(flourish=flourish), True
    playback.play(lasting(1))
    assert playback.busy is not flourish


def test_nothing_moves_by_a_clock_that_the_settings_do_not_reach():
    clocks = re.compile(r"Q\w*Animation\w*|QTimeLine|QMovie")
    sources = Path(ringstar.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if clocks.search(path.read_text("utf-8"))] == []
