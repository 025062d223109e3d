"""How the players sit round the screen, and how to draw for one who is not at its foot."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QTransform
from PySide6.QtWidgets import QApplication, QGraphicsEffect, QWidget
from shiboken6 import Shiboken

from ringstar.core.seats import Colour
from ringstar.models.settings import Seating
from ringstar.views.common import theme
from ringstar.views.common.targets import TargetView

_GAP_EMS = 0.5
_LEAST_WING_EMS = 14
_LEAST_WING_SHARE = 0.22  # of the page's long side, where that is less
_LONGEST_PLATE_SHARE = 0.37  # of its short side, so that two fit along it
_RIM_SHARE, _LEAST_RIM_EMS = 0.07, 4
_MOVES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.ShowToParent, QEvent.Type.HideToParent)

CORNERS = dict(zip(Colour, ((1, 0), (0, 0), (0, 1), (1, 1)), strict=True))
"""The row and column of each colour's corner of a square board."""


def frame(area: QRect, turns: int) -> tuple[QRectF, QTransform]:
    """The area as someone sees it who sits that far round, and the way from there to the screen."""
    seen = QRectF(area.transposed() if turns % 2 else area)
    seen.moveTo(0, 0)
    middle = QRectF(area).center()
    onto = QTransform.fromTranslate(middle.x(), middle.y()).rotate(90 * turns)
    return seen, onto.translate(-seen.width() / 2, -seen.height() / 2)


class SeatPiece(TargetView):
    """What a player has before them, such as a tray. It draws itself in its `frame`."""

    turns = 0

    def face(self, turns: int) -> None:
        """Subclasses place their targets anew."""
        self.turns = turns
        self.update()

    def frame(self) -> tuple[QRectF, QTransform]:
        return frame(self.rect(), self.turns)


@dataclass(frozen=True)
class Spread:
    """Where things lie on the large table."""

    board: QRect
    plates: dict[Colour, QRect]
    controls: dict[Colour, QRect]
    """Room within each player's reach."""
    glance: dict[Colour, QRect]
    """Room for a gauge, clear of that player's controls."""


