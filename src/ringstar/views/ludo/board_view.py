"""The board in play."""

from collections.abc import Hashable, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QSizePolicy

from ringstar.core.game import Event, GameEnded
from ringstar.core.seats import Colour
from ringstar.games.ludo import events
from ringstar.games.ludo.house_rules import Face
from ringstar.games.ludo.moves import Route
from ringstar.games.ludo.state import TRIES, Awaiting
from ringstar.models.ludo.model import LudoTable
from ringstar.models.table import Activity
from ringstar.views.common import theme
from ringstar.views.common.targets import Target, TargetView
from ringstar.views.ludo import board_art, die_art, marks, motion, route_art, start_area_art
from ringstar.views.ludo.choices import move_shapes
from ringstar.views.ludo.counter_art import paint_counters, paint_danger, paint_rank
from ringstar.views.ludo.geometry import centre, fit, stacks, start_area
from ringstar.views.ludo.narrator import LudoNarrator, face_name

DIE = "die"
"""The die's key. A move's key is the square that it leaves, and a real die's is a `Face`."""

_THROW_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class BoardView(TargetView):
    """The board, its counters and the die, which are also what a player clicks."""

    throw_requested = Signal()
    face_entered = Signal(Face)
    move_requested = Signal(int)

    def __init__(self, table: LudoTable, narrator: LudoNarrator) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(self.tr("Ludo board"))
        self.table = table
        self.narrator = narrator
        self._event: Event | None = None
        self._share = 0.0
        self._trails = False
        self._dangers: Mapping[tuple[Colour, int], float] = {}
        self._ranked: Sequence[int] = ()
        self._backdrop = QPixmap()
        self._backdrop_for: tuple[QSize, float] | None = None
        self.activated.connect(self._on_activated)

    @property
    def to_widget(self) -> QTransform:
        """From the board's cells."""
        return fit(QRectF(self.rect()))

    def position_of(self, colour: Colour, square: int) -> QPointF:
        return self.to_widget.map(centre(colour, square))

    @Slot(LudoTable)
    def show_table(self, table: LudoTable) -> None:
        self.table = table
        self.setAccessibleDescription(self.narrator.position())
        self._list_targets()
        self.update()

    @Slot(Event)
    def start_event(self, event: Event) -> None:
        self._event = event
        self.show_progress(0.0)

    @Slot(float)
    def show_progress(self, share: float) -> None:
        self._share = share
        self.update()

    @Slot()
    def drop_event(self) -> None:
        self._event = None
        self.update()

    def show_trails(self, trails: bool) -> None:
        """Whether each player's last move stays drawn, as it always does in a review."""
        self._trails = trails
        self.update()

    @Slot(Mapping)
    def show_dangers(self, dangers: Mapping[tuple[Colour, int], float]) -> None:
        self._dangers = dangers
        self.update()

    def show_ranking(self, squares: Sequence[int]) -> None:
        """Number the counters on these squares, best move first."""
        self._ranked = squares
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._list_targets()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _THROW_KEYS and [target.key for target in self.targets] == [DIE]:
            if not event.isAutoRepeat():
                self.throw_requested.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(0, 0, self._empty_board())
            with marks.placed(painter):
                painter.setTransform(self.to_widget)
                self._paint_start_areas(painter)
                # Whatever is in the air passes over the rest.
                layers = self._paint_die, self._paint_play
                for paint in reversed(layers) if isinstance(self._event, events.Threw) else layers:
                    paint(painter)
                match self._event:
                    case events.Finished(colour):
                        motion.paint_confetti(painter, (colour,), 3, self._share)
                    case GameEnded(winners):
                        motion.paint_confetti(painter, winners, 9, self._share)
            self.paint_focus(painter)

    @Slot(Hashable)
    def _on_activated(self, key: Hashable) -> None:
        if isinstance(key, Face):
            self.face_entered.emit(key)
        elif key == DIE:
            self.throw_requested.emit()
        else:
            self.move_requested.emit(key)

    def _list_targets(self) -> None:
        table, state, onto = self.table, self.table.state, self.to_widget
        if not table.ready or state.turn is None:
            targets = []
        elif state.routes:
            targets = [
                Target(route.origin, onto.map(shape), self.narrator.move_name(route))
                for route, shape in move_shapes(state.counters, state.routes).items()
            ]
        elif table.real_die:
            buttons = start_area_art.face_buttons(state.turn, table.die)
            targets = [
                Target(face, onto.map(marks.rounded(area, 0.2)), face_name(face), index // 2)
                for index, (face, area) in enumerate(buttons.items())
            ]
        else:  # the whole start area, which small hands cannot miss
            shape = onto.map(marks.rounded(start_area(state.turn), 0.5))
            targets = [Target(DIE, shape, self.tr("Throw the die"))]
        self.set_targets(targets)

    def _empty_board(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if self._backdrop_for != (self.size(), ratio):
            self._backdrop_for = self.size(), ratio
            self._backdrop = QPixmap(self.size() * ratio)
            self._backdrop.setDevicePixelRatio(ratio)
            self._backdrop.fill(Qt.GlobalColor.transparent)
            with QPainter(self._backdrop) as painter:
                board_art.paint_felt(painter, QRectF(self.rect()), theme.em(0.8))
                painter.setTransform(self.to_widget)
                board_art.paint_board(painter, self.table.game)
        return self._backdrop

    def _paint_start_areas(self, painter: QPainter) -> None:
        turn = self.table.state.turn
        if turn:
            start_area_art.paint_turn(painter, turn)
        for colour in self.table.game.colours:
            start_area_art.paint_name(painter, colour, self.narrator.name(colour))
            caption = self.narrator.caption(colour, self._event)
            if caption and not isinstance(self.pointed, int):  # a move's label may need the room
                start_area_art.paint_caption(painter, colour, caption, has_turn=colour is turn)
            if colour is not turn and (face := self.table.traces.faces.get(colour)):
                start_area_art.paint_thrown(painter, colour, face, in_use=self._is_rolling_off())

    def _paint_play(self, painter: QPainter) -> None:
        state, reviewing = self.table.state, self.table.activity is Activity.REVIEWING
        if isinstance(self._event, events.Travel):
            motion.paint_travel(painter, state.counters, self._event, self._share)
            return
        routes = state.routes if self.table.ready or reviewing else ()
        pointed = next((route for route in routes if route.origin == self.pointed), None)
        best = next((route for route in routes if route.origin in self._ranked[:1]), None)
        shown = pointed or best
        if shown:
            route_art.paint_way(painter, state.counters, shown)
        elif self._trails or reviewing:
            for legs in self.table.traces.moves.values():
                route_art.paint_trail(painter, legs)
        movable = {(route.travels[0].colour, route.origin) for route in routes}
        paint_counters(painter, state.counters, movable)
        for route in (shown,) if shown else routes:
            route_art.paint_destination(painter, route, pointed=route is shown)
        self._paint_notes(painter, pointed)

    def _paint_notes(self, painter: QPainter, pointed: Route | None) -> None:
        state = self.table.state
        for stack in stacks(state.counters):
            if danger := self._dangers.get((stack.colour, stack.square)):
                paint_danger(painter, stack, danger)
            if stack.colour is state.turn and stack.square in self._ranked:
                paint_rank(painter, stack, self._ranked.index(stack.square) + 1)
        if pointed:
            route_art.paint_label(painter, state.counters, pointed, self.narrator.outcome(pointed))

    def _paint_die(self, painter: QPainter) -> None:
        table, state, event = self.table, self.table.state, self._event
        if (colour := state.turn) is None:
            return
        die, at, side = table.die, start_area(colour).center(), start_area_art.DIE_SIDE
        if isinstance(event, events.Threw):
            if self._share >= die_art.LANDING or table.throws_by_hand:
                start_area_art.paint_thrown(painter, colour, event.face, in_use=True)
            else:
                die_art.paint_tumble(painter, colour, at, side, die, self._share / die_art.LANDING)
            return
        if table.ready and not state.routes:
            if table.real_die:
                start_area_art.paint_face_buttons(painter, colour, die, self.pointed)
                return
            start_area_art.paint_invitation(painter, colour, pointed=self.pointed == DIE)
        face = self.table.traces.faces.get(colour)
        if face and (event or state.routes or 0 < state.tries_left < TRIES):
            start_area_art.paint_thrown(painter, colour, face, in_use=True)
        else:
            die_art.paint_die_in_hand(painter, colour, at, side, die)

    def _is_rolling_off(self) -> bool:
        return self.table.state.awaiting is Awaiting.ROLL_OFF
