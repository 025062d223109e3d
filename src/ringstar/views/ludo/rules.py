"""The illustrated rules, worded for the house rules in force."""

from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from ringstar.core.seats import Colour
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import (
    TOO_MANY_IN_A_ROW,
    Captures,
    Die,
    Face,
    HouseRules,
    Overshoot,
    ThirdInARow,
)
from ringstar.games.ludo.start import Example, example
from ringstar.views.common.game_views import Drawing, RuleSection
from ringstar.views.common.theme import Materials
from ringstar.views.ludo import board_art, die_art, marks, route_art
from ringstar.views.ludo.counter_art import paint_counters
from ringstar.views.ludo.geometry import TABLE, fit
from ringstar.views.ludo.marks import placed
from ringstar.views.ludo.rule_words import rule_help

_WEST = QRectF(-0.5, 4.3, 8.6, 6.45)
_SOUTH_WEST = QRectF(-0.5, 8.7, 9.2, 6.9)
_HOME = QRectF(2.9, 5.7, 9.2, 6.9)


def rule_sections(game: Ludo | None) -> list[RuleSection]:
    return RuleBook(game.rules if game else HouseRules()).sections()


class RuleBook(QObject):
    """Writes the sections of the rules, each with a picture, for one set of house rules."""

    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self._rules = rules
        self._pips = rules.die is Die.PIPS

    def sections(self) -> list[RuleSection]:
        return [
            self._aim(),
            *self._head_start(),
            self._die(),
            *self._third_in_a_row(),
            self._coming_out(),
            self._stars(),
            *self._meetings(),
            *self._blocks(),
            self._goal(),
            *self._bonus(),
            self._evening(),
            self._controls(),
        ]

    def _example(self, part: QRectF, face: Face | None, **squares: tuple[int, ...]) -> Drawing:
        return partial(_paint_example, example(self._rules, face, **squares), part)

    def _aim(self) -> RuleSection:
        if self._rules.teams:
            winning = self.tr(
                "Players in opposite corners are partners. The first pair with all their counters "
                "in the goal wins. A player who has finished is skipped."
            )
        elif self._rules.play_for_places:
            winning = self.tr(
                "The first player with every counter in the goal wins. The others play on for "
                "their places, until one is left."
            )
        else:
            winning = self.tr("The first player with every counter in the goal wins.")
        way = self.tr(
            "Take your counters out of your start area, clockwise round the board, and up the "
            "path of your own colour to the goal in the middle."
        )
        begin = self.tr(
            "To see who begins, everyone rolls an ordinary die. The highest begins; those who tie "
            "for highest roll again. Play then goes clockwise."
        )
        drawing = self._example(TABLE, None, red=(20, 6), yellow=(57, 9), green=(3,), blue=(30,))
        return _section(self.tr("The race"), drawing, way, winning, begin)

    def _die(self) -> RuleSection:
        if self._pips:
            faces = self.tr("Move one counter as far as the die shows. A six earns an extra throw.")
        else:
            faces = self.tr(
                "A number moves one counter that far. A star moves one to the next star, and a "
                "globe to the next globe. A globe earns an extra throw, even if no counter can "
                "use it."
            )
        again = self._rules.six_throws_again and not self._pips
        if self._rules.has_walls:
            passing = self.tr("You may pass any single counter.")
        else:
            passing = self.tr("You may pass any counter.")
        must = self.tr(
            "If you can move you must, even to your own harm; if you cannot, the throw is spent."
        )
        return _section(
            self.tr("The die"),
            partial(_paint_faces, self._rules.die),
            faces,
            self.tr("A six earns an extra throw too, except in the three tries.") if again else "",
            f"{passing} {must}",
        )

    def _third_in_a_row(self) -> list[RuleSection]:
        if self._rules.third_in_a_row is ThirdInARow.PLAYS:
            return []
        text = rule_help("third_in_a_row", self._rules)
        rest = self.tr("The first two moves stand. Any other throw starts the count again.")
        drawing = partial(_paint_third_in_a_row, self._rules.die.entering_face)
        return [_section(self.tr("Three in a row"), drawing, text, rest)]

    def _coming_out(self) -> RuleSection:
        text = (
            rule_help("die", self._rules)
            + " "
            + self.tr("While you have no counter on its way round, you get three tries.")
        )
        clears = self.tr("Coming out captures every opponent who stands on your start globe.")
        drawing = self._example(_SOUTH_WEST, self._rules.die.entering_face, red=(0,))
        harmless = self._rules.captures is Captures.NONE
        return _section(self.tr("Coming out"), drawing, text, "" if harmless else clears)

    def _head_start(self) -> list[RuleSection]:
        if not self._rules.head_start:
            return []
        text = rule_help("head_start", self._rules)
        drawing = self._example(_SOUTH_WEST, None, red=self._rules.opening_squares)
        return [_section(self.tr("One counter out"), drawing, text)]

    def _stars(self) -> RuleSection:
        last = rule_help("jump_to_last_star", self._rules)
        jump = self.tr("A counter that lands on a star jumps on to the next star, once.")
        return _section(self.tr("Stars"), self._example(_WEST, Face.TWO, red=(10,)), jump, last)

    def _meetings(self) -> list[RuleSection]:
        rules = self._rules
        meeting = self._example(_WEST, Face.FOUR, red=(6,), blue=(23,))
        if rules.captures is Captures.NONE:
            text = self.tr("Nobody is ever sent back. Any colours can share a square.")
            return [_section(self.tr("Sharing squares"), meeting, text)]
        capture = self.tr(
            "Land on a single opponent and it goes back to its start area. That holds on both "
            "stars of a jump."
        )
        globe = self.tr("A counter on a globe is safe. Land on it, and you go back instead.")
        forced = rule_help("captures", rules) if rules.captures is Captures.FORCED else ""
        owners = rule_help("start_globes", rules)
        on_globe = self._example(_WEST, Face.TWO, red=(7,), blue=(22,))
        return [
            _section(self.tr("Capturing"), meeting, capture, forced),
            _section(self.tr("Globes are safe"), on_globe, globe, owners),
        ]

    def _blocks(self) -> list[RuleSection]:
        rules = self._rules
        if not rules.has_blocks:
            return []
        pair: dict[str, tuple[int, ...]] = {"blue": (23, 23)}
        partners = ""
        if rules.teams:
            pair = {"yellow": (49,), "blue": (23,)}
            partners = self.tr("Partners never harm each other, and form blocks together.")
        landing = self._example(_WEST, Face.FOUR, red=(6,), **pair)
        block = self.tr(
            "Your own counters can share a square. Two or more are a block: an opponent who lands "
            "on it goes back."
        )
        passing = rule_help("blocks", rules)
        if not rules.has_walls:
            return [_section(self.tr("Blocks"), landing, block, passing, partners)]
        leap = self.tr("A jump from star to star leaps over walls.")
        stopped = self._example(_WEST, Face.SIX, red=(7,), **pair)
        return [
            _section(self.tr("Blocks"), landing, block, partners),
            _section(self.tr("Walls"), stopped, passing, leap),
        ]

    def _goal(self) -> RuleSection:
        overshoot = rule_help("overshoot", self._rules)
        path = self.tr("No other colour can enter your goal path.")
        useless = self.tr("Stars and globes are of no use to a counter on it.")
        face = Face.TWO if self._rules.overshoot is Overshoot.EXACT else Face.SIX
        drawing = self._example(_HOME, face, red=(55,))
        return _section(
            self.tr("The goal"), drawing, path, "" if self._pips else useless, overshoot
        )

    def _bonus(self) -> list[RuleSection]:
        if not self._rules.bonus_throw:
            return []
        text = rule_help("bonus_throw", self._rules)
        once = self.tr("One throw never earns more than one extra throw.")
        return [
            _section(self.tr("Bonus throw"), self._example(_HOME, Face.ONE, red=(56,)), text, once)
        ]

    def _evening(self) -> RuleSection:
        last = self.tr(
            "Anyone may call the last round. When all have had as many turns, places go by the "
            "squares that each player’s counters have gone, added up."
        )
        seats = self.tr(
            "A latecomer takes an empty colour, with as many counters in the goal as whoever has "
            "fewest there. Whoever leaves takes their counters off, and comes last."
        )
        drawing = self._example(TABLE, None, red=(57, 12), yellow=(44, 3), green=(25,), blue=(9,))
        return _section(
            self.tr("Stopping early"), drawing, last, "" if self._rules.teams else seats
        )

    def _controls(self) -> RuleSection:
        mouse = self.tr(
            "Click the die to throw it. Then click a glowing counter, or drag it to its ring. "
            "Point at a counter to see its way first. A click skips any animation."
        )
        keys = self.tr(
            "On the keyboard, Space throws, the arrow keys go from counter to counter, and Space "
            "or Enter moves. H gives a hint."
        )
        views = self.tr("P pauses, and D describes the position.")
        return _section(self.tr("How to play"), None, mouse, keys, views)


