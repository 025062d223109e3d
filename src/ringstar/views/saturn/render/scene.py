"""Paints a sketch of the rig, piece by piece."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from ringstar.games.saturn.pose import Pose
from ringstar.views.saturn.render import brass, faces, materials, table, textures
from ringstar.views.saturn.render.camera import Camera, Projection
from ringstar.views.saturn.render.fittings import Hemisphere, hemisphere
from ringstar.views.saturn.render.materials import EDGE_ON
from ringstar.views.saturn.render.sketch import (
    Balls,
    BallView,
    HalfRing,
    Sketch,
    Spot,
    Stand,
    Weight,
    Wire,
)

_STAND_STEP_DEG = 3

Mark = Callable[[QPainter, Spot], None]
"""Draws on a hole, behind whatever is in front of that hole."""


def draw_scene(
    painter: QPainter, area: QRectF, pose: Pose, balls: Balls, camera: Camera | None = None
) -> Sketch:
    """The table and the rig, filling `area`. The sketch says where everything went."""
    projection = Projection.fitted(camera or Camera(), area, pose.rig)
    sketch = Sketch(pose, projection, balls)
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    table.paint_table(painter, area, sketch)
    paint_rig(painter, sketch)
    painter.restore()
    return sketch


def paint_rig(painter: QPainter, sketch: Sketch, moving: faces.FaceCache | None = None) -> None:
    """While `moving`, faces come from that cache, and the finest detail is left out."""
    ratio, rig = painter.device().devicePixelRatioF(), sketch.pose.rig
    veneers = [
        moving.veneer(sketch, ring, ratio) if moving and ring.disc.facing > EDGE_ON else None
        for ring in sketch.rings
    ]
    rough = all(veneer and veneer.rough for veneer in veneers)  # as when the camera flies
    painter.save()
    textures.smooth(painter)
    for piece in sketch.pieces:
        match piece:
            case BallView(part, centre, radius, outline, rolled_deg):
                outline = None if moving else outline
                textures.draw_ball(painter, sketch.balls[part], centre, radius, outline, rolled_deg)
            case Wire():
                brass.paint_wire(painter, piece)
            case Weight():
                brass.paint_weight(painter, piece)
            case HalfRing():
                ring, finished = piece.ring, veneers[piece.ring.size]
                materials.paint_half_ring(painter, piece, finished, moving=moving is not None)
                if not finished and ring.disc.facing > EDGE_ON:
                    faces.paint_details(painter, sketch, ring, piece.near)
            case Spot():
                sketch.marks[piece.hole](painter, piece)
            case Stand():
                painter.setRenderHint(textures.SMOOTH_IMAGES, not rough)
                paint = _paint_moving_stand if moving else materials.paint_stand
                paint(painter, hemisphere(rig), rig.pivot_height_mm, sketch.projection)
                textures.smooth(painter)
    painter.restore()


def _paint_moving_stand(
    painter: QPainter, dome: Hemisphere, height_mm: float, view: Projection
) -> None:
    """It looks the same from all round, so a picture for every few degrees of height will do."""
    side = textures.sprite_side(painter, dome.radius * view.scale)
    elevation = round(view.camera.elevation_deg / _STAND_STEP_DEG) * _STAND_STEP_DEG
    pivot, picture = _stand(dome, height_mm, elevation, side)
    painter.save()
    painter.setRenderHint(textures.SMOOTH_EDGES, False)
    painter.setTransform(
        textures.about(QPointF(*view.pivot), 2 * dome.radius * view.scale / side), True
    )
    painter.drawImage(-pivot, picture)
    painter.restore()


@lru_cache(maxsize=16)
def _stand(
    dome: Hemisphere, height_mm: float, elevation_deg: int, side: int
) -> tuple[QPointF, QImage]:
    """With the place of the pivot in it. The dome is `side` pixels across."""
    view = Projection(Camera(0, elevation_deg), (0.6 * side, 0.6 * side), side / 2 / dome.radius)
    image = textures.blank(round(1.2 * side), round(view.pixel((0, 0, -height_mm))[1] + 0.6 * side))
    with QPainter(image) as painter:
        textures.smooth(painter)
        materials.paint_stand(painter, dome, height_mm, view)
    return QPointF(*view.pivot), image
