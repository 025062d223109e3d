"""What is drawn over the toy to explain it. No mark differs from another by colour alone."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QTransform

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.vectors import Vector
from ringstar.views.common import theme
from ringstar.views.common.theme import Materials, faded
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.camera import Projection
from ringstar.views.saturn.render.outlines import annulus, circle, square
from ringstar.views.saturn.render.sketch import Hole, RingView, Sketch, Spot

_ROUND_CAP, _ROUND_JOIN = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin


def recommended(painter: QPainter, spot: Spot) -> None:
    """A `Mark`: a tick on a hole that holds."""
    _draw_sign(painter, spot, holds=True)


def failed(painter: QPainter, spot: Spot) -> None:
    """A `Mark`: a cross on the hole where a ball tipped the rings."""
    _draw_sign(painter, spot, holds=False)


def draw_halo(painter: QPainter, sketch: Sketch, hole: Hole, colour: QColor) -> None:
    outline = sketch.hole_outline(hole, 1.9)
    width = max(2.0, sketch.pose.rig.hole_diameter_mm * sketch.projection.scale / 9)
    painter.strokePath(outline, QPen(faded(Materials.shadow, 0.55), width * 1.8))
    painter.strokePath(outline, QPen(colour, width))


def draw_contact(painter: QPainter, sketch: Sketch, point: Vector, colour: QColor) -> None:
    """Ripples on the felt under `point`. Draw it before the rings."""
    reach = 0.2 * sketch.pose.rig.rings[-1].outer_radius_mm
    felt = QTransform(reach, 0, 0, reach, point[0], point[1]) * sketch.felt
    strengths = ((0, 1), (0.32, 0.8), (0.42, 0.25), (0.54, 0.25), (0.6, 0.85), (0.67, 0.15))
    outer = ((0.84, 0.1), (0.9, 0.55), (1, 0))
    stops = [(float(at), faded(colour, opacity)) for at, opacity in (*strengths, *outer)]
    painter.fillPath(
        felt.map(circle(1)), textures.placed(textures.radial(QPointF(), 1, stops), felt)
    )


def draw_lay_down(painter: QPainter, sketch: Sketch, point: Vector) -> None:
    """A target on the felt under `point`, where a ring lay. Draw it after the rings."""
    rig = sketch.pose.rig
    felt, at = sketch.felt, QPointF(point[0], point[1])
    reach, width = 0.075 * rig.rings[-1].outer_radius_mm, max(2.0, theme.em(0.16))
    for shape in (felt.map(circle(reach, at)), felt.map(circle(reach / 4, at))):
        painter.strokePath(shape, QPen(faded(Materials.shadow, 0.55), 2 * width))
        painter.strokePath(shape, QPen(Materials.alarm, width))
    painter.fillPath(shape, Materials.alarm)


def draw_touch(
    painter: QPainter, sketch: Sketch, point: Vector, text: str, within: QRectF, colour: QColor
) -> None:
    """Names the place where a ring met the table. Draw it after the rings, which may hide it."""
    at = sketch.felt.map(QPointF(point[0], point[1]))
    fill = theme.mix(colour, Materials.highlight, 0.25)
    draw_tag(painter, at + QPointF(0, theme.em(0.5)), [text], within, fill, below=True)


def draw_grips(painter: QPainter, sketch: Sketch, size: Size) -> None:
    """One on each side of the ring's hinge, with an arrow for the way to level."""
    ring, radius = sketch.rings[size], theme.em(0.95)
    face, lean = ring.plane(ring.measures.top_mm), sketch.pose.lean_deg(size)
    for side in (1, -1):
        at = face.map(QPointF(*ring.measures.across[:2]) * side * ring.measures.middle_radius_mm)
        painter.setPen(QPen(Materials.print, radius / 8))
        painter.setBrush(Materials.glow)
        painter.drawEllipse(at, radius, radius)
        down = radius if side * lean > 0 else -radius
        arrow = QPainterPath(QPointF(0, -0.5))
        arrow.lineTo(0, 0.5)
        arrow.addPolygon([QPointF(-0.4, 0.1), QPointF(0, 0.5), QPointF(0.4, 0.1)])
        pen = QPen(Materials.print, radius / 5, c=_ROUND_CAP, j=_ROUND_JOIN)
        painter.strokePath(QTransform(radius, 0, 0, down, at.x(), at.y()).map(arrow), pen)


