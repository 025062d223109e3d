"""Saturn's own names, in the player's language. Each is whole, so that no grammar is glued."""

import math

from PySide6.QtCore import QCoreApplication

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.vectors import dot
from ringstar.views import words
from ringstar.views.saturn.render.camera import Camera


def ring_name(ring: Size) -> str:
    return (
        QCoreApplication.translate("SaturnWords", "Small ring"),
        QCoreApplication.translate("SaturnWords", "Medium ring"),
        QCoreApplication.translate("SaturnWords", "Large ring"),
    )[ring]


def ball_name(ball: Size) -> str:
    return (
        QCoreApplication.translate("SaturnWords", "Small ball"),
        QCoreApplication.translate("SaturnWords", "Medium ball"),
        QCoreApplication.translate("SaturnWords", "Large ball"),
    )[ball]


def size_name(ring: Size) -> str:
    """Of a ring, where there is room for one word."""
    return (
        QCoreApplication.translate("SaturnWords", "Small", "ring"),
        QCoreApplication.translate("SaturnWords", "Medium", "ring"),
        QCoreApplication.translate("SaturnWords", "Large", "ring"),
    )[ring]


def hole_name(ring: Size, hole: int) -> str:
    """People count holes from one."""
    text = QCoreApplication.translate("SaturnWords", "{ring}, hole {number}")
    return text.format(ring=ring_name(ring), number=hole + 1)


def rig_name(rig: Rig) -> str:
    """A shipped rig's name is translated; any other is as its file has it."""
    shipped = {
        "Standard": QCoreApplication.translate("SaturnWords", "Standard", "rig"),
        "Forgiving": QCoreApplication.translate("SaturnWords", "Forgiving", "rig"),
        "Knife-edge": QCoreApplication.translate("SaturnWords", "Knife-edge", "rig"),
        "": QCoreApplication.translate("SaturnWords", "Unnamed rig"),
    }
    name = " ".join(rig.name.split())
    return shipped.get(name, name[: words.LONGEST_NAME])


def millimetres(length: float) -> str:
    """To a tenth when little is left, so that a ring which is free never reads as zero."""
    figure = words.number(max(length, 0.1), 1) if 0 < length < 3 else words.number(length)
    return QCoreApplication.translate("SaturnWords", "{length} mm").format(length=figure)


def degrees(angle: float) -> str:
    return f"{words.number(angle, 1)}°"


def low_side(pose: Pose, ring: Size, camera: Camera) -> tuple[float, float]:
    """A unit step on the screen, right and up, towards where the ring hangs lowest."""
    normal = pose.normal(ring)
    bearing = math.atan2(-dot(normal, camera.near), dot(normal, camera.right))
    return math.cos(bearing), math.sin(bearing)
