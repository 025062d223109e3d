"""What is said of each hole: beside it on the board, and to someone who cannot see it."""

from PySide6.QtCore import QObject

from ringstar.games.saturn.review import Better, Turn
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.vectors import dot, scale
from ringstar.models.saturn.model import SaturnModel
from ringstar.views.common import wording
from ringstar.views.saturn import terms
from ringstar.views.saturn.callouts import Labelled
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.render.sketch import Hole

_ON_THE_HINGE_MM = 0.5


class HoleWords(QObject):
    """Names a hole by its place, and says what is in it or what it offers."""

    def __init__(self, model: SaturnModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model

    def name(self, hole: Hole, camera: Camera) -> str:
        """All that a sighted player knows of it, and no more."""
        offer = self._model.hand.balls.offer
        if offer and (placement := Placement(offer.ball, *hole)) in offer.placements:
            facts = self.facts(placement, with_verdict=offer.guided)
            return ". ".join([self._place(hole, camera), *facts])
        return self.contents(hole, camera)

    def contents(self, hole: Hole, camera: Camera) -> str:
        """Where it is, and whose ball is in it or which has tipped there."""
        said, placed = [self.tr("Empty"), *self._tips_at(hole)], self._model.hand.balls.on_rings
        for ball in Size:
            if colour := placed.get(Placement(ball, *hole)):
                owner = wording.player_name(self._model.table.player(colour))
                text = self.tr("{ball}, placed by {name}")
                said = [text.format(ball=terms.ball_name(ball), name=owner)]
        return ". ".join([self._place(hole, camera), *said])

    def _place(self, hole: Hole, camera: Camera) -> str:
        """The sides are those of the gauge's sentence, and turn with the camera as they do."""
        ring = self._model.game.rig.rings[hole.ring]
        centre = ring.hole_centre(hole.number)
        lever = dot(centre, ring.across)
        if abs(lever) < _ON_THE_HINGE_MM:
            text = (
                self.tr("{hole}, on the hinge, at the left"),
                self.tr("{hole}, on the hinge, at the right"),
                self.tr("{hole}, on the hinge, at the front"),
                self.tr("{hole}, on the hinge, at the back"),
            )[terms.side(centre, camera)]
        else:
            text = (
                self.tr("{hole}, {length} left of the hinge"),
                self.tr("{hole}, {length} right of the hinge"),
                self.tr("{hole}, {length} in front of the hinge"),
                self.tr("{hole}, {length} behind the hinge"),
            )[terms.side(scale(ring.across, lever), camera)]
        return text.format(hole=terms.hole_name(*hole), length=terms.millimetres(abs(lever)))

    def facts(self, placement: Placement, *, with_verdict: bool) -> list[str]:
        """Of a placement on offer. One that has just tipped offers no points."""
        for tip in self._model.tips.marked:
            if tip.placement == placement:
                return [terms.tipped_here(tip), terms.how_far(tip)]
        offer = self._model.hand.balls.offer
        facts = [terms.points(placement.points), *self._tips_at(Hole(*placement[1:]))]
        forecast = offer.forecasts.get(placement) if offer and with_verdict else None
        if forecast and not forecast.holds:
            return [*facts, self.tr("It would tip")]
        if forecast:
            spare = terms.millimetres(forecast.clearance_mm)
            facts.append(self.tr("It would hold, with {length} to spare").format(length=spare))
        return (
            [*facts, self.tr("Ends the game if it holds")] if offer and offer.ends_game else facts
        )

    def comparison(self, turn: Turn, better: Better) -> tuple[Labelled, Labelled]:
        """The placement tried, and the better one."""
        outcome = self.tr("It tipped") if turn.tipped else terms.points(turn.placement.points)
        gain = (
            self.tr("Worth %n more by the end", "", better.gain)
            if better.exact
            else self.tr("Worth about %n more by the end", "", better.gain)
        )
        return (
            (turn.placement, [self.tr("Tried"), outcome]),
            (better.placement, [self.tr("Better"), terms.points(better.placement.points), gain]),
        )

    def _tips_at(self, hole: Hole) -> list[str]:
        by_ball = {tip.placement: tip for tip in self._model.tips.marked}
        tried = (by_ball.get(Placement(ball, *hole)) for ball in Size)
        return [terms.tipped_here(tip) for tip in tried if tip]
