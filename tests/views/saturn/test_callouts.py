import pytest
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.views.common.theme import Materials
from ringstar.views.saturn.callouts import Callouts, hole_of
from ringstar.views.saturn.render import marks
from ringstar.views.saturn.render.camera import Camera, Projection
from ringstar.views.saturn.render.scene import paint_rig
from ringstar.views.saturn.render.sketch import Sketch
from tests.saturn_positions import LARGE, SMALL

AREA = QRectF(0, 0, 600, 600)
BALL, OPPOSITE = Placement(LARGE, SMALL, 2), Placement(LARGE, LARGE, 8)
FROM_ABOVE = Pose(standard_rig()), Projection.fitted(Camera(0, 90), AREA, standard_rig())


def painted(draw):
    image = QImage(600, 600, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        draw(painter)
    return image


def inked(image):
    steps = range(0, 600, 2)
    return [QPointF(x, y) for x in steps for y in steps if image.pixelColor(x, y).alpha()]


def label(text, turns):
    sketch = Sketch(*FROM_ABOVE)
    return painted(
        lambda on: Callouts(on, sketch, AREA, turns).label(BALL, [text], Materials.paper)
    )


@pytest.mark.parametrize(("turns", "away_deg"), [(0, 90), (1, 0), (2, 270), (3, 180)])
def test_a_label_stands_beyond_its_ball_as_each_seat_sees_it(qapp, turns, away_deg):
    ink = inked(label("+4", turns))
    way = QLineF(Sketch(*FROM_ABOVE).ball(BALL).centre, sum(ink, QPointF()) / len(ink))
    assert abs((way.angle() - away_deg + 180) % 360 - 180) < 10


@pytest.mark.parametrize(("text", "marked"), [("+9", True), ("+6", True), ("+4", False)])
def test_a_figure_that_reads_upside_down_is_underlined_on_a_flat_screen(qapp, text, marked):
    assert (label(text, 0) != label(text, None)) is marked


def test_the_thread_runs_from_the_counterweight_to_the_ball(qapp):
    sketch = Sketch(*FROM_ABOVE)
    ink = inked(painted(lambda on: Callouts(on, sketch, AREA).support(OPPOSITE, BALL)))
    for ball in map(sketch.ball, (OPPOSITE, BALL)):
        nearest = min(QLineF(point, ball.centre).length() for point in ink)
        assert 0.9 * ball.radius < nearest < 1.4 * ball.radius


@pytest.mark.parametrize("side", [(1, 0, 0), (0, 1, 0), (-0.6, -0.8, 0)])
def test_a_collar_is_red_on_the_side_that_sank_and_leaves_its_hole_in_sight(qapp, side):
    sketch = Sketch(*FROM_ABOVE, {}, {hole_of(BALL): marks.Leaned(0.3, side)})
    image, centre = painted(lambda on: paint_rig(on, sketch)), sketch.hole_point(hole_of(BALL))
    step = QPointF(*sketch.projection.step(side)) * 0.8 * standard_rig().hole_diameter_mm
    low, hole, high = (image.pixelColor((centre + step * way).toPoint()) for way in (1, 0, -1))
    assert low.red() > 2 * low.green()
    assert (hole.lightness() < 60, high.lightness() > 220) == (True, True)
