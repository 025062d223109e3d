"""Counters moved by a finger, with real touch events."""

import pytest
from PySide6.QtCore import QPoint

from ringstar.games.ludo import events
from ringstar.games.ludo.house_rules import Face
from tests.ludo_positions import actions, position
from tests.views.touch import touch


class Finger:
    def __init__(self, table):
        self._table = table

    def press(self, point):
        self._send("press", point)

    def move(self, point):
        self._send("move", point)

    def lift(self):
        self._send("release", self._at)

    def drag(self, *points):
        self.press(points[0])
        for point in points[1:]:
            self.move(point)
        self.lift()

    def _send(self, what, point):
        self._at, page = point, self._table.page
        touch(page, what, self._table.board.mapTo(page, point))


def is_red(table, point):
    """Whether a red counter is about there."""
    image = table.board.grab().toImage()
    across = [image.pixelColor(point + QPoint(x, 0)) for x in range(-20, 20)]
    return sum(colour.red() > 2 * colour.green() for colour in across) > 10


@pytest.mark.parametrize("slip", [0, 14])
def test_a_tap_moves_a_counter_even_if_the_finger_slips(seated, slip):
    table = seated(position(Face.ONE, red=(3, 10), green=()))
    Finger(table).drag(table.square(10), table.square(10) + QPoint(slip, 0))
    assert actions(table.model)[-1] == "move 10"


def test_a_dragged_counter_follows_the_finger_and_leaves_its_square(seated):
    table = seated(position(Face.FOUR, red=(6, 20), green=()))
    finger, stops = Finger(table), [table.square(square) for square in (20, 30, 42)]
    finger.press(stops[0])
    for stop in stops[1:]:
        finger.move(stop)
        assert [is_red(table, each) for each in stops] == [each == stop for each in stops]
    finger.lift()
    assert [is_red(table, each) for each in stops] == [True, False, False]
    assert actions(table.model) == ["throw 4"]


@pytest.mark.parametrize(
    ("face", "way", "moved"),
    [
        pytest.param(Face.FOUR, (20, 22, 24), True, id="to its ring"),
        pytest.param(Face.FOUR, (20, 23), True, id="short"),
        pytest.param(Face.FOUR, (20, 25), True, id="a square too far"),
        pytest.param(Face.FOUR, (20, 24, 20), False, id="there and back"),
        pytest.param(Face.FOUR, (20, 10), False, id="to the ring of another counter"),
        pytest.param(Face.GLOBE, (0, 1), True, id="out of the start area"),
    ],
)
def test_where_a_counter_is_dropped_decides_whether_it_moves(seated, face, way, moved):
    table = seated(position(face, red=(6, 20), green=()))
    Finger(table).drag(*map(table.square, way))
    assert actions(table.model)[1:] == [f"move {way[0]}"] * moved


@pytest.mark.parametrize(
    ("onto", "blue", "still_to_show"),
    [(12, (), events.Jumped), (18, (31,), events.Captured), (18, (25,), events.Captured)],
)
def test_a_dropped_counter_does_not_walk_the_way_again(seated, onto, blue, still_to_show):
    table, started = seated(position(Face.TWO, red=(2, 10), blue=blue)), []
    table.model.event_started.connect(started.append)
    Finger(table).drag(table.square(10), table.square(onto))
    table.model.playback.advance(0.01)
    assert isinstance(started[-1], still_to_show)


def test_undo_takes_a_counter_out_of_the_hand(seated):
    table = seated(position(Face.FOUR, red=(6, 20), green=()))
    finger = Finger(table)
    finger.press(table.square(20))
    finger.move(table.square(24))
    table.model.undo()
    assert not is_red(table, table.square(24))
    finger.lift()
    assert actions(table.model) == []
