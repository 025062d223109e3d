"""What is said of each hole: beside it on the board, and to someone who cannot see it."""

import math

from PySide6.QtCore import QObject

from ringstar.games.saturn.review import Better, Turn
from ringstar.games.saturn.rig import Placement, Size
from ringstar.models.saturn.model import SaturnModel
from ringstar.views.common import wording
from ringstar.views.saturn import terms
from ringstar.views.saturn.callouts import Labelled
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.render.sketch import Hole


class HoleWords(QObject):
    """Names a hole by its place, and says what is in it or what it offers."""

    def __init__(self, model: SaturnModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model

    def name(self, hole: Hole, camera: Camera) -> str:
        """All that a sighted player knows of it, and no more."""
        offer = self._model.hand.balls.offer
        if offer and (placement := Placement(offer.ball, *hole)) in offer.placements:
            facts = self.facts(placement)
            if placement in offer.leans:
                facts.insert(0, terms.lean_words(offer.leans[placement]))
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
            elif Placement(ball, *hole) in placed:
                said = [self.tr("{ball}, fixed").format(ball=terms.ball_name(ball))]
        return ". ".join([self._place(hole, camera), *said])

    def _place(self, hole: Hole, camera: Camera) -> str:
        """As on a clock's face, which turns with the camera."""
        centre = self._model.game.rig.rings[hole.ring].hole_centre(hole.number)
        hour = round(math.atan2(*camera.bearing(centre)) / math.tau * 12) % 12 or 12
        return self.tr("{hole}, at {hour} o’clock").format(hole=terms.hole_name(*hole), hour=hour)

    def facts(self, placement: Placement) -> list[str]:
        """Of a placement on offer. One that has just tipped offers no points."""
        for tip in self._model.outcome.tips:
            if tip.placement == placement:
                return [terms.tipped_here(tip)]
        offer = self._model.hand.balls.offer
        facts = [self._points(placement), *self._tips_at(Hole(*placement[1:]))]
        forecast = offer.forecasts.get(placement) if offer else None
        if forecast and not forecast.holds:
            return [*facts, self.tr("It would tip")]
        if forecast:
            facts.append(self.tr("It would hold"))
        return (
            [*facts, self.tr("Ends the game if it holds")] if offer and offer.ends_game else facts
        )

    def comparison(self, turn: Turn, better: Better) -> tuple[Labelled, Labelled]:
        """The placement tried, and the better one."""
        outcome = self.tr("It tipped") if turn.tipped else self._points(turn.placement)
        gain = (
            self.tr("Worth %n more by the end", "", better.gain)
            if better.exact
            else self.tr("Worth about %n more by the end", "", better.gain)
        )
        return (
            (turn.placement, [self.tr("Tried"), outcome]),
            (better.placement, [self.tr("Better"), self._points(better.placement), gain]),
        )

    def _points(self, placement: Placement) -> str:
        return terms.points(self._model.game.points(placement))

    def _tips_at(self, hole: Hole) -> list[str]:
        by_ball = {tip.placement: tip for tip in self._model.outcome.tips}
        tried = (by_ball.get(Placement(ball, *hole)) for ball in Size)
        return [terms.tipped_here(tip) for tip in tried if tip]
