"""The board in play."""

from collections.abc import Hashable, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal, Slot
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QApplication, QLabel, QSizePolicy, QWidget

from ringstar.core.game import Event
from ringstar.core.seats import Colour
from ringstar.games.ludo import board, events
from ringstar.games.ludo.house_rules import Face
from ringstar.games.ludo.moves import Counters, Route
from ringstar.models.ludo.table import LudoTable
from ringstar.models.settings import Seating
from ringstar.views.common import theme
from ringstar.views.common.targets import CHOOSING_KEYS, Target, TargetView
from ringstar.views.ludo import board_art, marks
from ringstar.views.ludo.board_scene import DIE, BoardScene, Drag
from ringstar.views.ludo.geometry import around, centre, fit, start_area, waiting
from ringstar.views.ludo.narrator import LudoNarrator, face_name

_TEXT_CELLS = 0.42  # on a small board, text keeps its ordinary size instead


def move_shapes(counters: Counters, routes: tuple[Route, ...]) -> dict[Route, QPainterPath]:
    """A move is chosen by its counter, or by a square that it lands on.

    A square that holds a movable counter means that counter. One that several moves reach means
    the move that ends there rather than jumps on, and then the counter that gains the most.
    """
    owners = {route.origin: route for route in routes}
    for route in routes:
        owners.setdefault(route.destination, route)
    for route in routes:
        for leg in route.travels:
            if isinstance(leg, events.Jumped):
                owners.setdefault(leg.origin, route)

    shapes = {route: QPainterPath() for route in routes}
    for square, route in owners.items():
        shapes[route].setFillRule(Qt.FillRule.WindingFill)
        shapes[route].addPath(_square_shape(counters, route.colour, square))
    return shapes


def _square_shape(counters: Counters, colour: Colour, square: int) -> QPainterPath:
    """In a start area, that is each counter there."""
    if square != board.START_AREA:
        return marks.rounded(around(centre(colour, square), 1), 0.25)
    shape = QPainterPath()
    for socket in range(waiting(counters, colour)):
        shape.addEllipse(centre(colour, square, socket), 0.75, 0.75)
    return shape


