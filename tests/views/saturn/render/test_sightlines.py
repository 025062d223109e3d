"""Nothing hides a hole from the home view, by the ray cast of test_overlap."""

import math
import random

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF

from ringstar.games.saturn.holemap import hole_map
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import EMPTY, Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.stock import Stock, stock_rigs
from ringstar.views.saturn.render.camera import Camera, Projection
from ringstar.views.saturn.render.sightlines import clear_elevation
from ringstar.views.saturn.render.sketch import Hole, Sketch
from tests.views.saturn.render.test_overlap import hit_tube

SAMPLES = 40
MOUTH = np.array(
    [
        np.array([math.cos(2.4 * n), math.sin(2.4 * n), 0]) * math.sqrt((n + 0.5) / SAMPLES)
        for n in range(SAMPLES)
    ]
)
"""Points spread evenly over a hole of radius 1."""
FAR_MM = 1000
RIGS = {"shipped": list(shipped_rigs().values())} | {
    f"{stock} for {players}": stock_rigs(stock, players) for stock in Stock for players in (2, 3, 4)
}


def most_hidden(pose, filled, camera):
    """The largest share of any empty hole that another ring covers."""
    rig, eye, shares = pose.rig, np.array(camera.eye), [0.0]
    filled = {(ball.ring, ball.hole) for ball in filled}
    for size, ring in zip(Size, rig.rings, strict=True):
        centres = [ring.hole_centre(n) for n in range(ring.holes) if (size, n) not in filled]
        points = np.reshape(centres, (-1, 1, 3)) + MOUTH * rig.hole_diameter_mm / 2
        origins = points.reshape(-1, 3) @ [pose.to_world(size, axis) for axis in np.eye(3)]
        hidden = np.zeros(len(origins), bool)
        for other, solid in zip(Size, rig.rings, strict=True):
            if other is not size:
                tube = solid.bottom_mm, solid.top_mm, solid.outer_radius_mm, solid.inner_radius_mm
                hidden |= hit_tube(origins + FAR_MM * eye, -eye, pose.normal(other), *tube) < FAR_MM
        shares.extend(hidden.reshape(-1, SAMPLES).mean(axis=1))
    return max(shares)


def daring_positions(rig, draw, balls):
    """Each ball goes in one of the holes that leave the least to spare."""
    load = EMPTY
    for _ in range(balls):
        spare = hole_map(rig, load, draw.choice(list(Size)))
        if holding := sorted((each for each in spare if spare[each] > 0), key=spare.get):
            load |= {draw.choice(holding[:4])}
            yield rest_pose(rig, load), load


def is_easy_to_hit(pose, balls, camera):
    """Whether a click on each empty hole, or half its radius off, picks it in a small window."""
    projection = Projection.fitted(camera, QRectF(0, 0, 480, 380), pose.rig)
    sketch = Sketch(pose, projection, dict.fromkeys(balls))
    holes = [Hole(each.ring, each.hole) for each in pose.rig.placements(balls, Size.SMALL)]
    clicks = (QPointF(x * pose.rig.hole_diameter_mm * projection.scale / 4, 0) for x in (0, 1, -1))
    picks = {hole: [] for hole in holes}
    for click in clicks:
        for hole in holes:
            picks[hole].append(sketch.hole_at(sketch.hole_point(hole) + click) == hole)
    return all(centre and (right or left) for centre, right, left in picks.values())


@pytest.mark.parametrize("group", RIGS)
def test_level_rings_are_seen_from_low_down_with_every_hole_in_reach(group):
    for rig in RIGS[group]:
        home = Camera(elevation_deg=clear_elevation(Pose(rig), EMPTY, Camera()))
        assert home.elevation_deg <= 48
        assert most_hidden(Pose(rig), (), home) <= 1 / 3
        assert is_easy_to_hit(Pose(rig), EMPTY, home)


@pytest.mark.parametrize("group", RIGS)
def test_loaded_rings_hide_no_more_than_a_sliver_from_the_home_view(group):
    draw = random.Random(1)
    for rig in RIGS[group]:
        for pose, filled in daring_positions(rig, draw, 12 if group == "shipped" else 3):
            home = Camera(elevation_deg=clear_elevation(pose, filled, Camera()))
            assert most_hidden(pose, filled, home) <= 1 / 3
            assert is_easy_to_hit(pose, filled, home)


def test_the_home_view_rises_no_further_than_it_must():
    pose = Pose(standard_rig(), (0.0, 0.0, -0.25))
    elevation = clear_elevation(pose, (), Camera())
    assert most_hidden(pose, (), Camera()) > 0.5
    assert most_hidden(pose, (), Camera(elevation_deg=elevation - 4)) > 0.1
    every_hole = frozenset(pose.rig.placements(EMPTY, Size.SMALL))
    assert clear_elevation(pose, every_hole, Camera()) == Camera().elevation_deg
