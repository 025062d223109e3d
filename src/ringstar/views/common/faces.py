"""The picture by which a player is known, so that one who cannot read finds her seat."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

from ringstar import assets
from ringstar.core.seats import Colour, Level, Player
from ringstar.views.common import theme
from ringstar.views.common.shapes import draw_badge
from ringstar.views.common.wording import translate

UNCHOSEN = "choose"
"""A plain smile, for the button that offers the pictures."""
_ICON_PX = 192


def pictures() -> dict[str, str]:
    """Those that a person can choose, in resources/faces/, with what each is called."""
    return {
        "fox": translate("Faces", "Fox"),
        "cat": translate("Faces", "Cat"),
        "dog": translate("Faces", "Dog"),
        "rabbit": translate("Faces", "Rabbit"),
        "panda": translate("Faces", "Panda"),
        "frog": translate("Faces", "Frog"),
        "owl": translate("Faces", "Owl"),
        "pig": translate("Faces", "Pig"),
        "lion": translate("Faces", "Lion"),
        "penguin": translate("Faces", "Penguin"),
        "unicorn": translate("Faces", "Unicorn"),
        "octopus": translate("Faces", "Octopus"),
    }


def draw_face(
    painter: QPainter, player: Player, centre: QPointF, radius: float, *, inverse: bool = False
) -> None:
    """Their picture in a ring of their colour, or else the seat's badge.

    `inverse` is for use on that colour.
    """
    colour, art = player.colour, _art(player.picture, player.computer, player.colour)
    if art is None:
        draw_badge(painter, colour, centre, radius, inverse=inverse)
        return
    seat = theme.seat(colour)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.scale(radius, radius)
    painter.setPen(QPen(seat.ink if inverse else seat.fill, 0.17))
    painter.setBrush(theme.mix(theme.Materials.paper, seat.fill, 0.2))
    painter.drawEllipse(QPointF(), 0.9, 0.9)
    art.render(painter, QRectF(-0.9, -0.92, 1.8, 1.8))
    draw_badge(painter, colour, QPointF(0.66, 0.66), 0.34)  # nobody is told by colour alone
    painter.restore()


def face_icon(player: Player) -> QIcon:
    pixmap, icon = QPixmap(_ICON_PX, _ICON_PX), QIcon()
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        draw_face(painter, player, QRectF(pixmap.rect()).center(), _ICON_PX / 2 - 1)
    for mode in QIcon.Mode:  # a selection would tint it
        icon.addPixmap(pixmap, mode)
    return icon


@lru_cache(maxsize=64)
def _art(picture: str, computer: Level | None, colour: Colour) -> QSvgRenderer | None:
    """A computer is a robot, whose face tells how well it plays."""
    if computer:
        picture = f"robot-{Level.EASY if computer is Level.RANDOM else computer}"
    elif picture not in (*pictures(), UNCHOSEN):
        return None
    svg = assets.resource("faces", f"{picture}.svg").read_bytes()
    return QSvgRenderer(svg.replace(b"currentColor", theme.seat(colour).fill.name().encode()))
