import math
import subprocess
import sys
from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from ringstar.core.seats import Colour
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.models.playback import Speed
from ringstar.views.common import theme
from ringstar.views.saturn.gauge.panel import Gauge
from tests.saturn_positions import BRUSHES, TIPS, saturn

TILTED = Pose(standard_rig(), (0.0, 0.0, 0.2))
BOXES = {"tall": (17, 36), "column": (15, 17), "small": (12, 9), "strip": (55, 9), "low": (26, 9)}
"""In ems."""


@pytest.fixture
def gauge_of(qtbot):
    hosts = []  # or Python could collect one while it paints

    def make(box, pose=TILTED):
        hosts.append(host := QWidget())
        qtbot.addWidget(host)
        gauge = Gauge(host)
        gauge.resize(*map(theme.em, BOXES[box]))
        gauge.show_pose(pose, {})
        host.show()
        gauge.layout().activate()
        return gauge

    return make


def spoken(gauge):
    """What a screen reader finds on the labels that are on show."""
    top = QAccessible.queryAccessibleInterface(gauge)
    parts = (top.child(n) for n in range(top.childCount()))
    return " ".join(
        part.text(kind)
        for part in parts
        if part.role() == QAccessible.Role.StaticText and not part.state().invisible
        for kind in (QAccessible.Text.Name, QAccessible.Text.Description)
    )


@pytest.mark.parametrize("box", BOXES)
def test_any_box_keeps_the_sentence_and_side_view_and_tells_of_every_ring(gauge_of, box):
    gauge = gauge_of(box)
    assert gauge.side_view.height() >= theme.em(3)
    assert gauge.summary.height() >= theme.em(2.8)
    assert gauge.summary.text == "Large ring low on the right: 11\xa0mm to spare"
    assert gauge.summary.text in spoken(gauge)
    assert "Medium ring level: 27\xa0mm to spare" in spoken(gauge)


def test_the_side_view_shows_the_gap_in_proportion(gauge_of):
    gauge, scales = gauge_of("tall"), []
    for angle in (0.12, -0.2, 0.25):
        gauge.show_pose(pose := Pose(standard_rig(), (0.0, 0.0, angle)), {})
        gap = gauge.side_view.gap
        scales.append(gap.dy() / min(pose.clearances))
        assert (gap.x1() < gauge.side_view.width() / 2) == (angle < 0)
    assert scales == pytest.approx([scales[0]] * 3)
    assert scales[0] > 1
    gauge.show_pose(Pose(standard_rig()), {})
    assert gauge.side_view.gap is None


def test_a_ring_past_upright_is_said_to_have_turned_over(gauge_of):
    tall = replace(standard_rig(), pivot_height_mm=200)
    gauge = gauge_of("column", Pose(tall, (0.0, 0.0, math.radians(120))).above_table())
    assert gauge.summary.text == "Large ring has turned over"
    assert "touches" not in spoken(gauge)


def test_the_side_view_shows_the_balls(gauge_of):
    gauge = gauge_of("column")

    def has_red():
        image = gauge.side_view.grab().toImage()
        pixels = product(range(0, image.width(), 2), range(0, image.height(), 2))
        return any(image.pixelColor(*at).red() > 3 * image.pixelColor(*at).green() for at in pixels)

    assert not has_red()
    gauge.show_pose(TILTED, {TIPS: Colour.RED})
    assert has_red()


@pytest.mark.slow
def test_the_trace_shows_a_near_miss_and_then_rests(saturn_table, qtbot):
    table = saturn_table(saturn(), Speed.NORMAL)
    qtbot.waitUntil(lambda: table.gauge.trace is not None)
    table.place(BRUSHES)
    for _ in table.frames():
        pass
    qtbot.waitUntil(lambda: not any(t.isActive() for t in table.gauge.findChildren(QTimer)))
    seconds, gaps = table.gauge.trace.curve.getData()
    assert (seconds[-1], gaps[-1]) == (0, pytest.approx(min(table.model.rest_pose.clearances)))
    assert min(gaps) < 0.5 < gaps[-1] < gaps[0]
    assert table.gauge.trace.box.viewRange()[1][0] == 0
    assert not any(timer.isActive() for timer in table.model.findChildren(QTimer))


def test_the_cached_pictures_follow_theme_and_size(gauge_of):
    old = gauge_of("column")
    light = old.grab().toImage()
    for zoom, box in ((1, "column"), (1.3, "column"), (1.3, "strip"), (1.3, "tall")):
        theme.apply(theme.DARK, zoom)
        for _ in range(2):  # as its layout does, since its width sets how tall it may be
            old.resize(*map(theme.em, BOXES[box]))
            old.layout().activate()
        assert old.grab().toImage() == gauge_of(box).grab().toImage() != light


@pytest.mark.slow
def test_saturns_page_loads_neither_numpy_nor_pyqtgraph():
    code = "import sys, ringstar.views.saturn.page; print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert not {"numpy", "pyqtgraph"} & set(ran.stdout.split())
