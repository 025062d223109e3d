"""One frame of the board in play: all that is drawn over the empty board, or held above it."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from ringstar.core.game import Event
from ringstar.core.record import AnyRecord
from ringstar.core.seats import Colour
from ringstar.games.ludo import events
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.moves import Route
from ringstar.games.ludo.state import LudoState
from ringstar.models.ludo import captions
from ringstar.models.ludo.table import LudoTable
from ringstar.models.table import Activity
from ringstar.views.common import wording
from ringstar.views.common.theme import Materials
from ringstar.views.common.wording import translate
from ringstar.views.ludo import board_art, counter_art, die_art, marks, route_art
from ringstar.views.ludo.counter_art import paint_counters, paint_danger, paint_rank
from ringstar.views.ludo.geometry import (
    FRAME,
    MIDDLE,
    Stack,
    centre,
    fit,
    quarter_turns,
    seen_by,
    stacks,
    start_area,
)
from ringstar.views.ludo.narrator import LudoNarrator

_WOBBLE = 0.6  # cells that a finger may slip and still have tapped
_REACH = 1.3  # cells by which a drop may miss


@dataclass
class Drag:
    """The counter of `route`, which was picked up at `start` and is now `at`, both in cells."""

    route: Route
    start: QPointF
    at: QPointF
    is_tap: bool = True

    def follow(self, finger: QPointF) -> None:
        x = min(max(finger.x(), FRAME.left()), FRAME.right())
        self.at = QPointF(x, min(max(finger.y(), FRAME.top()), FRAME.bottom()))
        self.is_tap &= QLineF(self.start, self.at).length() < _WOBBLE

    @property
    def landing(self) -> int | None:
        """Where a drop would put it. None off its way, or where it came from: it goes back.

        Anywhere on the way will do, so that nobody has to count.
        """
        first, landings = self.route.travels[0], self.route.landings
        passed = first.path if isinstance(first, events.Hopped) else ()
        places: list[tuple[QPointF, int | None]] = [
            *((centre(first.colour, square), square) for square in landings),
            *((centre(first.colour, s), landings[0]) for s in passed if s != first.origin),
            (centre(first.colour, first.origin) if first.origin else self.start, None),
        ]
        nearest, landing = min(places, key=lambda place: QLineF(place[0], self.at).length())
        return landing if QLineF(nearest, self.at).length() <= _REACH else None


DIE = "die"
"""The die's key. A move's key is the square that it leaves, and a real die's is a `Face`."""


