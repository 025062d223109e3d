"""The gauge's words."""

from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.gauge import Finding, Reading
from ringstar.views.common.wording import translate
from ringstar.views.saturn import terms
from ringstar.views.saturn.render.camera import Camera


def sentence(reading: Reading, camera: Camera) -> str:
    """About the ring that matters most."""
    return _about(reading, reading.named, reading.finding, camera)


def ring_by_ring(reading: Reading, camera: Camera) -> str:
    return " ".join(
        f"{_about(reading, ring, reading.rings[ring].finding, camera)}." for ring in reversed(Size)
    )


def _about(reading: Reading, ring: Size, finding: Finding, camera: Camera) -> str:
    side = terms.side(reading.rings[ring].normal, camera)
    spare = terms.millimetres(reading.rings[ring].clearance_mm)
    return _template(finding, side).format(ring=terms.ring_name(ring), length=spare)


def _template(finding: Finding, side: int) -> str:
    """`side` counts left, right, front, back."""
    match finding:
        case Finding.ALL_LEVEL:
            return translate("Summary", "All rings level: {length} to spare")
        case Finding.LEVEL:
            return translate("Summary", "{ring} level: {length} to spare")
        case Finding.HANGS_LOWEST:
            return translate("Summary", "{ring} hangs lowest: {length} to spare")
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