def _section(title: str, drawing: Drawing | None, *paragraphs: str) -> RuleSection:
    return RuleSection(title, "\n\n".join(filter(None, paragraphs)), drawing)


def _paint_example(example: Example, part: QRectF, painter: QPainter, area: QRectF) -> None:
    """Fills `area` with that `part` of the board."""
    counters, route = example.counters, example.route
    with placed(painter):
        frame = marks.rounded(area, area.height() / 20)
        painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
        board_art.paint_felt(painter, area)
        painter.setTransform(fit(area, part), combine=True)
        board_art.paint_board(painter, example.rules, tuple(Colour))
        if route:
            route_art.paint_way(painter, counters, route)
        if example.wall:
            route_art.paint_walls(painter, [(Colour.RED, example.wall.square)])
        paint_counters(painter, counters, [route] if route else [])
        if route:
            route_art.paint_destination(painter, route, pointed=True)
        if example.wall:
            route_art.paint_stopped(painter, Colour.RED, example.wall)
        if example.face:
            at = part.topRight() + QPointF(-1.15, 1.15)
            painter.fillPath(marks.disc(at, 1.05), Materials.paper)
            die_art.paint_die(painter, Colour.RED, at, 1.35, example.face)


def _paint_faces(die: Die, painter: QPainter, area: QRectF) -> None:
    board_art.paint_felt(painter, area, area.height() / 20)
    pitch = area.width() * 0.3
    for index, face in enumerate(die.faces):
        at = area.center() + QPointF(index % 3 - 1, index // 3 - 0.5) * pitch
        die_art.paint_die(painter, Colour.YELLOW, at, pitch * 0.75, face)


def _paint_third_in_a_row(face: Face, painter: QPainter, area: QRectF) -> None:
    board_art.paint_felt(painter, area, area.height() / 20)
    pitch = area.width() * 0.28
    places = [area.center() + QPointF(n - 1, 0) * pitch for n in range(TOO_MANY_IN_A_ROW)]
    for at in places:
        die_art.paint_die(painter, Colour.YELLOW, at, pitch * 0.7, face)
    marks.paint_ban(painter, places[-1], pitch * 0.5)
