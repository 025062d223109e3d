"""Wood, paint and felt: small images, made once and used as brushes."""

import math
import random
from collections.abc import Callable
from functools import cache, lru_cache
from typing import TypeVarTuple, cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QRadialGradient,
    QTransform,
)

from ringstar.core.seats import Colour
from ringstar.games.saturn.rig import Size
from ringstar.views.common import theme
from ringstar.views.common.shapes import seat_shape
from ringstar.views.common.theme import Materials, faded, mix
from ringstar.views.saturn.render.outlines import circle, square

# Named once, since looking an enum's member up costs as much as the call that takes it.
SMOOTH_EDGES = QPainter.RenderHint.Antialiasing
SMOOTH_IMAGES = QPainter.RenderHint.SmoothPixmapTransform
GRAIN_PX = 640
HOLE_SPRITE_RADII = 1.25  # it takes in the chamfer round the hole
_STRIP_PX = 4
_BALL_SPRITE_RADII = 1.1  # with a clear margin, and so a smooth edge
_ROLL_DEG = 30
_GRAIN_DEG = 28
_SMOOTH = SMOOTH_EDGES | SMOOTH_IMAGES
_LAMPLIGHT = mix(Materials.highlight, Materials.glow, 0.4)
_BIRCH = mix(Materials.wood_light, Materials.paper, 0.3)  # paler than any ring
_UMBER = QColor.fromHsvF(Materials.wood_dark.hueF() * 0.85, 1.0, 0.2)  # wood's shadows are warm

Stops = list[tuple[float, QColor]]
_Looks = TypeVarTuple("_Looks")


@cache
def wood_of(ring: Size) -> QColor:
    """Each ring is of another timber, darker as it is worth more."""
    cherry = mix(mix(Materials.wood, Materials.wood_dark, 0.32), Materials.alarm, 0.07)
    return (Materials.wood_light, mix(Materials.wood, Materials.glow, 0.16), cherry)[ring]


@lru_cache(maxsize=128)
def light(opacity: float) -> QColor:
    return faded(_LAMPLIGHT, opacity)


@lru_cache(maxsize=128)
def shade(opacity: float) -> QColor:
    return faded(_UMBER, opacity)


def radial(centre: QPointF, radius: float, stops: Stops) -> QRadialGradient:
    gradient = QRadialGradient(centre, radius)
    gradient.setStops(stops)
    return gradient


def linear(start: QPointF, end: QPointF, stops: Stops) -> QLinearGradient:
    gradient = QLinearGradient(start, end)
    gradient.setStops(stops)
    return gradient


def placed(fill: QImage | QRadialGradient | QBrush, transform: QTransform) -> QBrush:
    brush = QBrush(fill)
    brush.setTransform(transform)
    return brush


