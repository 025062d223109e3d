"""The gauge's words."""

from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.gauge import Finding, Reading
from ringstar.views.common.wording import translate
from ringstar.views.saturn import terms
from ringstar.views.saturn.render.camera import Camera


def ring_by_ring(reading: Reading, camera: Camera) -> str:
    return " ".join(f"{sentence(reading, ring, camera)}." for ring in reversed(Size))


def sentence(reading: Reading, ring: Size, camera: Camera) -> str:
    own = reading.rings[ring]
    text = _template(own.finding, terms.side(own.normal, camera))
    return text.format(ring=terms.ring_name(ring), length=terms.millimetres(own.clearance_mm))


def _template(finding: Finding, side: int) -> str:
    """`side` counts left, right, front, back."""
    match finding:
        case Finding.LEVEL:
            return translate("Summary", "{ring} level: {length} to spare")
        case Finding.LOW:
            return (
                translate("Summary", "{ring} low on the left: {length} to spare"),
                translate("Summary", "{ring} low on the right: {length} to spare"),
                translate("Summary", "{ring} low at the front: {length} to spare"),
                translate("Summary", "{ring} low at the back: {length} to spare"),
            )[side]
        case Finding.TOUCHES:
            return (
                translate("Summary", "{ring} touches the table on the left"),
                translate("Summary", "{ring} touches the table on the right"),
                translate("Summary", "{ring} touches the table at the front"),
                translate("Summary", "{ring} touches the table at the back"),
            )[side]
        case Finding.TURNED_OVER:
            return translate("Summary", "{ring} has turned over")
