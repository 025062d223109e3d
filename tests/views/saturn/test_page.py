from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from ringstar.core.seats import Colour, Level, Player
from ringstar.games.catalogue import read_game
from ringstar.games.saturn.advice import Advice, Denial
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.events import Skipped
from ringstar.games.saturn.holemap import hole_map
from ringstar.games.saturn.rig import EMPTY, Placement, Size
from ringstar.models.playback import Speed
from ringstar.views.common import theme
from ringstar.views.saturn.render import marks
from ringstar.views.saturn.render.sketch import Hole
from tests.saturn_positions import (
    BRUSHES,
    HOLDS,
    LARGE,
    MEDIUM,
    SMALL,
    TIPS,
    WHOLE_GAME,
    saturn,
    uneven,
)
from tests.support import cases
from tests.views.driving import press

Key = Qt.Key
RED, GREEN = Colour.RED, Colour.GREEN


def podium(table):
    narrator = table.page.narrator
    figures = narrator.result().figures
    return [(c, place, int(figures[c].split()[0])) for c, place in narrator.places().items()]


def test_a_whole_game_by_mouse_from_levelling_to_the_result(saturn_table):
    table = saturn_table(uneven())
    press(table.page, "Level for me")
    table.place(TIPS)
    table.place(TIPS)
    for number, placement in enumerate(WHOLE_GAME):
        if number % 2:
            table.drag(table.ball(placement.ball), table.hole(*placement[1:]))
            table.click(table.hole(*placement[1:]))
        else:
            table.place(placement)

    assert [step.action for step in table.model.record.history.steps] == [TIPS, TIPS, *WHOLE_GAME]
    assert table.board.balls == table.state.placed
    assert [card.figure for card in table.page.cards.values()] == ["14", "11"]
    assert [tray.balls for tray in table.page.trays.values()] == [[], [SMALL]]
    assert table.page.banner.prompt.headline == table.log()[-1] == "Red wins!"
    assert table.log()[1].startswith("Tipped!")
    assert table.page.ending.isVisible()
    assert podium(table) == [(RED, 1, 14), (GREEN, 2, 11)]


@pytest.mark.slow
def test_a_turn_by_keyboard_alone(saturn_table):
    table = saturn_table(saturn())
    table.press(Key.Key_Space, Key.Key_Right, Key.Key_Return)
    assert table.page.hand.ball is MEDIUM
    table.press(Key.Key_Right, Key.Key_Right, Key.Key_Return, Key.Key_Return)
    assert table.state.placed == {Placement(MEDIUM, SMALL, 2): RED}
    assert table.board.isAncestorOf(QApplication.focusWidget())
    table.press(Key.Key_1, Key.Key_Right, Key.Key_Return, Key.Key_Return)
    assert [placement.ball for placement in table.state.placements(GREEN)] == [SMALL]


def test_escape_and_a_drop_beside_the_rings_place_nothing(saturn_table):
    table = saturn_table(saturn())
    table.drag(table.ball(LARGE), table.bare_felt())
    assert table.page.hand.ball is LARGE
    assert table.page.hand.loose.isHidden()
    table.press(Key.Key_Escape)
    table.click(table.hole(*HOLDS[1:]))
    assert not table.model.record.history.steps


def test_only_the_player_to_move_can_pick_a_ball(saturn_table):
    table = saturn_table(saturn())
    table.click(table.ball(LARGE, GREEN))
    table.drag(table.ball(LARGE, GREEN), table.hole(LARGE, 0))
    assert table.page.hand.ball is None
    assert not table.model.record.history.steps


@pytest.mark.slow
def test_nothing_tells_of_a_tip_until_the_ring_is_down(saturn_table):
    table = saturn_table(saturn(), Speed.NORMAL)
    table.place(TIPS)
    seen = []
    for _ in table.frames():
        words = table.page.banner.prompt.instruction + "".join(table.log())
        told = "Tipped" in words
        if not seen and told:
            assert table.board.pose.touching == (LARGE,)
            table.model.meter.findChild(QTimer).timeout.emit()  # its next beat
            assert table.model.meter.frame.now.rings[LARGE].alarm == 1
        if seen or told:
            seen.append(table.page.hand.loose.isVisible())
        in_flight = table.page.hand.loose.isVisible()
        assert len(table.page.trays[RED].balls) + len(table.board.balls) + in_flight == 3
    assert list(dict.fromkeys(seen)) == [False, True]
    assert table.board.pose.angles == pytest.approx((0, 0, 0))


@pytest.mark.slow
def test_a_brush_is_no_tip_and_the_ball_stays(saturn_table):
    table = saturn_table(saturn(), Speed.NORMAL)
    table.place(BRUSHES)
    assert all("Tipped" not in table.page.banner.prompt.instruction for _ in table.frames())
    assert table.board.balls == {BRUSHES: RED}


def test_a_click_skips_the_swing_but_a_drag_only_orbits(saturn_table):
    table = saturn_table(saturn(), Speed.SLOW)
    table.place(BRUSHES)
    before = table.board.camera
    table.drag(table.bare_felt(), table.bare_felt() + QPoint(90, 0))
    assert table.board.camera.azimuth_deg != before.azimuth_deg % 360
    assert table.model.playback.busy
    table.click(table.bare_felt())
    assert table.state.turn is GREEN


