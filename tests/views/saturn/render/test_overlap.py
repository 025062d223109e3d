"""What is drawn and what is picked, against a ray cast that shares no code with the sketch."""

import math
import random
from enum import Enum

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from ringstar.core.seats import Colour
from ringstar.games.saturn.levelling import rail_mm, weight_share
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.games.saturn.stability import rest_pose
from ringstar.views.saturn.render import faces, fittings, textures
from ringstar.views.saturn.render.camera import Camera, Projection
from ringstar.views.saturn.render.scene import paint_rig
from ringstar.views.saturn.render.sketch import Sketch, Weight

WIDTH, HEIGHT = 520, 440
EDGE_PX = 1.5
"""A pixel this near an outline is a blend of both sides, and is not judged."""
BLEED = 16
"""Of 255: what smoothing may let through where a ring's wall meets its face."""
AROUND = [(math.cos(n * math.tau / 8), math.sin(n * math.tau / 8)) for n in range(8)]
KNOB = "a weight's knob, which is drawn but too small to be picked"
UP = np.array([0.0, 0.0, 1.0])
Fitting = Enum("Fitting", "STAND HINGE WEIGHT")


def crossing(origins, direction, radius):
    """Where each ray is within `radius` of zero: from, to. From is infinite if it never is."""
    a = max(direction @ direction, 1e-18)
    b, c = origins @ direction, (origins**2).sum(axis=1) - radius**2
    gap = b * b - a * c
    root = np.sqrt(np.maximum(gap, 0))
    return np.where(gap > 0, (-b - root) / a, np.inf), np.where(gap > 0, (-b + root) / a, -np.inf)


def hit_sphere(origins, direction, centre, radius):
    return crossing(origins - centre, direction, radius)[0]


def hit_tube(origins, direction, axis, bottom, top, outer, inner=0.0):
    axis = np.array(axis)
    heights, climb = origins @ axis, direction @ axis or 1e-12
    flat = origins - np.outer(heights, axis), direction - climb * axis
    planes = (bottom - heights) / climb, (top - heights) / climb
    enter, leave = crossing(*flat, outer)
    enter, leave = np.maximum(enter, np.minimum(*planes)), np.minimum(leave, np.maximum(*planes))
    hollow_from, hollow_to = crossing(*flat, inner)
    enter = np.where((hollow_from < enter) & (enter < hollow_to), hollow_to, enter)
    return np.where(enter < leave, enter, np.inf)


def hits(pose, balls, origins, direction):
    rig = pose.rig
    for size, ring in zip(Size, rig.rings, strict=True):
        measures = ring.bottom_mm, ring.top_mm, ring.outer_radius_mm, ring.inner_radius_mm
        yield size, hit_tube(origins, direction, pose.normal(size), *measures)
        for start, end, radius in (*fittings.hinge(pose, size, 1), *fittings.hinge(pose, size, -1)):
            yield Fitting.HINGE, hit_sphere(origins, direction, start, radius)
            yield Fitting.HINGE, hit_sphere(origins, direction, end, radius)
            if length := math.dist(start, end):
                axis = np.subtract(end, start) / length
                yield Fitting.HINGE, hit_tube(origins - start, direction, axis, 0, length, radius)
    for size, ring in zip(Size, rig.rings, strict=True):
        foot = pose.to_world(size, fittings.rail_point(ring, weight_share(rig, size)))
        radius, up = fittings.weight_radius(ring), pose.normal(size)
        high = radius * fittings.WEIGHT_RADII_HIGH
        yield Fitting.WEIGHT, hit_tube(origins - foot, direction, up, 0, high, radius)
        knob = np.add(foot, np.multiply(up, 1.4 * high))
        yield KNOB, hit_sphere(origins, direction, knob, 0.45 * radius)
    for ball in balls:
        centre = pose.to_world(ball.ring, rig.ball_centre(ball))
        yield ball, hit_sphere(origins, direction, centre, rig.balls[ball.ball].diameter_mm / 2)
    for radius, bottom, top in fittings.pedestal(fittings.hemisphere(rig), rig.pivot_height_mm):
        yield Fitting.STAND, hit_tube(origins, direction, UP, bottom, top, radius)
    radius, base = fittings.hemisphere(rig)
    dome = hit_sphere(origins, direction, UP * base, radius)
    yield Fitting.STAND, np.where(origins[:, 2] + dome * direction[2] >= base, dome, np.inf)


def cast(pose, balls, projection, pixels):
    """The nearest solid under each pixel: its number, and the part that it belongs to."""
    camera = projection.camera
    right, down = ((pixels - projection.pivot) / projection.scale).T
    origins = np.outer(right, camera.right) - np.outer(down, camera.up)
    parts, distances = zip(*hits(pose, balls, origins, -np.array(camera.eye)), strict=True)
    distances = np.array(distances)
    nearest = zip(distances.argmin(axis=0), distances.min(axis=0), strict=True)
    return [(n, parts[n]) if np.isfinite(distance) else (-1, None) for n, distance in nearest]


def red(colours):
    return (colours >> 16 & 0xFF).astype(int)