def spread(size: QSize, seating: Seating, depth_share: float, *, needs_wings: bool) -> Spread:
    """The board between two wings or, where that leaves it larger, inside four thin plates.

    A plate in a wing is `depth_share` as deep as it is long.
    """
    page, gap = QRect(0, 0, size.width(), size.height()), theme.em(_GAP_EMS)
    short, long = sorted((size.width(), size.height()))
    wing = max((long - short) // 2, min(theme.em(_LEAST_WING_EMS), round(_LEAST_WING_SHARE * long)))
    rim = max(theme.em(_LEAST_RIM_EMS), round(_RIM_SHARE * short))
    if seating is Seating.ROUND and not needs_wings and short - 2 * rim > 1.05 * (long - 2 * wing):
        return _inside_rim(page, rim)
    length = min(wing - 2 * gap, round(_LONGEST_PLATE_SHARE * short))
    wing, depth = length + 2 * gap, round(length * depth_share)
    wide = size.width() >= size.height()
    plates, spare = {}, {}
    for colour in Colour:
        # As each player sees it, their corner is on the left, where Ludo has their start area.
        seen, onto = frame(page, colour.seat)
        across = colour.seat % 2 and seating is not Seating.ROUND
        along, deep = (depth, length) if across else (length, depth)
        plates[colour] = onto.mapRect(QRectF(gap, seen.bottom() - gap - deep, along, deep)).toRect()
    for colour in list(Colour)[wide::2]:  # at either end, with a neighbour in the same wing
        (seen, onto), neighbour = frame(page, colour.seat), list(Colour)[colour.seat - 1]
        own, other = (onto.inverted()[0].mapRect(plates[each]) for each in (colour, neighbour))
        room = other.left() - own.right() - 2 * gap
        between = QRectF(own.right() + gap, seen.bottom() - gap - length, room, length)
        spare[colour] = spare[neighbour] = onto.mapRect(between).toRect()
    board = page.adjusted(wing, 0, -wing, 0) if wide else page.adjusted(0, wing, 0, -wing)
    return Spread(board, plates, spare, {c: spare[list(Colour)[c.seat - 2]] for c in Colour})


def _inside_rim(page: QRect, rim: int) -> Spread:
    """Controls lie on the board, to a player's right; a gauge where a round board leaves room."""
    gap, short = theme.em(_GAP_EMS) / 2, min(page.width(), page.height())
    corner, side = rim + 0.14 * (short - 2 * rim), 0.4 * (short - 2 * rim)
    places, dial = Spread(page.adjusted(rim, rim, -rim, -rim), {}, {}, {}), corner - 2 * gap
    for colour in Colour:
        seen, onto = frame(page, colour.seat)
        width, foot = seen.width(), seen.bottom() - rim
        for found, area in (
            (places.plates, QRectF(corner, foot + gap, width - 2 * corner, rim - 2 * gap)),
            (places.controls, QRectF(width - rim - side, foot - side, side, side)),
            (places.glance, QRectF(width - corner + gap, gap, dial, dial)),
        ):
            found[colour] = onto.mapRect(area).toRect()
    return places


class Turned(QGraphicsEffect):
    """Shows an ordinary widget turned about its middle, and has it take clicks where it is seen.

    Only its picture turns, so keys and screen readers find the widget as ever.
    """

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.widget, self.turns = widget, 0
        self._solid, self._drawn = True, QImage()
        self._glass = TapGlass(self)
        self.setEnabled(False)
        widget.setGraphicsEffect(self)
        widget.installEventFilter(self)

    def face(self, turns: int) -> None:
        if turns != self.turns:
            self.turns = turns
            self.setEnabled(bool(turns))
            self.update()
            self._cover()

    def set_solid(self, solid: bool) -> None:
        """If not, clicks go through it."""
        self._solid = solid
        self._cover()

    def lay(self, area: QRect) -> None:
        """So that it is seen there."""
        lies = area.transposed() if self.turns % 2 else QRect(area)
        lies.moveCenter(area.center())
        self.widget.setGeometry(lies)

    def onto(self) -> QTransform:
        """From the widget's own points to where they are seen."""
        x, y = self.widget.width() // 2, self.widget.height() // 2
        return QTransform.fromTranslate(x, y).rotate(90 * self.turns).translate(-x, -y)

    def boundingRectFor(self, rect: QRectF | QRect) -> QRectF:
        """Qt asks in the coordinates of the widget or of its parent, and does not say which."""
        far = max(self.widget.width(), self.widget.height())
        return QRectF(rect).adjusted(-far, -far, far, far)

    def draw(self, painter: QPainter) -> None:
        picture = self.sourcePixmap(mode=QGraphicsEffect.PixmapPadMode.NoPad)
        painter.save()
        painter.setTransform(self.onto(), combine=True)
        painter.drawPixmap(0, 0, picture)
        painter.restore()
        if (image := picture.toImage()) != self._drawn:
            self._drawn = image
            self.update()  # a child repaints only where it lies, and not where it is seen

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _MOVES:
            self._cover()
        return False

    def _cover(self) -> None:
        widget, glass = self.widget, self._glass
        through = bool(self.turns) or not self._solid
        widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, through)
        glass.setGeometry(self.onto().mapRect(widget.rect()).translated(widget.pos()))
        glass.setVisible(bool(self.turns) and self._solid and not widget.isHidden())
        glass.raise_()


class TapGlass(QWidget):
    """Lies unseen over a turned widget, and hands the mouse to the child that is seen under it."""

    def __init__(self, turned: Turned) -> None:
        super().__init__(turned.widget.parentWidget(), visible=False)
        self._turned = turned
        self._hit: QWidget | None = None

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return super().event(event)
        widget, (back, _) = self._turned.widget, self._turned.onto().inverted()
        at = back.map(event.position() + self.pos() - widget.pos())
        if event.isBeginEvent() or event.type() is QEvent.Type.MouseButtonDblClick:
            self._hit = widget.childAt(at)
        if self._hit and Shiboken.isValid(self._hit):
            local, on_screen = self._hit.mapFrom(widget, at), widget.mapToGlobal(at)
            keys = event.button(), event.buttons(), event.modifiers()
            QApplication.sendEvent(self._hit, QMouseEvent(event.type(), local, on_screen, *keys))
        return True
