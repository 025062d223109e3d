"""What is said of each hole: beside it on the board, and to someone who cannot see it."""

import math

from PySide6.QtCore import QObject

from ringstar.games.saturn.review import Better, Turn
from ringstar.games.saturn.rig import Placement, Size
from ringstar.models.saturn.model import SaturnModel
from ringstar.views.common import wording
from ringstar.views.saturn import terms
from ringstar.views.saturn.callouts import Labelled, hole_of
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.render.sketch import Hole


class HoleWords(QObject):
    """Names a hole by its place, and says what is in it or what it offers."""

    def __init__(self, model: SaturnModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model

    def names(self, camera: Camera) -> dict[Hole, str]:
        """All that a sighted player knows of each, and no more."""
        holes = map(Hole._make, self._model.game.rig.holes())
        names = {hole: self.contents(hole, camera) for hole in holes}
        offer = self._model.hand.balls.offer
        for placement in offer.placements if offer else ():
            hole = hole_of(placement)
            said = self._place(hole, camera), *self._marks_at(hole), *self.facts(placement)
            names[hole] = ". ".join(dict.fromkeys(said))
        return names

    def contents(self, hole: Hole, camera: Camera) -> str:
        """Where it is, and whose ball is in it or what its mark shows."""
        said, placed = [self.tr("Empty"), *self._marks_at(hole)], self._model.hand.balls.on_rings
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
        if placement in self._model.table.state.tipped:
            return [terms.tipped_here(placement.ball)]
        offer, facts = self._model.hand.balls.offer, [self._points(placement)]
        if offer and (rest := offer.forecasts.get(placement)):
            if not rest.hangs_free:
                return [*facts, self.tr("It would tip")]
            facts.append(self.tr("It would hold"))
        if offer and offer.ends_game:
            facts.append(self.tr("Ends the game if it holds"))
        return facts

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

    def _marks_at(self, hole: Hole) -> list[str]:
        model = self._model
        tipped = [each for each in model.table.state.tipped if hole_of(each) == hole]
        felt = (lean for p, lean in model.leans.items() if hole_of(p) == hole and p not in tipped)
        return [*(terms.tipped_here(each.ball) for each in tipped), *map(terms.lean_words, felt)]