def drawn(sketch, balls, pixels, monkeypatch):
    """The part seen at each pixel, found by repainting parts and noting which pixels change."""

    def paint(yellow=()):
        image = QImage(WIDTH, HEIGHT, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            owners = {ball: Colour.YELLOW if ball in yellow else None for ball in balls}
            paint_rig(painter, Sketch(sketch.pose, sketch.projection, owners))
        whole = np.frombuffer(image.constBits(), np.uint32).reshape(HEIGHT, WIDTH)
        return whole[pixels[:, 1], pixels[:, 0]]

    monkeypatch.setattr(faces, "_paint_rail", lambda *arguments: None)
    monkeypatch.setattr(
        textures, "hole", lambda side, facing: textures.blank(4)
    )  # a hole is its ring
    plain = paint()
    seen = [[Fitting] if pixel >> 24 else [None] for pixel in plain]
    changed = [set() for _ in plain]
    codes = np.zeros(len(plain), int)
    for bit in range(len(balls).bit_length()):
        repainted = paint({ball for code, ball in enumerate(balls, 1) if code >> bit & 1})
        codes |= (repainted != plain) << bit
    for index in np.flatnonzero(codes):
        changed[index].add(dict(enumerate(balls, 1)).get(codes[index]))
    usual = textures.wood_of
    monkeypatch.setattr(textures, "timber", textures.timber.__wrapped__)
    for size in Size:
        blue = {size: QColor("blue")}
        monkeypatch.setattr(
            textures, "wood_of", lambda ring, blue=blue: blue.get(ring, usual(ring))
        )
        for index in np.flatnonzero(abs(red(paint()) - red(plain)) > BLEED):
            changed[index].add(size)
    return [parts or set(otherwise) for parts, otherwise in zip(changed, seen, strict=True)]


def random_scene(seed):
    draw = random.Random(seed)
    rig = draw.choice(list(shipped_rigs().values()))
    if seed % 3 == 2:  # as the workshop might leave it
        for size in Size:
            rig = rig.with_ring(
                size,
                drop_mm=draw.uniform(3, 22),
                hinge_deg=draw.uniform(0, 360),
                holes=draw.randint(1, 14),
            )
    holes = list(rig.holes())
    count = draw.randint(1, len(holes))
    balls = [Placement(draw.choice(list(Size)), *hole) for hole in draw.sample(holes, count)]
    swinging = Pose(rig, tuple(draw.uniform(-0.45, 0.45) for _ in Size))
    pose = (swinging if seed % 2 else rest_pose(rig, frozenset(balls))).above_table()
    elevation = draw.choice((15, 90, draw.uniform(15, 40), draw.uniform(15, 90)))
    camera = Camera(draw.uniform(0, 360), elevation)
    if seed % 4 == 1:  # low down, from the side on which the steepest ring is raised
        x, y, _ = pose.normal(max(Size, key=pose.tilt_deg))
        camera = Camera(math.degrees(math.atan2(-x, y)), 15)
    return pose, balls, Projection.fitted(camera, QRectF(0, 0, WIDTH, HEIGHT), rig)


SEEDS = range(20)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_what_is_drawn_and_picked_is_what_a_ray_meets_first(seed, monkeypatch):
    pose, balls, projection = random_scene(seed)
    pixels = np.random.default_rng(seed).integers(0, (WIDTH, HEIGHT), (1500, 2))
    centres = pixels + 0.5
    casts = [cast(pose, balls, projection, centres + np.multiply(way, EDGE_PX)) for way in AROUND]
    solids = cast(pose, balls, projection, centres)
    clear = [n for n, solid in enumerate(solids) if all(other[n] == solid for other in casts)]
    truth = [part for _, part in solids]
    clear = [n for n in clear if truth[n] is not KNOB]
    assert sum(truth[n] is not None for n in clear) > 80

    sketch = Sketch(pose, projection, balls)
    seen = drawn(sketch, balls, pixels, monkeypatch)
    expected = [Fitting if isinstance(part, Fitting) else part for part in truth]
    assert [(n, truth[n], seen[n]) for n in clear if seen[n] != {expected[n]}] == []
    picked = {n: sketch.part_at(QPointF(*centres[n])) for n in clear if expected[n] is not Fitting}
    assert [(n, truth[n], part) for n, part in picked.items() if part != truth[n]] == []


def test_the_seeds_take_in_tipped_poses_and_rings_seen_from_below():
    scenes = [random_scene(seed) for seed in SEEDS]
    sketches = [Sketch(pose, projection) for pose, _, projection in scenes]
    assert sum(bool(sketch.pose.touching) for sketch in sketches) >= 8
    assert any(ring.disc.facing < 0 for sketch in sketches for ring in sketch.rings)


@pytest.mark.parametrize("size", Size)
def test_a_weight_stands_on_the_side_that_its_trim_sinks(size):
    rig = standard_rig()
    rig = rig.with_ring(size, trim_mm=rail_mm(rig, size) / 2)
    pose, above = rest_pose(rig, frozenset()), Camera(0, 90)
    sketch = Sketch(pose, Projection.fitted(above, QRectF(0, 0, WIDTH, HEIGHT), rig))
    at, middle = sketch.weight_point(size, 0.5), sketch.weight_point(size, 0)
    drawn_at = [each.placing.map(QPointF()) for each in sketch.pieces if isinstance(each, Weight)]
    assert min((at - foot).manhattanLength() for foot in drawn_at) < 2
    assert QPointF.dotProduct(at - middle, QPointF(*sketch.projection.step(pose.normal(size)))) > 0
