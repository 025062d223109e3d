"""The illustrated rules."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QPainter

from ringstar.core.seats import Colour
from ringstar.games.saturn.feel import felt_pose
from ringstar.games.saturn.game import Saturn, SaturnRules
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import EMPTY, Placement, Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.stock import Stock, stock_rigs
from ringstar.views.common.game_views import Drawing, RuleSection
from ringstar.views.saturn.callouts import Callouts
from ringstar.views.saturn.render import marks, textures
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.render.scene import draw_scene
from ringstar.views.saturn.render.sketch import Balls, Sketch
from ringstar.views.saturn.touch_signs import draw_touches, touches_box

_FROM_THE_SIDE = Camera(azimuth_deg=-45, elevation_deg=28)
_SMALL, _MEDIUM, _LARGE = Size
_SCORED = {
    Placement(_LARGE, _LARGE, 0): Colour.RED,
    Placement(_MEDIUM, _MEDIUM, 3): Colour.GREEN,
    Placement(_SMALL, _SMALL, 7): Colour.YELLOW,
}
_LATER = {
    **_SCORED,
    Placement(_LARGE, _LARGE, 7): Colour.GREEN,
    Placement(_MEDIUM, _LARGE, 10): Colour.RED,
    Placement(_MEDIUM, _LARGE, 3): Colour.YELLOW,
    Placement(_SMALL, _MEDIUM, 9): Colour.RED,
}
_TOO_HEAVY = Placement(_LARGE, _LARGE, 1)
_TOUCHING = Placement(_LARGE, _LARGE, 3)


def sections(game: Saturn | None) -> list[RuleSection]:
    return _Rules().sections(game.rules if game else SaturnRules())


class _Rules(QObject):
    def sections(self, rules: SaturnRules) -> list[RuleSection]:
        aim = self.tr(
            "Three rings hang from a hemisphere, each swinging on the one inside it. Take turns"
            " to put a ball in any empty hole, without making a ring stay down on the table."
        )
        balls = self.tr(
            "Each player has %n ball(s) of each size. Click one in your tray, and then a hole to"
            " touch it. Click again to let go.",
            "",
            rules.balls_per_size,
        )
        levelling = self.tr(
            "Wood is never quite even, so a match begins with crooked rings. Slide each brass"
            " weight towards its ring’s high side, in any order, until the ring clicks.\n\n“Level"
            " for me” does it for you."
        )
        rigs = self.tr(
            "The rings and balls of a game are its rig. A fresh rig hangs and swings in its own"
            " way, and is chosen so that any seat can win. Each game gets"
            " another.\n\n“This rig…” opens it in the workshop, with the balls where they lie."
        )
        scoring = self.tr(
            "A ball scores its weight times its ring’s points. The small, medium and large balls"
            " weigh 1, 2 and 3; the small, medium and large rings are worth 1, 2 and 3."
            "\n\nBalls left in your tray score nothing."
        )
        tipping = self.tr(
            "A ring may brush the table as it swings. If all three come to rest clear of it, your"
            " ball stays.\n\nIf one stays down, you have tipped: the ball goes back to your tray,"
            " to be used later. Either way, the turn passes."
        )
        balance = self.tr(
            "A touch lowers your ball into a hole, and the rings lean. When you let go, they sink"
            " about three times as far. The rim of the gauge is the table.\n\nYou have three"
            " touches a turn. A touched hole keeps a mark of its lean, and is free until a ball"
            " holds.\n\nA counterweight opens new holes, for you and for the next player."
        )
        tipped = _scene({_TOO_HEAVY: Colour.BLUE}, camera=_FROM_THE_SIDE)
        leaning = felt_pose(standard_rig(), EMPTY, _TOUCHING)
        fresh = rest_pose(stock_rigs(Stock.ORDINARY, 2)[0])
        uneven = rest_pose(standard_rig().with_ring(_LARGE, trim_mm=1.0))
        return [
            RuleSection(self.tr("The aim"), f"{aim}\n\n{balls}", _scene(_LATER)),
            RuleSection(self.tr("Scoring"), scoring, _scene(_SCORED, over=_show_sums)),
            RuleSection(self.tr("Holding and tipping"), tipping, tipped),
            RuleSection(self.tr("Three touches"), balance, _scene({}, leaning, over=_show_touch)),
            RuleSection(self.tr("The end"), self._ending(rules)),
            RuleSection(self.tr("Fresh rigs"), rigs, _scene({}, fresh)),
            RuleSection(self.tr("Level the rings"), levelling, _scene({}, uneven, _FROM_THE_SIDE)),
            RuleSection(self.tr("Help and controls"), self._controls()),
            RuleSection(self.tr("About this version"), self._credit()),
        ]

    def _ending(self, rules: SaturnRules) -> str:
        last_ball = (
            self.tr(
                "Once a player has placed all their balls, those later in that round get one more"
                " turn, and the game ends."
            )
            if rules.finish_round
            else self.tr("The game ends as soon as a player has placed all their balls.")
        )
        rest = self.tr(
            "A player with no ball that would hold anywhere is skipped, and the game also ends"
            " when that is true of everyone. The highest total wins; a tie is a shared win."
            "\n\nA match is four games, or three between three players. You take turns to begin,"
            " and the scores are added up."
        )
        return f"{last_ball} {rest}"

    def _controls(self) -> str:
        return self.tr(
            "In the Play menu each player can have more help, or less. Hint (H) shows a good hole."
            "\n\nDrag the table to look around, and turn the wheel or pinch to zoom. T is the top"
            " view, Shift with an arrow key turns the table, + and − zoom, and R resets the"
            " view."
            "\n\n1, 2 and 3 pick a ball, the arrow keys choose a hole, Enter touches it, and Enter"
            " again lets go. A click or Space skips the swing, and D describes the position."
        )

    def _credit(self) -> str:
        return self.tr(
            "Saturn is after the wooden game by Michael Sohre and Werner Falkhof (Theta, 1997)."
            " Ringstar is unofficial, and the rig’s measures are its own. Skipping a player who"
            " cannot place, and sharing a tied win, are Ringstar’s readings of the rules."
        )


def _scene(
    balls: Balls,
    pose: Pose | None = None,
    camera: Camera | None = None,
    over: Callable[[QPainter, QRectF, Sketch], None] | None = None,
) -> Drawing:
    """Without a `pose`, Standard at rest under those balls."""
    shown = (pose or rest_pose(standard_rig(), frozenset(balls))).above_table()

    def draw(painter: QPainter, area: QRectF) -> None:
        sketch = draw_scene(painter, area, shown, balls, camera)
        textures.smooth(painter)
        if over:
            over(painter, area, sketch)

    return draw


def _show_sums(painter: QPainter, area: QRectF, sketch: Sketch) -> None:
    for placement in _SCORED:
        ball, below = sketch.ball(placement), placement.ball is not _MEDIUM
        tip = ball.centre + QPointF(0, ball.radius if below else -ball.radius)
        text = f"{placement.ball.worth} × {placement.ring.worth}"
        marks.draw_tag(painter, tip, [text], area, below=below)


def _show_touch(painter: QPainter, area: QRectF, sketch: Sketch) -> None:
    Callouts(painter, sketch, area).held_ball(_TOUCHING, Colour.RED, lowered=True)
    draw_touches(painter, touches_box(area), Colour.RED, left=2)