@pytest.mark.slow
@pytest.mark.parametrize("frames", [3, 20, 60, 90])
def test_undo_in_the_middle_of_a_turn_puts_everything_back(saturn_table, frames):
    table = saturn_table(saturn(), Speed.NORMAL)
    table.place(TIPS)
    assert len(list(zip(range(frames), table.frames(), strict=False))) == frames
    table.model.undo()
    assert (table.board.balls, table.board.marks) == ({}, {})
    assert table.page.trays[RED].balls == list(Size)
    assert table.page.hand.loose.isHidden()


def test_holes_tell_points_and_the_end_of_the_game_but_no_verdict(saturn_table):
    table = saturn_table(saturn(WHOLE_GAME[:-1]))
    assert table.page.hand.ball is SMALL  # the last ball needs no picking
    said = {target.name.partition(". ")[2] for target in table.board.targets}
    assert said == {f"{points} point(s). Ends the game if it holds" for points in (1, 2, 3)}
    table.hover(table.hole(LARGE, 3))
    assert table.board.pointed == Hole(LARGE, 3)
    assert table.board.ghost is None


def test_a_preview_is_for_the_player_who_chose_it(saturn_table):
    table = saturn_table(saturn(assistance={"red": "preview"}))
    table.drag(table.ball(BRUSHES.ball), table.hole(*BRUSHES[1:]), release=False)
    foreseen = table.board.ghost
    QTest.mouseRelease(table.window, Qt.MouseButton.LeftButton, pos=table.hole(*BRUSHES[1:]))
    table.click(table.hole(*BRUSHES[1:]))
    assert foreseen == table.board.pose
    table.click(table.ball(SMALL))
    table.hover(table.hole(SMALL, 0))
    assert table.board.pointed == Hole(SMALL, 0)
    assert table.board.ghost is None


def test_the_guide_can_be_switched_on_in_play_and_marks_the_true_verdicts(saturn_table):
    table = saturn_table(saturn())
    table.click(table.ball(LARGE))
    table.page.help_menu.aboutToShow.emit()
    table.page.help_menu.actions()[0].menu().actions()[-1].trigger()
    assert table.model.record.game.assistance == {RED: Assistance.GUIDE}
    holding = {target.key for target in table.board.targets if "would hold" in target.name}
    truth = hole_map(table.model.game.rig, EMPTY, LARGE)
    assert holding == {placement[1:] for placement, spare in truth.items() if spare > 0}
    assert table.board.marks == {Hole(LARGE, hole): marks.recommended for hole in (0, 7)}
    table.click(table.ball(SMALL))
    assert sum("would hold" in target.name for target in table.board.targets) > 20
    assert [hole.ring for hole in table.board.marks] == [LARGE] * 3


@pytest.mark.slow
def test_a_hint_picks_the_ball_marks_the_hole_and_says_why(saturn_table):
    table = saturn_table(saturn())
    table.press(Key.Key_H)
    hinted = table.board.hinted
    assert (hinted.ball, hinted.ring, table.page.hand.ball) == (LARGE, LARGE, LARGE)
    assert "large ball on the large ring" in table.page.hint_note.text.text()
    assert "the most you can get this turn" in table.page.hint_note.text.text()
    table.place(hinted)
    assert table.state.placed == {hinted: RED}
    assert table.board.hinted is None


@pytest.mark.slow
def test_a_hint_moves_nothing_and_enter_plays_it(saturn_table):
    table = saturn_table(saturn())
    parts = table.board, table.gauge, table.page.banner
    table.hover(table.hole(SMALL, 3))
    QApplication.processEvents()
    before = [part.geometry() for part in parts]
    table.press(Key.Key_H)
    QApplication.processEvents()
    hinted, note = table.board.hinted, table.page.hint_note
    assert [part.geometry() for part in parts] == before
    assert not note.geometry().contains(table.board.sketch.hole_point(Hole(*hinted[1:])).toPoint())
    table.press(Key.Key_Return, Key.Key_Return)
    assert table.state.placed == {hinted: RED}
    assert note.isHidden()


@pytest.mark.slow
def test_a_hint_that_fails_says_so_and_can_be_tried_again(saturn_table, monkeypatch):
    table = saturn_table(saturn())
    with monkeypatch.context() as broken:
        broken.setattr("ringstar.models.saturn.model.advise", lambda game, state: 1 / 0)
        table.press(Key.Key_H)
    shown = [label.text() for label in table.page.findChildren(QLabel) if label.isVisible()]
    assert "The hint could not be worked out." in shown
    assert table.page.hint_note.isHidden()
    press(table.page, "Try again")
    assert table.board.hinted is not None


