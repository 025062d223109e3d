"""Balls on the move: carried from the tray with the mouse, and flown back to it after a tip."""

import math

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRectF, Qt, Slot
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from ringstar.core.seats import Colour
from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.hand import Balls
from ringstar.models.saturn.model import SaturnModel
from ringstar.views.saturn.board import Board
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.outlines import circle
from ringstar.views.saturn.tray import Tray

Place = tuple[QPointF, float]
"""A centre on the page, and a radius."""

_EASING = QEasingCurve(QEasingCurve.Type.InOutQuad)


class LooseBall(QWidget):
    """A ball that is carried or in flight, drawn above the page."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.place: Place = QPointF(), 1.0
        self._colour: Colour | None = None
        self.hide()

    def show_at(self, colour: Colour, place: Place) -> None:
        self._colour, self.place = colour, place
        centre, radius = place
        reach = QPointF(radius, radius) * 1.6
        self.setGeometry(QRectF(centre - reach, centre + reach).toAlignedRect())
        if self.isHidden():
            self.raise_()
            self.show()
        self.update()

    def show_in_flight(self, colour: Colour, start: Place, end: Place, share: float) -> None:
        """On an arc, and a little larger at the top of it, where it is nearer the eye."""
        share = _EASING.valueForProgress(share)
        way, lift = end[0] - start[0], math.sin(math.pi * share)
        centre = start[0] + way * share - QPointF(0, 0.16 * lift * math.hypot(way.x(), way.y()))
        radius = (start[1] + (end[1] - start[1]) * share) * (1 + 0.2 * lift)
        self.show_at(colour, (centre, radius))

    def paintEvent(self, event: QPaintEvent) -> None:
        centre, radius = self.place[0] - QPointF(self.pos()), self.place[1]
        below = centre + QPointF(0.25, 0.35) * radius
        shadow = textures.radial(
            below, 1.15 * radius, [(0.5, textures.shade(0.4)), (1, textures.shade(0))]
        )
        with QPainter(self) as painter:
            textures.smooth(painter)
            painter.fillPath(circle(1.15 * radius, below), shadow)
            textures.draw_ball(painter, self._colour, centre, radius)


class HandView(QObject):
    """Shows the balls in the trays, and on their way between tray and rings."""

    def __init__(
        self, model: SaturnModel, board: Board, trays: dict[Colour, Tray], page: QWidget
    ) -> None:
        super().__init__(page)
        self.loose = LooseBall(page)
        self._hand, self._board, self._trays, self._page = model.hand, board, trays, page
        self._carrying = False
        self._model = model
        model.feeler.changed.connect(self._show_trays)
        model.hand.changed.connect(self._show)
        model.event_progressed.connect(self._fly)
        for tray in trays.values():
            tray.activated.connect(self.pick)
            tray.dragged.connect(self._carry)
            tray.dropped.connect(self._drop)

    @property
    def ball(self) -> Size | None:
        return self._hand.ball

    @property
    def open_tray(self) -> Tray | None:
        """That of the person who is to place."""
        chooser = self._hand.balls.chooser
        return self._trays[chooser] if chooser else None

    @Slot(Size)
    def pick(self, ball: Size) -> None:
        tray = self.open_tray
        if tray and ball in tray.balls and not self._carrying:
            focused = QApplication.focusWidget()
            self._hand.pick(ball)
            if focused and tray.isAncestorOf(focused):
                self._board.setFocus(Qt.FocusReason.TabFocusReason)
            elif not (focused and self._board.isAncestorOf(focused)):
                self._board.setFocus()

    @Slot()
    def put_back(self) -> None:
        if not self._carrying:
            self._hand.put_back()

    @Slot(float)
    def _fly(self, share: float) -> None:
        if flight := self._hand.balls.in_flight:
            tray = self._trays[flight.colour]
            centre, radius = tray.place_of(flight.placement.ball)
            home = tray.mapTo(self._page, centre), radius
            seated = self._board.sketch.ball(flight.placement)
            hole = self._board.mapTo(self._page, seated.centre), seated.radius
            self.loose.show_in_flight(flight.colour, hole, home, share)

    @Slot(Size, QPointF)
    def _carry(self, ball: Size, on_screen: QPointF) -> None:
        if not (tray := self.open_tray):
            return
        if not self._carrying:
            self._model.lift()
            self._hand.pick(ball)
            if self.ball is not ball:
                return
            self._carrying = True
            self._show_trays()
        board = self._board
        on_board = board.mapFromGlobal(on_screen)
        board.point_with_mouse(on_board if board.rect().contains(on_board.toPoint()) else None)
        radius = board.pose.rig.balls[ball].diameter_mm / 2 * board.sketch.projection.scale
        self.loose.show_at(tray.colour, (self._page.mapFromGlobal(on_screen), radius))
        # Over a hole, the board shows the ball where it would sit.
        self.loose.setVisible(board.pointed is None)

    @Slot(QPointF)
    def _drop(self, on_screen: QPointF) -> None:
        if self._carrying and self.ball is not None:
            self._carrying = False
            self.loose.hide()
            self._board.setFocus()
            self._board.drop_at(self._board.mapFromGlobal(on_screen))
            self._show_trays()

    @Slot(Balls)
    def _show(self, balls: Balls) -> None:
        self._carrying = False
        self._show_trays()
        if balls.in_flight:
            self._fly(0.0)
        else:
            self.loose.hide()

    @Slot()
    def _show_trays(self) -> None:
        balls, aimed, state = self._hand.balls, self._model.feeler.aimed, self._model.table.state
        for colour, left in balls.in_trays.items():
            is_open = colour is balls.chooser
            has_it = is_open or (colour is state.turn and not state.trying)
            self._trays[colour].show_balls(
                left,
                is_open=is_open,
                chosen=(aimed.ball if aimed else self.ball) if has_it else None,
                carried=has_it and (self._carrying or bool(aimed)),
            )
