"""The show of a swing: the view, the slow moment, the sounds, and the ball that rolls off."""

import math
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt

from ringstar.games.saturn.holemap import hole_map
from ringstar.games.saturn.rig import EMPTY, Placement
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.swing import Swing
from ringstar.games.saturn.vectors import dot
from ringstar.models.playback import Speed, pace
from ringstar.models.settings import Seating
from ringstar.views.saturn.cues import SaturnCues
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.render.sightlines import clear_elevation
from tests.saturn_positions import LARGE, MEDIUM, SMALL, TIPS, saturn

SPARE = hole_map(standard_rig(), EMPTY, MEDIUM)
NEAR_MISS = min((each for each in SPARE if SPARE[each] > 0), key=SPARE.get)
SAFE = Placement(SMALL, SMALL, 1)


def play(table, placement):
    """The camera in each frame."""
    table.model.place(placement)
    return [table.board.sketch.projection.camera for _ in table.frames()]


@pytest.mark.parametrize("hole", [2, 5, 9, 12])
def test_the_view_eases_down_to_the_side_that_sinks_and_is_home_in_time(saturn_table, hole):
    table, placement = saturn_table(saturn(), Speed.NORMAL), Placement(LARGE, LARGE, hole)
    home, down = table.board.camera, table.model.game.rest_pose_after(table.state, placement)
    low = down.above_table().lowest_point(LARGE)
    cameras = play(table, placement)
    lowest = min(cameras, key=lambda camera: camera.elevation_deg)
    assert lowest.elevation_deg < 20
    assert dot(low, lowest.near) > 0  # no longer behind the rig
    steps = (math.dist(one.eye, other.eye) for one, other in pairwise([home, *cameras]))
    assert max(steps) < 0.15
    assert cameras[-1] == table.board.camera == home
    assert table.model.table.ready


def test_the_view_comes_home_as_high_as_the_new_load_needs_and_no_higher(saturn_table):
    table = saturn_table(saturn(), Speed.NORMAL)
    level = table.board.camera
    hiding = max(
        (each for each in SPARE if SPARE[each] > 0),
        key=lambda each: clear_elevation(
            table.model.game.rest_pose_after(table.state, each), {each}, Camera()
        ),
    )
    home = play(table, hiding)[-1]
    assert home.elevation_deg == clear_elevation(table.model.pose, {hiding}, Camera())
    assert home.elevation_deg > level.elevation_deg + 7
    assert table.board.reset_button.isHidden()
    pace.speed = Speed.NONE
    table.model.undo()
    assert table.board.camera == level


def test_a_camera_that_the_player_has_moved_is_given_back(saturn_table):
    table = saturn_table(saturn(), Speed.NORMAL)
    table.board.set_camera(chosen := Camera(350, 40, 1.2))
    cameras = play(table, NEAR_MISS)
    assert len(set(cameras)) > 10
    assert cameras[-1] == chosen


def test_reduce_motion_keeps_the_camera_still_and_the_ball_in_its_hole(saturn_table):
    table = saturn_table(saturn(), Speed.NORMAL)
    pace.reduced = True
    home = table.board.camera
    table.model.place(TIPS)
    sketches = [table.board.sketch for _ in table.frames()]
    assert {sketch.projection.camera for sketch in sketches} == {home}
    assert any(sketch.pose.touching and TIPS in sketch.seated for sketch in sketches)
    assert not any(sketch.loose for sketch in sketches)


@pytest.mark.parametrize("stop", ["click", "undo"])
def test_a_click_or_an_undo_ends_the_show_at_once(saturn_table, stop):
    table = saturn_table(saturn(), Speed.NORMAL)
    home = table.board.camera
    table.model.place(TIPS)
    next(_ for _ in table.frames() if table.board.sketch.loose)
    if stop == "click":
        table.click(table.bare_felt())
    else:
        table.model.undo()
    assert table.model.table.ready
    assert (table.board.sketch.projection.camera, table.board.sketch.loose) == (home, None)
    assert table.board.pose == table.model.rest_pose


@pytest.mark.parametrize(("placement", "slowed"), [(NEAR_MISS, True), (SAFE, False)])
def test_only_a_near_miss_is_slowed_and_heard(saturn_table, placement, slowed):
    table, sounds, frames = saturn_table(saturn(), Speed.NORMAL), [], []
    SaturnCues(table.model).sounded.connect(sounds.append)
    table.model.swinging.moved.connect(lambda *frame: frames.append(frame))
    play(table, placement)
    swing, true_frames = Swing(standard_rig(), frozenset([placement])), 0
    while not swing.done:
        swing.advance(1 / 30)
        true_frames += 1
    delay_s = (len(frames) - true_frames) / 30
    assert 0.4 < delay_s <= 1.1 if slowed else abs(delay_s) < 0.1
    heard = [sound for sound in sounds if sound != "brush"]
    assert heard == (["click", "creak", "relief"] if slowed else ["click"])
    assert table.model.pose == swing.pose


def test_a_ball_that_tips_rolls_off_onto_the_felt_and_flies_home_from_there(saturn_table):
    table, rig = saturn_table(saturn(), Speed.NORMAL), standard_rig()
    table.model.place(TIPS)
    way, flights = [], []
    for _ in table.frames():
        if loose := table.board.sketch.loose:
            way.append((loose, table.board.pose, table.board.sketch.ball(TIPS).centre))
        elif way and table.page.hand.loose.isVisible():
            flights.append(table.page.hand.loose.place[0].toPoint())
    (first, down, _), (last, risen, seen_at) = way[0], way[-1]
    assert (first.over, down.touching) == (LARGE, (LARGE,))
    assert (last.over, risen.touching) == (None, ())
    assert math.hypot(*last.centre[:2]) > rig.rings[LARGE].outer_radius_mm + 13
    assert last.centre[2] == pytest.approx(13 - rig.pivot_height_mm, abs=1)
    assert (flights[0] - table.on_board(seen_at)).manhattanLength() < 25


def test_round_a_flat_screen_the_view_favours_no_seat_and_labels_face_the_player(saturn_table):
    table = saturn_table(saturn(), Speed.NORMAL)
    desk = table.board.camera
    table.page.set_seating(Seating.ROUND)
    for clock in table.board.control.findChildren(type(table.model.playback)):
        clock.skip()
    assert table.board.turns == table.state.turn.seat
    assert {camera.elevation_deg for camera in play(table, NEAR_MISS)} == {90}
    assert table.board.turns == table.state.turn.seat != 0
    table.press(Qt.Key.Key_T)
    assert table.board.camera.elevation_deg < 90
    table.press(Qt.Key.Key_R)
    pace.speed = Speed.NONE
    table.page.set_seating(Seating.DESK)
    table.model.undo()
    assert (table.board.camera, table.board.turns) == (desk, None)