@dataclass
class BoardScene:
    """What there is to draw, and the drawing of it, in the board's cells."""

    table: LudoTable
    narrator: LudoNarrator
    event: Event | None = None
    share: float = 0.0
    """How much of `event` has been shown."""
    pointed: Hashable | None = None
    drag: Drag | None = None
    names: bool = True
    """Whether the start areas have their names and captions."""
    faces_players: bool = False
    """Whether the notes are turned to the player in turn, as on a screen that lies flat."""
    dangers: Mapping[tuple[Colour, int], float] = field(default_factory=dict)
    ranked: Sequence[int] = ()
    """The squares of the counters to number, best move first."""
    text_height: float = 0.42

    @property
    def playing(self) -> frozenset[Colour]:
        joining = [self.event.colour] if isinstance(self.event, events.Joined) else []
        return frozenset((*self.table.state.counters, *joining))

    def paint(self, painter: QPainter) -> None:
        self._paint_start_areas(painter)
        # Whatever is in the air passes over the rest, and no trail crosses a real die's faces.
        die_on_top = isinstance(self.event, events.Threw) or self.table.shows_pad
        layers = self._paint_die, self._paint_play
        for paint in reversed(layers) if die_on_top else layers:
            paint(painter)
        match self.event:
            case events.EarnedThrow(colour) if self.event.bonus:
                landed = [leg for leg in self.table.traces.trail if leg.colour is colour][-1]
                counter_art.paint_bonus(painter, landed, self.table.die, self.share)
            case events.Finished():
                marks.paint_glow(
                    painter, MIDDLE, 4 * math.sin(math.pi * self.share), Materials.glow, 0
                )
            case events.LastRoundCalled():
                self._paint_call(painter)

    def _paint_call(self, painter: QPainter) -> None:
        """Across the board; round a flat screen, once for each half of the table."""
        size = max(0.01, counter_art.struck(self.share))
        for degrees in (0, 180) if self.faces_players else (0,):
            with marks.placed(painter, MIDDLE, size, degrees):
                at = QPointF(0, 1.1 * self.faces_players)
                marks.paint_tag(
                    painter, at, self.narrator.last_round_words()[0], 1.2, Materials.glow
                )

    def paint_notes(self, painter: QPainter) -> None:
        """The figures and the label, which nothing may cover."""
        if isinstance(self.event, events.Travel):
            return
        state = self.table.state
        reader = state.turn if self.faces_players and state.turn else Colour.RED
        with marks.placed(painter):
            painter.setTransform(quarter_turns(reader), combine=True)
            for stack in stacks(state.counters):
                self._paint_tags(painter, replace(stack, centre=seen_by(reader, stack.centre)))
            if pointed := self._route(self.pointed):
                text, height = self.narrator.outcome(pointed), self.text_height
                route_art.paint_label(painter, state.counters, pointed, text, height, reader)
        if self.drag:
            counter_art.paint_held(painter, self.drag.route.travels[0], self.drag.at)

    def _paint_tags(self, painter: QPainter, stack: Stack) -> None:
        if danger := self.dangers.get((stack.colour, stack.square)):
            paint_danger(painter, stack, danger, self.text_height * 0.72)
        if stack.colour is self.table.state.turn and stack.square in self.ranked:
            paint_rank(painter, stack, self.ranked.index(stack.square) + 1)

    def _routes(self) -> tuple[Route, ...]:
        on_offer = self.table.ready or self.table.activity is Activity.REVIEWING
        return self.table.state.routes if on_offer else ()

    def _route(self, key: Hashable | None) -> Route | None:
        return next((route for route in self._routes() if route.origin == key), None)

    def _paint_start_areas(self, painter: QPainter) -> None:
        table, turn = self.table, self.table.state.turn
        if turn and turn in table.state.counters:
            board_art.paint_turn(painter, turn, table.state.counters)
        for colour in table.evening.open_seats - self.playing:
            board_art.paint_open_seat(
                painter, colour, translate("BoardView", "Join in"), self.faces_players
            )
        for colour in table.state.counters:
            if self.names:
                board_art.paint_name(painter, colour, self.narrator.name(colour))
            has_turn = colour is turn
            text = self.narrator.caption(colour, self.event) if self.names else ""
            if has_turn and captions.forfeit_threatens(table):
                board_art.paint_threat(painter, colour, table.die.entering_face)
            elif has_turn and (tries := captions.tries(table, self.event)) is not None:
                board_art.paint_tries(painter, colour, table.die.entering_face, tries)
            elif text and not isinstance(self.pointed, int):  # a move's label may need the room
                height = self.text_height
                board_art.paint_caption(painter, colour, text, height, has_turn=has_turn)

    def _paint_play(self, painter: QPainter) -> None:
        table, state = self.table, self.table.state
        routes = self._routes()
        if shown := self._route(self.pointed) or self._route(next(iter(self.ranked), None)):
            route_art.paint_way(painter, state.counters, shown)
        elif not isinstance(self.event, events.Travel):
            route_art.paint_trail(painter, state.counters, table.traces.trail)
        route_art.paint_walls(painter, captions.standing_walls(table))
        if isinstance(self.event, events.Travel):
            counter_art.paint_travel(painter, state.counters, self.event, self.share)
            return
        if isinstance(self.event, events.Joined | events.Left):
            counter_art.paint_seating(painter, state.counters, self.event, self.share)
            return
        lifted = self.drag.route.travels[0] if self.drag else None
        paint_counters(
            painter, counter_art.staying(state.counters, lifted), () if lifted else routes
        )
        if state.turn and not shown:
            for wall in captions.walls_in_the_way(table, self.event):
                route_art.paint_stopped(painter, state.turn, wall)
        for route in (shown,) if shown else routes:
            route_art.paint_destination(painter, route, pointed=route is shown)

    def _paint_die(self, painter: QPainter) -> None:
        table, event = self.table, self.event
        if (colour := table.state.turn) is None or colour not in table.state.counters:
            return
        die, at, side = table.die, start_area(colour).center(), board_art.DIE_SIDE
        if isinstance(event, events.Threw):
            if self.share >= die_art.LANDING or table.throws_by_hand:
                board_art.paint_thrown(painter, colour, event.face)
            else:
                die_art.paint_tumble(painter, colour, at, side, die, self.share / die_art.LANDING)
            return
        if table.shows_pad:
            board_art.paint_face_buttons(painter, colour, die, self.pointed, self.faces_players)
            return
        if table.ready and not table.state.routes:
            board_art.paint_invitation(painter, colour, pointed=self.pointed == DIE)
        if face := table.face_up:
            board_art.paint_thrown(painter, colour, face)
            if captions.caption(table, colour, event) is captions.Caption.FORFEIT:
                struck = counter_art.struck(self.share) if event else 1.0
                marks.paint_ban(painter, at, side * 0.7 * struck)
        else:
            die_art.paint_die_in_hand(painter, colour, at, side, die)


def draw(painter: QPainter, area: QRectF, record: AnyRecord) -> None:
    """A picture of the position, with no widget."""
    game, state = record.game, record.history.state
    assert isinstance(game, Ludo)
    assert isinstance(state, LudoState)
    board_art.paint_felt(painter, area)
    with marks.placed(painter):
        painter.setTransform(fit(area), combine=True)
        board_art.paint_board(painter, game.rules, state.counters)
        for player in (each for each in record.players if each.colour in state.counters):
            board_art.paint_name(painter, player.colour, wording.player_name(player))
        if state.turn:
            board_art.paint_turn(painter, state.turn)
        if state.turn and state.face and state.routes:
            board_art.paint_thrown(painter, state.turn, state.face)
        paint_counters(painter, state.counters)
