"""Saturn's names and tips, in the player's language. Each is whole, so that no grammar is glued."""

from bisect import bisect

from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.feel import Dip
from ringstar.games.saturn.rig import Placement, Rig, Size
from ringstar.games.saturn.vectors import Vector
from ringstar.models.saturn.weights import Weights
from ringstar.views.common import wording
from ringstar.views.common.wording import translate
from ringstar.views.saturn.render.camera import Camera

_LEANS_FROM = (0.08, 0.22, 0.45, 0.99)  # a third, where holding ends, is well inside one grade


def ring_name(ring: Size) -> str:
    return (
        translate("SaturnWords", "Small ring"),
        translate("SaturnWords", "Medium ring"),
        translate("SaturnWords", "Large ring"),
    )[ring]


def ball_name(ball: Size) -> str:
    return (
        translate("SaturnWords", "Small ball"),
        translate("SaturnWords", "Medium ball"),
        translate("SaturnWords", "Large ball"),
    )[ball]


def hole_name(ring: Size, hole: int) -> str:
    """People count holes from one."""
    text = translate("SaturnWords", "{ring}, hole {number}")
    return text.format(ring=ring_name(ring), number=hole + 1)


def rig_name(rig: Rig) -> str:
    """A shipped rig's name is translated; any other is as its file has it."""
    shipped = {
        "Standard": translate("SaturnWords", "Standard", "rig"),
        "Forgiving": translate("SaturnWords", "Forgiving", "rig"),
        "Knife-edge": translate("SaturnWords", "Knife-edge", "rig"),
        "": translate("SaturnWords", "Unnamed rig"),
    }
    name = " ".join(rig.name.split())
    return shipped.get(name, name[: wording.LONGEST_NAME])


def millimetres(length: float) -> str:
    """To a tenth when little is left, so that a ring which is free never reads as zero."""
    figure = wording.number(max(length, 0.1), 1) if 0 < length < 3 else wording.number(length)
    return f"{figure}\N{NO-BREAK SPACE}mm"


def side(direction: Vector, camera: Camera) -> int:
    """Which way it points for the viewer, counting left, right, front and back."""
    right, away = camera.bearing(direction)
    return int(right > 0) if abs(right) >= abs(away) else 2 + (away > 0)


def lean(weights: Weights, ring: Size) -> str:
    if weights.is_level(ring):
        text = translate("SaturnWords", "{ring} is level")
    else:
        text = translate("SaturnWords", "{ring} leans {angle}")
    return text.format(
        ring=ring_name(ring), angle=f"{wording.number(abs(weights.off_deg(ring)), 1)}°"
    )


def points(count: int) -> str:
    return translate("SaturnWords", "%n point(s)", "", count)


def placement_name(placement: Placement) -> str:
    """To stand inside a sentence, after a colon or as an object."""
    names = (
        translate("SaturnWords", "small ball on the small ring"),
        translate("SaturnWords", "small ball on the medium ring"),
        translate("SaturnWords", "small ball on the large ring"),
        translate("SaturnWords", "medium ball on the small ring"),
        translate("SaturnWords", "medium ball on the medium ring"),
        translate("SaturnWords", "medium ball on the large ring"),
        translate("SaturnWords", "large ball on the small ring"),
        translate("SaturnWords", "large ball on the medium ring"),
        translate("SaturnWords", "large ball on the large ring"),
    )
    return names[placement.ball * len(Size) + placement.ring]


def assistance_name(level: Assistance) -> str:
    return {
        Assistance.GAUGE: translate("SaturnWords", "No help"),
        Assistance.FEEL: translate("SaturnWords", "Feel the lean"),
        Assistance.PREVIEW: translate("SaturnWords", "See if it holds"),
        Assistance.GUIDE: translate("SaturnWords", "Show good holes"),
    }[level]


def lean_words(lean: Dip) -> str:
    """For someone who cannot see it."""
    return (
        translate("SaturnWords", "The rings hardly lean"),
        translate("SaturnWords", "The rings lean a little"),
        translate("SaturnWords", "The rings lean clearly"),
        translate("SaturnWords", "The rings lean heavily"),
        translate("SaturnWords", "The rings lean right down to the table"),
    )[bisect(_LEANS_FROM, lean.share)]


def tipped_here(ball: Size) -> str:
    return (
        translate("TipWords", "The small ball tipped here"),
        translate("TipWords", "The medium ball tipped here"),
        translate("TipWords", "The large ball tipped here"),
    )[ball]
