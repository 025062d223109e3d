"""The moment when a puzzle is solved: the rig makes room, and the stars come out on the felt."""

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QPointF, QRectF, Qt, Signal, Slot
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from ringstar.games.saturn.puzzles.puzzle import Star
from ringstar.models.playback import Playback, lasting
from ringstar.views.common import theme
from ringstar.views.common.theme import Materials, faded
from ringstar.views.common.wrapped import Paragraph
from ringstar.views.saturn.puzzles import inlay, words
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.scene_view import SceneView

_ROOM_S, _STAR_S, _STAR_EVERY_S = 0.5, 0.55, 0.35
_ALL_S = _ROOM_S + 2 * _STAR_EVERY_S + _STAR_S
_GLIDE = QEasingCurve(QEasingCurve.Type.InOutQuad)
_POP = QEasingCurve(QEasingCurve.Type.OutBack)


class StarsOnFelt(QWidget):
    """Lies over the board, with the stars of this try and the ways on."""

    next_requested = Signal()

    def __init__(self, board: SceneView, *, last: bool) -> None:
        super().__init__(board)
        self.stars: frozenset[Star] = frozenset()
        self.again = inlay.button(self.tr("Try again"), self)
        onward = self.tr("All puzzles") if last else self.tr("Next puzzle")
        self.next = inlay.button(onward, self, "leading")
        self.next.clicked.connect(self._on_next)
        self._board, self._seconds = board, 0.0
        self._playback = Playback(self, flourish=True)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        buttons, self._rows = QHBoxLayout(), QVBoxLayout(self)
        buttons.addStretch()
        buttons.addWidget(self.again)
        buttons.addWidget(self.next)
        buttons.addStretch()
        self._rows.addStretch()
        self._rows.addLayout(buttons)
        board.installEventFilter(self)
        self.hide()

    def come_out(self, stars: frozenset[Star]) -> None:
        self.stars = stars
        self._place()
        self.show()
        self.raise_()
        self.next.setFocus()
        self._playback.play(lasting(_ALL_S, self._advance))

    def go_in(self) -> None:
        self._playback.cancel()
        self.hide()
        self._advance(0.0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._place()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        area, radius = QRectF(self.rect()), self._radius
        apart, line = min(theme.em(11), area.width() / 3.2), area.bottom() - self._band + radius
        with QPainter(self) as painter:
            textures.smooth(painter)
            painter.setOpacity(min(1.0, self._seconds / _ROOM_S) ** 3)
            for index, star in enumerate(Star):
                centre = QPointF(area.center().x() + (index - 1) * apart, line)
                self._paint_star(painter, star, centre, radius, _ROOM_S + index * _STAR_EVERY_S)
                room, middle = apart - theme.em(0.6), Qt.AlignmentFlag.AlignHCenter
                painter.setPen(faded(Materials.paper, 1 if star in self.stars else 0.65))
                caption = Paragraph(words.star_name(star), theme.font(0.9), room, middle)
                caption.draw(painter, centre + QPointF(-room / 2, radius + theme.em(0.1)))

    @Slot()
    def _on_next(self) -> None:
        """Not before the first star: that key or tap was still hurrying the last ball."""
        if self._seconds >= _ROOM_S + _STAR_S:
            self.next_requested.emit()

    def _paint_star(
        self, painter: QPainter, star: Star, centre: QPointF, radius: float, due_s: float
    ) -> None:
        inlay.draw_star(painter, centre, radius, earned=False)
        share = min(1.0, (self._seconds - due_s) / _STAR_S)
        if star in self.stars and share > 0:
            halo = [(0.0, faded(Materials.glow, 0.5 * share)), (1.0, faded(Materials.glow, 0))]
            reach = QPointF(2 * radius, 2 * radius)
            glow = textures.radial(centre, 1.9 * radius, halo)
            painter.fillRect(QRectF(centre - reach, centre + reach), glow)
            inlay.draw_star(
                painter, centre, 1.04 * radius * _POP.valueForProgress(share), earned=True
            )

    def _advance(self, share: float) -> None:
        self._seconds = share * _ALL_S
        self._make_room()
        self.update()

    @property
    def _radius(self) -> float:
        return min(theme.em(2.4), self.width() / 15, self.height() / 16)

    @property
    def _band(self) -> float:
        """The height of the stars, their captions and the buttons."""
        return 2 * self._radius + theme.em(6.4)

    def _make_room(self) -> None:
        room = round(self._band * _GLIDE.valueForProgress(min(1.0, self._seconds / _ROOM_S)))
        self._board.setContentsMargins(0, 0, 0, room)

    def _place(self) -> None:
        self._rows.setContentsMargins(0, 0, 0, theme.em(0.9))
        self.setGeometry(self._board.rect())
        self._make_room()
