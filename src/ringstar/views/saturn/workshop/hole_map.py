"""The hole map: a token on each empty hole, with the test ball's verdict and its millimetres."""

import math
from collections.abc import Mapping
from functools import lru_cache
from itertools import repeat

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter, QPen

from ringstar.views.common import theme
from ringstar.views.common.theme import Materials
from ringstar.views.saturn.render import marks, textures
from ringstar.views.saturn.render.outlines import square
from ringstar.views.saturn.render.sketch import Hole, Sketch
from ringstar.views.saturn.workshop import measure_text

_TOKEN_EM = 1.08
_SIGN_EM = 0.55


def lay_out(sketch: Sketch, spare_mm: Mapping[Hole, float]) -> dict[Hole, tuple[QPointF, bool]]:
    """Each hole's place, and whether its figure has room there. No two figures overlap."""
    side = 2 * theme.em(_TOKEN_EM) - 2
    places, taken = {}, list[tuple[float, float]]()
    for hole in spare_mm:  # the small ring first, which has least room
        at = sketch.hole_point(hole)
        here = at.x(), at.y()
        roomy = min(map(math.dist, repeat(here), taken), default=side) >= side
        if roomy:
            taken.append(here)
        places[hole] = at, roomy
    return places


def draw_hole_map(painter: QPainter, sketch: Sketch, spare_mm: Mapping[Hole, float]) -> None:
    """Over the whole rig, so that no ring hides a figure. A crowded hole gets its sign alone."""
    ratio, radius = painter.device().devicePixelRatioF(), theme.em(_TOKEN_EM)
    places, half = lay_out(sketch, spare_mm), 1.5 * radius
    for hole, (at, roomy) in places.items():
        if not roomy:
            marks.draw_sign(painter, spare_mm[hole] > 0, at, theme.em(_SIGN_EM))
    for hole, (at, roomy) in places.items():
        if roomy:
            spare = spare_mm[hole]
            token = _token(spare > 0, measure_text.spare(spare), radius, ratio)
            # On whole pixels, since that is a plain copy.
            painter.drawImage(round(at.x() - half), round(at.y() - half), token)


@lru_cache(maxsize=256)
def _token(holds: bool, figure: str, radius: int, ratio: float) -> QImage:
    """A light disc with a tick, or a dark square with a cross."""
    image = textures.blank(math.ceil(3 * radius * ratio))
    image.setDevicePixelRatio(ratio)
    ink = Materials.felt_edge if holds else Materials.paper
    with QPainter(image) as painter:
        textures.smooth(painter)
        painter.translate(1.5 * radius, 1.5 * radius)
        painter.setPen(QPen(Materials.felt_edge if holds else Materials.alarm, radius / 14))
        painter.setBrush(Materials.safe if holds else Materials.alarm.darker(290))
        corner = radius if holds else radius / 3
        painter.drawRoundedRect(square(radius if holds else 0.92 * radius), corner, corner)
        marks.draw_sign(painter, holds, QPointF(0.85, -0.85) * radius, 0.42 * radius)
        painter.setPen(ink)
        for text, size, middle, bold in ((figure, 0.9, -0.22, True), ("mm", 0.64, 0.44, False)):
            font = theme.font(bold=bold)
            font.setPixelSize(round(size * radius))
            width = QFontMetricsF(font).horizontalAdvance(text)
            font.setPixelSize(max(1, int(font.pixelSize() * min(1, 1.75 * radius / width))))
            painter.setFont(font)
            line = QRectF(square(1.5 * radius)).translated(0, middle * radius)
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter, text)
    return image
