"""Pictures with no widget: a position, and the examples in the rules."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from ringstar.core.record import AnyRecord
from ringstar.core.seats import Colour
from ringstar.games.ludo.examples import Example
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import TOO_MANY_IN_A_ROW, Die, Face
from ringstar.games.ludo.state import LudoState
from ringstar.views.common import wording
from ringstar.views.common.theme import Materials
from ringstar.views.ludo import board_art, die_art, marks, route_art, start_area_art
from ringstar.views.ludo.counter_art import paint_counters
from ringstar.views.ludo.geometry import fit
from ringstar.views.ludo.marks import placed


def draw(painter: QPainter, area: QRectF, record: AnyRecord) -> None:
    game, state = record.game, record.history.state
    assert isinstance(game, Ludo)
    assert isinstance(state, LudoState)
    board_art.paint_felt(painter, area)
    with placed(painter):
        painter.setTransform(fit(area), combine=True)
        board_art.paint_board(painter, game)
        for player in record.players:
            start_area_art.paint_name(painter, player.colour, wording.player_name(player))
        if state.turn:
            start_area_art.paint_turn(painter, state.turn)
        if state.turn and state.face and state.routes:
            start_area_art.paint_thrown(painter, state.turn, state.face)
        paint_counters(painter, state.counters)


def paint_example(example: Example, part: QRectF, painter: QPainter, area: QRectF) -> None:
    """Fills `area` with that `part` of the board."""
    counters, route = example.counters, example.route
    with placed(painter):
        frame = marks.rounded(area, area.height() / 20)
        painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
        board_art.paint_felt(painter, area)
        painter.setTransform(fit(area, part), combine=True)
        board_art.paint_board(painter, Ludo(tuple(Colour), example.rules))
        if route:
            route_art.paint_way(painter, counters, route)
        if example.wall:
            route_art.paint_walls(painter, [(Colour.RED, example.wall.square)])
        paint_counters(painter, counters, {(Colour.RED, route.origin)} if route else set())
        if route:
            route_art.paint_destination(painter, route, pointed=True)
        if example.wall:
            route_art.paint_stopped(painter, Colour.RED, example.wall)
        if example.face:
            at = part.topRight() + QPointF(-1.15, 1.15)
            painter.fillPath(marks.disc(at, 1.05), Materials.paper)
            die_art.paint_die(painter, Colour.RED, at, 1.35, example.face)


def paint_faces(die: Die, painter: QPainter, area: QRectF) -> None:
    board_art.paint_felt(painter, area, area.height() / 20)
    pitch = area.width() * 0.3
    for index, face in enumerate(die.faces):
        at = area.center() + QPointF(index % 3 - 1, index // 3 - 0.5) * pitch
        die_art.paint_die(painter, Colour.YELLOW, at, pitch * 0.75, face)


def paint_third_in_a_row(face: Face, painter: QPainter, area: QRectF) -> None:
    board_art.paint_felt(painter, area, area.height() / 20)
    pitch = area.width() * 0.28
    places = [area.center() + QPointF(n - 1, 0) * pitch for n in range(TOO_MANY_IN_A_ROW)]
    for at in places:
        die_art.paint_die(painter, Colour.YELLOW, at, pitch * 0.7, face)
    marks.paint_ban(painter, places[-1], pitch * 0.5)