def draw_ghost(painter: QPainter, pose: Pose, projection: Projection) -> None:
    """The rings' top faces in another pose, as glass."""
    for size in Size:
        ring = RingView(pose, size, projection)
        band = annulus(ring.measures.inner_radius_mm, ring.measures.outer_radius_mm)
        band = ring.disc.at(ring.measures.top_mm).map(band)
        painter.fillPath(band, faded(Materials.highlight, 0.1))
        painter.strokePath(band, QPen(faded(Materials.highlight, 0.85), 1.3, Qt.PenStyle.DashLine))


def draw_tag(
    painter: QPainter,
    tip: QPointF,
    lines: list[str],
    within: QRectF,
    fill: QColor = Materials.paper,
    *,
    below: bool = False,
    pointed: bool = True,
) -> None:
    """A label that points at `tip` and stays `within`. Its first line is the louder."""
    fonts = [theme.font(1.05, bold=True), *[theme.font(0.9)] * (len(lines) - 1)]
    metrics = [QFontMetricsF(font) for font in fonts]
    pad, arrow = theme.em(0.55), theme.em(0.5)
    width = max(each.horizontalAdvance(line) for each, line in zip(metrics, lines, strict=True))
    box = QRectF(QPointF(), QSizeF(width + 2 * pad, sum(each.height() for each in metrics) + pad))
    room = (within.bottom() - tip.y(), tip.y() - within.top())
    below = room[0] > box.height() + arrow if below else room[1] < box.height() + arrow
    side = 1 if below else -1
    box.moveCenter(tip + QPointF(0, side * (arrow + box.height() / 2)))
    box.moveLeft(max(within.left() + 4, min(box.left(), within.right() - box.width() - 4)))
    shape = QPainterPath()
    shape.setFillRule(Qt.FillRule.WindingFill)
    shape.addRoundedRect(box, pad, pad)
    foot = max(box.left() + pad + arrow, min(tip.x(), box.right() - pad - arrow))
    edge = tip.y() + side * (arrow + 1)
    if pointed:
        feet = QPointF(foot + side * arrow, edge), QPointF(foot - side * arrow, edge)
        shape.addPolygon([tip, *feet])
    painter.fillPath(shape.translated(1, 2), faded(Materials.shadow, 0.35))
    painter.fillPath(shape, fill)
    painter.setPen(Materials.print)
    box.adjust(0, pad / 2, 0, 0)
    for line, font, each in zip(lines, fonts, metrics, strict=True):
        painter.setFont(font)
        painter.drawText(box, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop, line)
        box.adjust(0, each.height(), 0, 0)


def _draw_sign(painter: QPainter, spot: Spot, *, holds: bool) -> None:
    radius = max(spot.radius * 1.1, theme.em(0.55))
    sprite = _sign(textures.sprite_side(painter, radius), holds)
    painter.drawImage(square(radius).translated(spot.centre), sprite)


@textures.sprite
def _sign(painter: QPainter, holds: bool) -> None:
    glyph = QPainterPath()
    if holds:
        painter.setPen(QPen(Materials.felt_edge, 0.1))
        painter.setBrush(Materials.safe)
        painter.drawEllipse(square(0.92))
        glyph.addPolygon([QPointF(-0.44, 0.02), QPointF(-0.12, 0.36), QPointF(0.45, -0.34)])
    else:
        painter.setPen(QPen(Materials.alarm, 0.1))
        painter.setBrush(Materials.alarm.darker(290))
        painter.drawRoundedRect(square(0.8), 0.22, 0.22)
        for lean in (-0.36, 0.36):
            glyph.addPolygon([QPointF(lean, -0.36), QPointF(-lean, 0.36)])
    ink = Materials.felt_edge if holds else Materials.paper
    painter.strokePath(glyph, QPen(ink, 0.22, c=_ROUND_CAP, j=_ROUND_JOIN))