class _Landmark(QLabel):
    """Unseen text over a start area, from which a screen reader learns that player's position."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        pass


class BoardView(TargetView):
    """The board, its counters and the die, which are also what a player clicks or drags."""

    throw_requested = Signal()
    throw_key_pressed = Signal()
    face_entered = Signal(Face)
    move_requested = Signal(int)
    carried = Signal(int, int)
    """With the square that a counter was dragged from, and the one that it was put down on."""
    seat_requested = Signal(Colour)

    def __init__(self, table: LudoTable, narrator: LudoNarrator) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(self.tr("Ludo board"))
        self.narrator = narrator
        self._scene = BoardScene(table, narrator)
        self._landmarks = {colour: _Landmark(self) for colour in Colour}
        self._grip: tuple[Route, QPointF] | None = None
        """The move whose counter is being pressed, and where in the widget."""
        self._on_own_felt = True
        self._backdrop = QPixmap()
        self._backdrop_for: tuple[object, ...] | None = None
        self.activated.connect(self._on_activated)

    @property
    def table(self) -> LudoTable:
        return self._scene.table

    @property
    def to_widget(self) -> QTransform:
        """From the board's cells."""
        return fit(QRectF(self.rect()))

    @Slot(LudoTable)
    def show_table(self, table: LudoTable) -> None:
        if table.state != self.table.state or not table.ready:
            self._let_go()
        self._scene.table = table
        for colour, landmark in self._landmarks.items():
            playing = colour in table.state.counters
            landmark.setText(self.narrator.counters(colour) if playing else "")
            landmark.setVisible(playing)
        self._list_targets()
        self.update()

    @Slot(Event)
    def start_event(self, event: Event) -> None:
        self._scene.event = event
        self.show_progress(0.0)

    @Slot(float)
    def show_progress(self, share: float) -> None:
        self._scene.share = share
        self.update()

    @Slot()
    def drop_event(self) -> None:
        self._scene.event = None
        self.update()

    @Slot(Seating)
    def show_seating(self, seating: Seating) -> None:
        """The large table has plates with the players' names and captions."""
        self._scene.names = seating is Seating.DESK
        self._scene.faces_players = seating is Seating.ROUND
        self.update()

    @Slot(bool)
    def lie_on_felt(self, pages_felt: bool) -> None:
        """The page's felt, or else its own."""
        self._on_own_felt = not pages_felt
        self.update()

    @Slot(Mapping)
    def show_dangers(self, dangers: Mapping[tuple[Colour, int], float]) -> None:
        self._scene.dangers = dangers
        self.update()

    def show_ranking(self, squares: Sequence[int]) -> None:
        """Number the counters on these squares, best move first."""
        self._scene.ranked = squares
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for colour, landmark in self._landmarks.items():
            landmark.setGeometry(self.to_widget.mapRect(start_area(colour)).toRect())
        self._list_targets()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in CHOOSING_KEYS and [target.key for target in self.targets] == [DIE]:
            if not event.isAutoRepeat():
                self.throw_key_pressed.emit()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._let_go()
        for colour in self.table.evening.open_seats:
            dish = marks.disc(start_area(colour).center(), board_art.DISH_RADIUS)
            if dish.contains(self._in_cells(event.position())):
                self.seat_requested.emit(colour)
                return
        super().mousePressEvent(event)
        state = self.table.state
        for route in state.routes if event.isAccepted() else ():
            counter = _square_shape(state.counters, route.colour, route.origin)
            if counter.contains(self._in_cells(event.position())):
                self._grip = route, event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not (self._grip and event.buttons() & Qt.MouseButton.LeftButton):
            self._let_go()
            super().mouseMoveEvent(event)
            return
        route, pressed = self._grip
        moved = (event.position() - pressed).manhattanLength()
        if not self._scene.drag and moved >= QApplication.startDragDistance():
            self.cancel_click()
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self._scene.drag = Drag(route, self._in_cells(pressed), self._in_cells(pressed))
        if self._scene.drag:
            self._scene.drag.follow(self._in_cells(event.position()))
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag = self._scene.drag
        self._let_go()
        if drag is None:
            super().mouseReleaseEvent(event)
            return
        self.point_with_mouse(None)
        if drag.is_tap:
            self.move_requested.emit(drag.route.origin)
        elif drag.landing is not None:
            self.carried.emit(drag.route.origin, drag.landing)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(0, 0, self._empty_board())
            self._scene.pointed = self.pointed
            self._scene.text_height = max(_TEXT_CELLS, theme.em() / self.to_widget.m11())
            with marks.placed(painter):
                painter.setTransform(self.to_widget)
                self._scene.paint(painter)
            self.paint_focus(painter)
            painter.setTransform(self.to_widget)
            self._scene.paint_notes(painter)

    @Slot(Hashable)
    def _on_activated(self, key: Hashable) -> None:
        if isinstance(key, Face):
            self.face_entered.emit(key)
        elif key == DIE:
            self.throw_requested.emit()
        else:
            self.move_requested.emit(key)

    def _in_cells(self, position: QPointF) -> QPointF:
        return self.to_widget.inverted()[0].map(position)

    def _let_go(self) -> None:
        if self._scene.drag:
            self.unsetCursor()
            self.update()
        self._grip = self._scene.drag = None

    def _list_targets(self) -> None:
        table, state, onto = self.table, self.table.state, self.to_widget
        if not table.ready or state.turn is None:
            targets = []
        elif state.routes:
            targets = [
                Target(route.origin, onto.map(shape), self.narrator.move_name(route))
                for route, shape in move_shapes(state.counters, state.routes).items()
            ]
        elif table.shows_pad:
            buttons = board_art.face_buttons(state.turn, table.die)
            targets = [
                Target(face, onto.map(marks.rounded(area, 0.2)), face_name(face), index // 2)
                for index, (face, area) in enumerate(buttons.items())
            ]
        else:  # the whole start area, which small hands cannot miss
            shape = onto.map(marks.rounded(start_area(state.turn), 0.5))
            targets = [Target(DIE, shape, self.tr("Throw the die"))]
        self.set_targets(targets)

    def _empty_board(self) -> QPixmap:
        ratio, playing = self.devicePixelRatioF(), self._scene.playing
        if self._backdrop_for != (wanted := (self.size(), ratio, self._on_own_felt, playing)):
            self._backdrop_for = wanted
            self._backdrop = QPixmap(self.size() * ratio)
            self._backdrop.setDevicePixelRatio(ratio)
            self._backdrop.fill(Qt.GlobalColor.transparent)
            with QPainter(self._backdrop) as painter:
                if self._on_own_felt:
                    board_art.paint_felt(painter, QRectF(self.rect()), theme.em(0.8))
                painter.setTransform(self.to_widget)
                board_art.paint_board(painter, self.table.game.rules, playing)
        return self._backdrop
