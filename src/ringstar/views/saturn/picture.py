"""A position as a picture, with no widget."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from ringstar.core.record import AnyRecord
from ringstar.core.seats import Player
from ringstar.games.saturn.game import Saturn
from ringstar.views.common import theme, wording
from ringstar.views.common.shapes import draw_badge
from ringstar.views.common.theme import Materials
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.render.scene import draw_scene

_SMALLEST_TEXT_PX = 9
_CAMERA = Camera(elevation_deg=48)  # lower than in play, since a picture has no side view


def draw(painter: QPainter, area: QRectF, record: AnyRecord) -> None:
    """The rings at rest, with each player's score in a corner."""
    game, state = record.game, record.history.state
    assert isinstance(game, Saturn)
    draw_scene(painter, area, game.rest_pose(state).above_table(), state.placed, _CAMERA)
    unit = min(area.width(), area.height()) / 36
    if unit >= _SMALLEST_TEXT_PX:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for player in record.players:
            _draw_score(painter, area, unit, player, state.score(player.colour))
        painter.restore()


def _draw_score(painter: QPainter, area: QRectF, unit: float, player: Player, score: int) -> None:
    font = theme.font(bold=True)
    font.setPixelSize(round(unit))
    metrics = QFontMetricsF(font)
    name = metrics.elidedText(wording.player_name(player), Qt.TextElideMode.ElideRight, 8 * unit)
    text = f"{name}  {score}"
    plate = QRectF(0, 0, metrics.horizontalAdvance(text) + 3.2 * unit, 2.2 * unit)
    inner = area.adjusted(unit, unit, -unit, -unit)
    seat = player.colour.seat  # clockwise from the top left
    plate.moveLeft(inner.left() if seat in (0, 3) else inner.right() - plate.width())
    plate.moveTop(inner.top() if seat < 2 else inner.bottom() - plate.height())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(Materials.paper)
    painter.drawRoundedRect(plate, 1.1 * unit, 1.1 * unit)
    draw_badge(painter, player.colour, plate.topLeft() + QPointF(1.1, 1.1) * unit, 0.85 * unit)
    painter.setPen(Materials.print)
    painter.setFont(font)
    painter.drawText(plate.adjusted(2.3 * unit, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)
