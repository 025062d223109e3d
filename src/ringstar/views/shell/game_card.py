"""A game on the start page: one large button with its picture."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QFontMetricsF,
    QImageReader,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from ringstar.views.common import theme
from ringstar.views.shell import catalogue


class GameCard(QAbstractButton):
    """A large button that starts a game, with the game's picture, title and tagline."""

    def __init__(self, kind: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.kind = kind
        self.setText(catalogue.title(kind))
        self.setAccessibleDescription(catalogue.LISTINGS[kind].tagline())
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._picture = QPixmap()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(14), theme.em(7))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        edge = theme.em(0.2)
        frame = QRectF(self.rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2)
        outline = QPainterPath()
        outline.addRoundedRect(frame, theme.em(1.1), theme.em(1.1))
        # On a low card the picture is worth more than the tagline.
        roomy = frame.height() >= theme.em(17)
        caption = frame.adjusted(0, frame.height() - theme.em(6 if roomy else 3.6), 0, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, colours.panel)
            painter.setClipPath(outline)
            self._paint_picture(painter, frame.adjusted(0, 0, 0, -caption.height()))
            painter.setClipping(False)
            caption.adjust(theme.em(1.1), 0, -theme.em(1.1), 0)
            self._paint_caption(painter, caption, tagline=roomy)
            lit = colours.accent if self.underMouse() else colours.line
            painter.strokePath(outline, QPen(colours.text if self.hasFocus() else lit, edge))

    def _paint_picture(self, painter: QPainter, area: QRectF) -> None:
        # The pictures are wide, with the game in the middle: only table is ever cropped.
        height = round(min(area.height(), area.width()) * self.devicePixelRatioF())
        if self._picture.height() != height:
            # Scaled as it is decoded, which takes half the time.
            reader = QImageReader(str(catalogue.LISTINGS[self.kind].picture))
            whole = reader.size()
            reader.setScaledSize(QSize(whole.width() * height // whole.height(), height))
            self._picture = QPixmap.fromImageReader(reader)
            self._picture.setDevicePixelRatio(self.devicePixelRatioF())
        placed = QRectF(area.topLeft(), self._picture.deviceIndependentSize())
        placed.moveCenter(area.center())
        if area.width() < area.height():
            painter.fillRect(area, theme.Materials.felt_edge)
        # Where the card is wider still, the picture's first and last columns are drawn out.
        margin = max(0.0, placed.left() - area.left()) + 1
        for x, column in ((area.left(), 0), (area.right() - margin, self._picture.width() - 1)):
            side = QRectF(x, area.top(), margin, area.height())
            painter.drawPixmap(side, self._picture, QRectF(column, 0, 1, self._picture.height()))
        painter.drawPixmap(placed.topLeft().toPoint(), self._picture)

    def _paint_caption(self, painter: QPainter, area: QRectF, *, tagline: bool) -> None:
        colours, play = theme.current(), self.tr("Play")
        painter.setFont(theme.font(1.15, bold=True))
        width = QFontMetricsF(painter.font()).horizontalAdvance(play) + theme.em(2.6)
        words = area.adjusted(0, theme.em(0.55), -width - theme.em(0.6), 0)
        line = words.adjusted(0, theme.em(2.3), 0, 0)
        small, wrap = QFontMetricsF(theme.font(0.95)), Qt.TextFlag.TextWordWrap
        # If any game's tagline does not fit beside the button, all run on below it.
        taglines = (listing.tagline() for listing in catalogue.LISTINGS.values())
        beside = all(small.boundingRect(line, wrap, t).height() <= line.height() for t in taglines)
        pill = QRectF(area.right() - width, 0, width, theme.em(2.7 if beside and tagline else 2.1))
        pill.moveTop(
            area.center().y() - pill.height() / 2 if beside or not tagline else words.top()
        )
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.mix(colours.accent, colours.text, 0.18 * self.underMouse()))
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
        painter.setPen(colours.on_accent)
        painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, play)

        painter.setPen(colours.text)
        painter.setFont(theme.font(1.8, bold=True))
        painter.drawText(words, Qt.AlignmentFlag.AlignTop, self.text())
        if tagline:
            painter.setPen(colours.muted)
            painter.setFont(theme.font(0.95))
            line.setRight(line.right() if beside else area.right())
            painter.drawText(line, wrap, self.accessibleDescription())
