"""Paints a sketch of the rig, piece by piece."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from ringstar.games.saturn.pose import Pose
from ringstar.views.saturn.render import brass, faces, fittings, materials, table, textures
from ringstar.views.saturn.render.camera import Camera, Projection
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


def paint_rig(
    painter: QPainter,
    sketch: Sketch,
    moving: faces.FaceCache | None = None,
) -> None:
    """While `moving`, faces come from that cache, and the finest detail is left out."""
    ratio, quick = painter.device().devicePixelRatioF(), moving is not None
    veneers = [
        moving.veneer(sketch, ring, ratio) if moving and ring.disc.facing > EDGE_ON else None
        for ring in sketch.rings
    ]
    painter.save()
    textures.smooth(painter)
    for piece in sketch.pieces:
        match piece:
            case BallView():
                colour = sketch.balls[piece.part]
                textures.draw_ball(painter, colour, *piece[1:])
            case Wire():
                brass.paint_wire(painter, piece)
            case Weight():
                brass.paint_weight(painter, piece)
            case HalfRing():
                ring, finished = piece.ring, veneers[piece.ring.size]
                materials.paint_half_ring(painter, piece, finished, moving=quick)
                if not finished and ring.disc.facing > EDGE_ON:
                    faces.paint_details(painter, sketch, ring, piece.near)
            case Spot():
                sketch.marks[piece.hole](painter, piece)
            case Stand() if moving:
                _paint_moving_stand(painter, sketch)
            case Stand():
                materials.paint_stand(painter, piece)
    painter.restore()


def _paint_moving_stand(painter: QPainter, sketch: Sketch) -> None:
    """It looks the same from all round, so a picture for every few degrees of height will do."""
    rig, projection = sketch.pose.rig, sketch.projection
    dome = fittings.hemisphere(rig)
    fineness = textures.sprite_side(painter, dome.radius * projection.scale) / dome.radius / 2
    elevation = round(projection.camera.elevation_deg / _STAND_STEP_DEG) * _STAND_STEP_DEG
    box, picture = _stand(dome, rig.pivot_height_mm, elevation, fineness)
    size = projection.scale / fineness
    painter.setRenderHint(textures.SMOOTH_EDGES, False)  # the picture has its own
    painter.drawImage(QTransform(size, 0, 0, size, *projection.pivot).mapRect(box), picture)
    textures.smooth(painter)


@lru_cache(maxsize=16)
def _stand(
    dome: fittings.Hemisphere, height_mm: float, elevation_deg: int, fineness: float
) -> tuple[QRectF, QImage]:
    stand = Stand(dome, height_mm, Projection(Camera(0, elevation_deg), (0, 0), fineness))
    box = stand.dome.boundingRect()
    for _, wall, top in stand.drums:
        box |= wall.boundingRect() | top.boundingRect()
    pixels = box.adjusted(-2, -2, 2, 2).toAlignedRect()
    image = textures.blank(pixels.width(), pixels.height())
    with QPainter(image) as painter:
        textures.smooth(painter)
        painter.translate(-pixels.topLeft())
        materials.paint_stand(painter, stand)
    return QRectF(pixels), image
