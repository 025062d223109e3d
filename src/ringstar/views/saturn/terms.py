"""Saturn's names and tips, in the player's language. Each is whole, so that no grammar is glued."""

from PySide6.QtCore import QCoreApplication

from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.rig import Placement, Rig, Size
from ringstar.games.saturn.tips import Tip
from ringstar.games.saturn.vectors import Vector
from ringstar.models.saturn.hand import Lean
from ringstar.models.saturn.leveller import Readings
from ringstar.views.common import wording
from ringstar.views.saturn.render.camera import Camera

_ONLY_JUST_MM = 3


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
    return shipped.get(name, name[: wording.LONGEST_NAME])


def millimetres(length: float) -> str:
    """To a tenth when little is left, so that a ring which is free never reads as zero."""
    figure = wording.number(max(length, 0.1), 1) if 0 < length < 3 else wording.number(length)
    return f"{figure}\N{NO-BREAK SPACE}mm"


def degrees(angle: float) -> str:
    return f"{wording.number(angle, 1)}°"


def side(direction: Vector, camera: Camera) -> int:
    """Which way it points for the viewer, counting left, right, front and back."""
    right, away = camera.bearing(direction)
    return int(right > 0) if abs(right) >= abs(away) else 2 + (away > 0)


def lean(readings: Readings, ring: Size | None) -> str:
    """While levelling: of one ring, or with None of all three once they are level."""
    if ring is None:
        return QCoreApplication.translate("SaturnWords", "All three rings are level")
    if readings.is_level(ring):
        text = QCoreApplication.translate("SaturnWords", "{ring} is level")
    else:
        text = QCoreApplication.translate("SaturnWords", "{ring} leans {angle}")
    return text.format(ring=ring_name(ring), angle=degrees(abs(readings.leans_deg[ring])))


def points(count: int) -> str:
    return QCoreApplication.translate("SaturnWords", "%n point(s)", "", count)


def placement_name(placement: Placement) -> str:
    """To stand inside a sentence, after a colon or as an object."""
    names = (
        QCoreApplication.translate("SaturnWords", "small ball on the small ring"),
        QCoreApplication.translate("SaturnWords", "small ball on the medium ring"),
        QCoreApplication.translate("SaturnWords", "small ball on the large ring"),
        QCoreApplication.translate("SaturnWords", "medium ball on the small ring"),
        QCoreApplication.translate("SaturnWords", "medium ball on the medium ring"),
        QCoreApplication.translate("SaturnWords", "medium ball on the large ring"),
        QCoreApplication.translate("SaturnWords", "large ball on the small ring"),
        QCoreApplication.translate("SaturnWords", "large ball on the medium ring"),
        QCoreApplication.translate("SaturnWords", "large ball on the large ring"),
    )
    return names[placement.ball * len(Size) + placement.ring]


def assistance_name(level: Assistance) -> str:
    return {
        Assistance.GAUGE: QCoreApplication.translate("SaturnWords", "No help"),
        Assistance.FEEL: QCoreApplication.translate("SaturnWords", "Feel the lean"),
        Assistance.PREVIEW: QCoreApplication.translate("SaturnWords", "See if it holds"),
        Assistance.GUIDE: QCoreApplication.translate("SaturnWords", "Show good holes"),
    }[level]


def lean_words(lean: Lean) -> str:
    return (
        QCoreApplication.translate("SaturnWords", "The rings hardly lean"),
        QCoreApplication.translate("SaturnWords", "The rings lean a little"),
        QCoreApplication.translate("SaturnWords", "The rings lean clearly"),
        QCoreApplication.translate("SaturnWords", "The rings lean heavily"),
        QCoreApplication.translate("SaturnWords", "The rings lean right down to the table"),
    )[lean]


def how_far(tip: Tip) -> str:
    """Empty unless there is more to say than that it tipped."""
    if tip.turned_over is not None:
        return (
            QCoreApplication.translate("TipWords", "The small ring turned over."),
            QCoreApplication.translate("TipWords", "The medium ring turned over."),
            QCoreApplication.translate("TipWords", "The large ring turned over."),
        )[tip.turned_over]
    close = tip.too_far_mm is not None and tip.too_far_mm < _ONLY_JUST_MM
    return QCoreApplication.translate("TipWords", "It very nearly held.") if close else ""


def tipped_here(tip: Tip) -> str:
    return (
        QCoreApplication.translate("TipWords", "The small ball tipped here"),
        QCoreApplication.translate("TipWords", "The medium ball tipped here"),
        QCoreApplication.translate("TipWords", "The large ball tipped here"),
    )[tip.placement.ball]
