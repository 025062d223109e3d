"""The gauge's words."""

from itertools import product

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ringstar.games.saturn.levelling import INWARD
from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.gauge import Finding, Reading
from ringstar.views.common import theme
from ringstar.views.common.wording import translate
from ringstar.views.saturn import terms
from ringstar.views.saturn.render.camera import Camera


def sentence(reading: Reading, camera: Camera) -> str:
    """About the ring that matters most."""
    return _about(reading, reading.named, reading.finding, camera)


def ring_by_ring(reading: Reading, camera: Camera) -> str:
    return " ".join(
        f"{_about(reading, ring, reading.rings[ring].finding, camera)}." for ring in INWARD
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


class GaugeSentence(QWidget):
    """The gauge's sentence: which ring is nearest the table, where, and by how much."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.text = ""
        self._danger = False

    def show_reading(self, reading: Reading, camera: Camera) -> None:
        shown = sentence(reading, camera), reading.rings[reading.named].alarm > 0
        if shown != (self.text, self._danger):
            self.text, self._danger = shown
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, flags = QRectF(self.rect()), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        # Parted at the colon if that fits, so that the figure stays put as it changes.
        wordings = self.text.replace(": ", ":\n"), self.text
        for size, text in product((1.0, 0.88, 0.8), wordings):
            font = theme.font(size, bold=True)
            metrics = QFontMetricsF(font)
            tallest = min(area.height(), 2.5 * metrics.lineSpacing())
            if metrics.boundingRect(area, flags, text).height() <= tallest:
                break
        with QPainter(self) as painter:
            painter.fillRect(area, theme.current().panel)
            painter.setFont(font)
            colours = theme.current()
            painter.setPen((colours.text, colours.danger)[self._danger])
            painter.drawText(area, flags, text)
