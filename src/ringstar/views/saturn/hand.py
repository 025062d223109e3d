"""The ball in a player's hand: picked from the tray, carried, and flown in and out of its hole."""

from PySide6.QtCore import QObject, QPointF, Qt, Signal, Slot
from PySide6.QtWidgets import QApplication, QWidget

from ringstar.core.game import Event
from ringstar.core.seats import Colour
from ringstar.games.saturn import events
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.rig import Placement, Size
from ringstar.models.saturn.model import SaturnTable
from ringstar.views.saturn.board import Board, Offer
from ringstar.views.saturn.loose_ball import LooseBall, Place
from ringstar.views.saturn.render.sketch import Hole
from ringstar.views.saturn.tray import Tray


class Hand(QObject):
    """Shows the table's balls on the board and in the trays, each in exactly one place."""

    changed = Signal()

    def __init__(
        self, table: SaturnTable, board: Board, trays: dict[Colour, Tray], page: QWidget
    ) -> None:
        super().__init__(page)
        self.ball: Size | None = None
        self.loose = LooseBall(page)
        self._table, self._board, self._trays, self._page = table, board, trays, page
        self._carrying = False
        self._flight: events.BallEvent | None = None
        self._dropped_at: Place | None = None
        for tray in trays.values():
            tray.activated.connect(self.pick)
            tray.dragged.connect(self._carry)
            tray.dropped.connect(self._drop)

    @property
    def open_tray(self) -> Tray | None:
        """That of the person who is to place."""
        turn, may_place = self._table.state.turn, self._table.ready
        return self._trays[turn] if turn and may_place and not self._table.game.levelling else None

    @Slot(object)
    def show_table(self, table: SaturnTable) -> None:
        before, self._table = self._table, table
        if not self.open_tray or not before.ready or before.state != table.state:
            self.ball, self._carrying = None, False
        if self.open_tray and table.state.turn:
            sizes = set(table.game.tray(table.state, table.state.turn))
            if len(sizes) == 1:
                self.ball = sizes.pop()
        self._show()

    @Slot(object)
    def pick(self, ball: Size) -> None:
        tray = self.open_tray
        if tray and ball in tray.balls and not self._carrying:
            focused = QApplication.focusWidget()
            self.ball = ball
            self._show()
            if focused and tray.isAncestorOf(focused):
                self._board.setFocus(Qt.FocusReason.TabFocusReason)
            elif not (focused and self._board.isAncestorOf(focused)):
                self._board.setFocus()

    @Slot()
    def put_back(self) -> None:
        if not self._carrying:
            self.ball = None
            self.show_table(self._table)

    @Slot(object)
    def begin_flight(self, event: Event) -> None:
        if isinstance(event, events.Placed | events.Returned):
            self._flight = event
            self._show()
            self.fly(0.0)

    @Slot(float)
    def fly(self, share: float) -> None:
        if flight := self._flight:
            tray = self._trays[flight.colour]
            centre, radius = tray.place_of(flight.placement.ball)
            home = tray.mapTo(self._page, centre), radius
            seated = self._board.sketch.ball(flight.placement)
            hole = self._board.mapTo(self._page, seated.centre), seated.radius
            if isinstance(flight, events.Placed):
                self.loose.show_in_flight(flight.colour, self._dropped_at or home, hole, share)
            else:
                self.loose.show_in_flight(flight.colour, hole, home, share)

    @Slot()
    def end_flight(self) -> None:
        self._flight = self._dropped_at = None
        self._show()

    @Slot(object, QPointF)
    def _carry(self, ball: Size, on_screen: QPointF) -> None:
        if not (tray := self.open_tray):
            return
        if not self._carrying:
            self.ball, self._carrying = ball, True
            self._show()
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
            self._carry(self.ball, on_screen)
            hole, self._carrying = self._board.pointed, False
            self._board.setFocus()
            if hole is None:
                self._show()
            else:
                self._dropped_at = self.loose.place
                self._board.activated.emit(hole)

    def _show(self) -> None:
        game, state, flight = self._table.game, self._table.state, self._flight
        balls: dict[Placement, Colour | None] = dict(state.placed)
        if state.trying and not flight:
            balls[state.trying] = state.turn
        away = flight.placement if flight else state.trying
        for colour, tray in self._trays.items():
            left, is_open = game.tray(state, colour), tray is self.open_tray
            if away and colour is state.turn and away.ball in left:
                left.remove(away.ball)
            tray.show_balls(
                left,
                is_open=is_open,
                chosen=self.ball if is_open else None,
                carried=is_open and self._carrying,
            )
        if not flight and not self._carrying:
            self.loose.hide()
        self._board.show_position(balls, self._offer())
        self.changed.emit()

    def _offer(self) -> Offer | None:
        game, state = self._table.game, self._table.state
        if self.ball is None or state.turn is None:
            return None
        placements = {Hole(p.ring, p.hole): p for p in game.choices(state) if p.ball is self.ball}
        level = game.assistance_for(state.turn)
        foreseen = {} if level is Assistance.GAUGE else placements
        rests = {hole: game.rest_pose_after(state, p) for hole, p in foreseen.items()}
        return Offer(
            state.turn, placements, game.would_end(state), rests, level is Assistance.GUIDE
        )