@pytest.mark.slow
def test_a_hole_that_tipped_is_marked_and_offers_no_points_until_a_ball_holds(saturn_table):
    table, hole = saturn_table(saturn()), Hole(*TIPS[1:])

    def offered():
        table.click(table.ball(TIPS.ball))
        return next(target.name for target in table.board.targets if target.key == hole)

    table.place(TIPS)
    assert "tipped here" in offered()
    assert "point" not in offered()
    assert table.board.marks[hole].share == 1
    table.place(HOLDS)
    assert offered().endswith("9 point(s)")
    assert hole not in table.board.marks


@pytest.mark.slow
def test_the_fullest_page_fits_the_smallest_window(saturn_table):
    theme.apply(theme.DARK, 0.85)
    keys = {"colours": tuple(Colour), "rules": {"balls_per_size": 3}, "match": {}}
    for begun in (saturn(**keys), uneven(**keys)):
        page = saturn_table(begun, size=(900, 576)).page
        assert page.minimumSizeHint().width() <= 900
        assert page.minimumSizeHint().height() <= 576
        assert [len(tray.balls) for tray in page.trays.values()] == [9] * 4


@pytest.mark.slow
def test_one_click_refreshes_the_banner_once(saturn_table, monkeypatch):
    table, shown = saturn_table(saturn(), Speed.NORMAL), []
    show_prompt = table.page.banner.show_prompt
    monkeypatch.setattr(
        table.page.banner, "show_prompt", lambda p: (shown.append(p), show_prompt(p))
    )
    table.click(table.ball(HOLDS.ball))
    assert [prompt.instruction for prompt in shown] == ["Choose a hole for the ball."]
    table.click(table.hole(*HOLDS[1:]))
    assert len(shown) == 2


@pytest.mark.slow
def test_a_paused_computer_waits_after_levelling_and_plays_one_step(saturn_table):
    table = saturn_table(uneven())
    table.model.set_player(Player(RED, computer=Level.EASY))
    table.model.set_paused(True)
    press(table.page, "Level for me")
    assert (table.model.record.history.position, table.board.targets) == (0, ())
    table.press(Key.Key_N)
    assert (table.model.record.history.position, table.state.turn) == (1, GREEN)
    assert table.page.hand.open_tray is table.page.trays[GREEN]


@pytest.mark.slow
@pytest.mark.parametrize("size", [(720, 476), (800, 1256)])
def test_a_game_is_levelled_and_played_in_a_small_or_upright_window(saturn_table, size):
    theme.apply(theme.DARK, 0.85)
    table = saturn_table(uneven(colours=tuple(Colour), match={}), size=size)
    start = table.page.levelling.button
    assert table.page.size().toTuple() == size
    assert start.visibleRegion().boundingRect() == start.rect()
    press(table.page, "Level for me")
    for placement in WHOLE_GAME[:2]:
        QApplication.processEvents()
        table.place(placement)
    assert list(table.state.placed) == list(WHOLE_GAME[:2])


def test_a_ball_that_holds_thanks_to_another_is_linked_to_it_until_the_next_touch(saturn_table):
    helper, ball = Placement(SMALL, LARGE, 10), Placement(MEDIUM, LARGE, 2)
    table = saturn_table(saturn())
    table.place(helper)
    assert (table.model.helper, table.page.narrator.support()) == (None, "")
    table.place(ball)
    assert (table.model.helper, table.board.scored.placement) == (helper, ball)
    assert table.page.narrator.support().endswith("thanks to the small ball on the large ring.")
    table.click(table.ball(MEDIUM))
    table.click(table.hole(*HOLDS[1:]))
    assert table.board.scored is None


def test_a_hint_names_what_it_denies(saturn_table):
    page = saturn_table(saturn()).page
    denial = Denial(GREEN, (TIPS,), best_before=9, best_after=6)
    advice = Advice(HOLDS, 1, denies=denial)
    assert page.narrator.advice(advice).endswith(
        "for 1 point(s). It denies Green the large ball on the large ring, worth 9 point(s)."
    )


@pytest.mark.slow
def test_a_skipped_seat_says_so_until_its_next_turn(saturn_table):
    def said():
        return {colour for colour, card in table.page.cards.items() if card.status == "Skipped"}

    case = next(each for each in cases("saturn/games.jsonl") if "skipped" in each["name"])
    whole = read_game(case["record"])
    table = saturn_table(replace(whole, history=whole.history.at(0)))
    waiting, seen = set(), []
    for step in whole.history.steps[:-1]:
        table.model.place(step.action)
        waiting |= {event.colour for event in step.events if isinstance(event, Skipped)}
        waiting -= {step.state.turn}
        assert said() == waiting
        seen.append(said())
    assert any(seen)
    for position, expected in enumerate(seen, start=1):
        table.model.go_to(position)
        assert said() == expected


def test_points_are_counted_only_once_shown(saturn_table):
    table = saturn_table(saturn(WHOLE_GAME[:-1]), Speed.NORMAL)
    table.model.place(WHOLE_GAME[-1])
    assert [card.figure for card in table.page.cards.values()] == ["13", "11"]
    table.model.skip()
    assert [card.figure for card in table.page.cards.values()] == ["14", "11"]
    assert table.page.narrator.result().note == "In a rematch, Green begins."
