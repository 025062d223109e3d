import math
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from ringstar.games.saturn.feel import felt_pose
from ringstar.games.saturn.pose import Pose, tilt_limit_deg
from ringstar.games.saturn.rig import EMPTY, Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.models.playback import Speed
from ringstar.models.saturn.meter import Meter
from ringstar.views.common import theme
from ringstar.views.saturn.gauge.instrument import TiltGauge
from ringstar.views.saturn.render.camera import Camera
from tests.saturn_positions import BRUSHES, TIPS, saturn

RIG = standard_rig()
LIMIT = math.radians(tilt_limit_deg(RIG, Size.LARGE))
ALONG_THE_HINGE = Camera(RIG.rings[Size.LARGE].hinge_deg - 90)


def low_on_the_right(share):
    return Pose(RIG, (0.0, 0.0, share * LIMIT))


@pytest.fixture
def gauge(qtbot):
    qtbot.addWidget(host := QWidget())
    meter = Meter(Pose(RIG), host)
    made = TiltGauge(meter, host)
    made.meter = meter
    made.set_camera(ALONG_THE_HINGE)
    made.resize(300, 240)
    host.show()
    qtbot.waitUntil(lambda: made.dial is not None)
    yield made
    host.close()


def colour_at(gauge, x, y):
    """In rims from the middle, with y away from the viewer."""
    QApplication.processEvents()
    image = gauge.grab().toImage()
    at = gauge.dial.box.mapViewToScene(QPointF(x, y)) + QPointF(gauge.dial.pos())
    return image.pixelColor((at * image.devicePixelRatio()).toPoint())


def is_red(colour):
    return colour.red() > 200 and colour.green() < 0.6 * colour.red()


@pytest.mark.parametrize(
    ("azimuth_deg", "x", "y", "side"),
    [(0, 1, 0, "on the right"), (90, 0, -1, "at the front"), (180, -1, 0, "on the left")],
)
def test_a_ring_on_the_table_is_on_the_rim_on_the_side_where_it_is_seen(
    gauge, qtbot, azimuth_deg, x, y, side
):
    gauge.meter.jump(low_on_the_right(1))
    gauge.set_camera(ALONG_THE_HINGE.orbited(azimuth_deg, 0))
    qtbot.waitUntil(lambda: is_red(colour_at(gauge, x, y)))
    assert not is_red(colour_at(gauge, -x, -y))
    assert gauge.accessibleName() == f"Tilt gauge. Large ring touches the table {side}."


def test_the_nearest_mark_is_the_boldest(gauge):
    gauge.meter.jump(low_on_the_right(0.6))
    nearest, level = colour_at(gauge, 0.6, 0.135), colour_at(gauge, 0, 0.09)
    assert nearest.lightness() > level.lightness() > colour_at(gauge, -0.6, 0.135).lightness()
    assert "Medium ring level: 27\xa0mm to spare" in gauge.accessibleDescription()


def test_a_touch_is_a_line_from_the_rest_to_the_lean_and_no_verdict(gauge):
    gauge.meter.touch(Pose(RIG))
    gauge.meter.jump(lean := felt_pose(RIG, EMPTY, TIPS._replace(ball=Size.MEDIUM)))
    *_, start, end = np.transpose(gauge.dial.lines.getData())
    share = math.radians(lean.tilt_deg(Size.LARGE)) / LIMIT
    assert (math.hypot(*start), math.hypot(*end)) == pytest.approx((0, share))
    assert 3 * share > 1
    assert not gauge.dial.alarm.isVisible()


def test_a_ring_past_upright_is_said_to_have_turned_over(gauge):
    tall = replace(RIG, pivot_height_mm=200)
    gauge.meter.jump(Pose(tall, (0.0, 0.0, math.radians(120))).above_table())
    assert gauge.accessibleName().endswith("Large ring has turned over.")
    assert "touches" not in gauge.accessibleDescription()


def test_it_stays_round_at_any_size_and_in_any_theme(gauge):
    gauge.meter.jump(low_on_the_right(1))
    for zoom, size in ((1, (110, 400)), (1.3, (500, 130))):
        theme.apply(theme.DARK, zoom)
        gauge.resize(*size)
        assert gauge.dial.width() == gauge.dial.height() == min(size)
        assert is_red(colour_at(gauge, 1, 0))


@pytest.mark.slow
def test_a_swing_leaves_a_trail_and_then_the_gauge_rests(saturn_table, qtbot):
    table = saturn_table(saturn(), Speed.NORMAL)
    qtbot.waitUntil(lambda: table.gauge.dial is not None)
    dial, farthest = table.gauge.dial, []
    table.model.meter.changed.connect(
        lambda: dial.trails.isVisible() and farthest.append(np.hypot(*dial.trails.getData()).max())
    )
    table.model.place(BRUSHES)
    for _ in table.frames():
        pass
    qtbot.waitUntil(lambda: not any(t.isActive() for t in table.model.meter.findChildren(QTimer)))
    assert max(farthest) > 0.98
    assert not dial.trails.isVisible()


@pytest.mark.slow
def test_saturns_page_loads_neither_numpy_nor_pyqtgraph():
    code = "import sys, ringstar.views.saturn.page; print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert not {"numpy", "pyqtgraph"} & set(ran.stdout.split())