def blank(width: int, height: int = 0) -> QImage:
    """Clear, and square if no `height` is given."""
    image = QImage(width, height or width, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


def smooth(painter: QPainter) -> None:
    painter.setRenderHints(_SMOOTH)


def sprite(paint: Callable[[QPainter, *_Looks], None]) -> Callable[[int, *_Looks], QImage]:
    """Turns a painter of the square from -1 to 1 into a cache of its pictures, by their side."""

    @lru_cache(maxsize=64)
    def picture(side: int, *looks: *_Looks) -> QImage:
        image = blank(side)
        with QPainter(image) as painter:
            smooth(painter)
            painter.translate(side / 2, side / 2)
            painter.scale(side / 2, side / 2)
            paint(painter, *looks)
        return image

    return cast("Callable[[int, *_Looks], QImage]", picture)


def stamp(
    painter: QPainter,
    placing: QTransform,
    picture: Callable[[int, *_Looks], QImage],
    *looks: *_Looks,
    side: int = 0,
) -> None:
    """Draws a `sprite` where `placing` puts its square. A mere blur needs only a small `side`."""
    painter.save()
    painter.setTransform(placing, combine=True)
    painter.setRenderHint(SMOOTH_IMAGES)
    painter.setRenderHint(SMOOTH_EDGES, False)  # it has its own, and this is many times faster
    painter.drawImage(square(1), picture(side or sprite_side(painter, 1), *looks))
    painter.restore()


def about(centre: QPointF, radius: float) -> QTransform:
    return QTransform(radius, 0, 0, radius, centre.x(), centre.y())


def sprite_side(painter: QPainter, radius: float) -> int:
    """Enough pixels for a sharp disc, in steps coarse enough that zooming reuses sprites."""
    return _side_for(int(2 * radius * math.sqrt(abs(painter.deviceTransform().determinant()))))


@cache
def _side_for(pixels: int) -> int:
    return min(1024, round(1.3 ** math.ceil(math.log(max(8, pixels), 1.3))))


def fill_round(painter: QPainter, outline: QPainterPath, picture: QImage, at: QTransform) -> None:
    """As `stamp`, within that outline."""
    size = 2 / picture.width()
    painter.fillPath(outline, placed(picture, QTransform(size, 0, 0, size, -1, -1) * at))


def draw_ball(
    painter: QPainter,
    colour: Colour | None,
    centre: QPointF,
    radius: float,
    outline: QPainterPath | None = None,
    rolled_deg: float = 0.0,
) -> None:
    """Painted in the seat's colour and carved with its shape; nobody's is plain wood."""
    reach, turn = radius * _BALL_SPRITE_RADII, round(rolled_deg / _ROLL_DEG) * _ROLL_DEG % 360
    if outline:
        picture = _ball(sprite_side(painter, reach), colour, turn)
        fill_round(painter, outline, picture, about(centre, reach))
    else:
        stamp(painter, about(centre, reach), _ball, colour, turn)


@sprite
def dome(painter: QPainter) -> None:
    painter.fillRect(square(1), mix(Materials.wood, Materials.wood_light, 0.45))
    _grain_sphere(painter, 240)
    _light_sphere(painter, gloss=0.55)


@cache
def nap() -> QImage:
    """The felt's fibres, to tile over its colour."""
    ramp = [faded(Materials.shadow, (127 - n) / 127 * 0.07) for n in range(128)]
    ramp += [faded(Materials.highlight, n / 127 * 0.035) for n in range(128)]
    return _noise(128, 128, ramp, seed=3)


def _noise(width: int, height: int, ramp: list[QColor], seed: int) -> QImage:
    data = random.Random(seed).randbytes(width * height)
    image = QImage(data, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable([colour.rgba() for colour in ramp])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


@cache
def grain() -> QImage:
    """Streaks at three scales, bent a little as growth rings are."""
    straight, bent = blank(GRAIN_PX), blank(GRAIN_PX)
    dark = mix(Materials.wood_dark, Materials.shadow, 0.1)
    with QPainter(straight) as painter:
        smooth(painter)
        for along, across, strength in ((4, 22, 0.2), (4, 170, 0.3), (36, 520, 0.17)):
            ramp = [faded(dark, (n / 255) ** 2.6 * strength) for n in range(256)]
            painter.drawImage(straight.rect(), _noise(along, across, ramp, seed=across))
    with QPainter(bent) as painter:
        smooth(painter)
        for x in range(0, GRAIN_PX, _STRIP_PX):
            turn = x / GRAIN_PX * math.tau
            rise, swell = 7 * math.sin(turn) + 2 * math.sin(3 * turn), 11 * math.cos(2 * turn + 1)
            strip = QRectF(x, rise - 22 - swell, _STRIP_PX, GRAIN_PX + 44 + 2 * swell)
            painter.drawImage(strip, straight, QRectF(x, 0, _STRIP_PX, GRAIN_PX))
    return bent


@cache
def timber(ring: Size) -> QImage:
    """A board of that ring's wood, whose grain runs along x."""
    image = QImage(GRAIN_PX, GRAIN_PX, QImage.Format.Format_RGB32)
    image.fill(wood_of(ring).lighter(106))
    with QPainter(image) as painter:
        painter.drawImage(0, 0, grain())
    return image


@sprite
def _ball(painter: QPainter, colour: Colour | None, turn_deg: int) -> None:
    """The paint is thin and dull, so the grain shows through it."""
    painter.scale(1 / _BALL_SPRITE_RADII, 1 / _BALL_SPRITE_RADII)
    paint = theme.seat(colour).fill if colour else _BIRCH
    paint = QColor.fromHsv(paint.hue(), paint.saturation(), min(255, round(1.2 * paint.value())))
    painter.fillPath(circle(1), paint)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    painter.save()
    painter.rotate(turn_deg)
    if colour:
        _carve(painter, colour)
    painter.rotate(-_GRAIN_DEG)
    for of_board_px in (70, 130):
        _grain_sphere(painter, of_board_px)
    painter.restore()
    if not colour:  # or it would be lost on the small ring
        painter.fillRect(square(1), radial(QPointF(), 1.0, [(0.72, shade(0)), (1.0, shade(0.7))]))
    _light_sphere(painter, gloss=0)
    if colour:  # or shadow and grain would turn yellow to the colour of the rings
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Overlay)
        painter.fillPath(circle(0.98), faded(paint, 0.45 * paint.greenF()))


def _carve(painter: QPainter, colour: Colour) -> None:
    """Through the paint to the wood, which is scorched where the paint is as pale."""
    cut, seat = seat_shape(colour, QPointF(0, -0.06), 0.5), theme.seat(colour)
    scorched = seat.ink.lightness() < seat.fill.lightness()
    floor = Materials.wood_dark.darker(190) if scorched else _BIRCH.lighter(112)
    painter.fillPath(cut.translated(0.02, 0.035), seat.fill.lighter(145))
    painter.fillPath(cut, mix(floor, shade(1), 0.7))
    painter.setClipPath(cut)
    painter.fillPath(cut.translated(0.05, 0.08), floor)
    painter.setClipping(False)


def _grain_sphere(painter: QPainter, of_board_px: int) -> None:
    """Bowed, so that the grain follows the curve."""
    columns = min(painter.device().width(), 256)
    for column in range(columns):
        x = (column + 0.5) / columns * 2 - 1
        strip = QRectF(x - 1 / columns, -1.5 + 0.5 * math.sqrt(1 - x * x), 2 / columns, 2.5)
        painter.drawImage(strip, grain(), QRectF(200 + 90 * math.asin(x), 130, 1, of_board_px))


def _light_sphere(painter: QPainter, gloss: float) -> None:
    """The lamp hangs above the viewer's left shoulder, and the table throws some light back."""
    lamp, bounce = QPointF(-0.36, -0.48), faded(Materials.wood_light, 0.3)
    for centre, radius, stops in (
        (lamp, 1.0, [(0.0, light(0.34)), (1.0, light(0))]),
        (lamp * 0.8, 1.5, [(0.38, shade(0)), (0.7, shade(0.32)), (0.95, shade(0.74))]),
        (QPointF(), 1.0, [(0.72, shade(0)), (1.0, shade(0.28))]),
        (lamp * 0.5, 1.32, [(0.82, faded(bounce, 0)), (1.0, bounce)]),
        (lamp * 1.08, 0.27, [(0.0, light(gloss)), (0.4, light(gloss * 0.6)), (1.0, light(0))]),
    ):
        painter.fillRect(square(1), radial(centre, radius, stops))


@sprite
def hole(painter: QPainter, facing: float) -> None:
    """From the side, the far wall of the bore shows above its floor."""
    sunk = min(2.0, 0.75 * math.sqrt(1 - facing**2) / facing)
    bore, left, right, dark = circle(1), QPointF(-1, -0.25), QPointF(1, 0.25), Materials.wood_dark
    painter.scale(1 / HOLE_SPRITE_RADII, 1 / HOLE_SPRITE_RADII)
    chamfer = [(0.0, shade(0.32)), (0.5, shade(0.1)), (0.55, light(0.1)), (1.0, light(0.6))]
    painter.fillPath(circle(1.17), linear(QPointF(-0.5, -1), QPointF(0.5, 1), chamfer))
    painter.fillPath(bore, linear(left, right, [(0, dark.darker(330)), (1, dark.lighter(112))]))
    floor = [(0.0, shade(0.72)), (0.82, shade(0.8)), (1.0, shade(0))]
    painter.fillPath(bore, radial(QPointF(0, sunk), 1.12, floor))
