"""Levelling before play: three weights to slide, in any order, until every ring has clicked."""

from functools import partial

from PySide6.QtCore import QEasingCurve, QObject, Signal, Slot

from ringstar.games.saturn import levelling
from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.stability import rest_pose
from ringstar.models.playback import Playback, Script, lasting
from ringstar.models.saturn.weights import Sway, Weights

_GLIDE_S = 0.45
_EASE = QEasingCurve(QEasingCurve.Type.InOutSine)


class Leveller(Weights):
    """Holds the rig while it is levelled, and hands it back whenever a weight is let go."""

    adjusted = Signal(Rig)
    finished = Signal()
    """Once the rig is exactly level, and its rings have come to rest."""

    def __init__(self, rig: Rig, parent: QObject | None = None) -> None:
        super().__init__(rig, parent)
        self.sway = Sway(rest_pose(rig).above_table(), self)
        self.helper = Playback(self, flourish=True)
        self._let_go = False
        self.slid.connect(self._trim)
        self._keep_level()
        self.sway.finished.connect(self._finish)

    @property
    def crooked(self) -> list[Size]:
        """From the small ring outward, since a ring that leans tilts those that it carries."""
        return [ring for ring in Size if not self.is_level(ring)]

    @Slot()
    def let_go(self) -> None:
        for ring in filter(self.is_level, Size):  # it may have come level through another's weight
            self.lean(ring, 0.0)
            self.kept_level.add(ring)
        self._let_go = True
        self._keep_level()
        if not self.crooked:
            self.follow(levelling.levelled(self.rig))
        self.adjusted.emit(self.rig)
        super().let_go()
        if self.crooked:
            self.sway.follow(self.rig)
        else:
            self.sway.steady(rest_pose(self.rig).above_table())

    @Slot()
    def level(self) -> None:
        """The weights glide into their notches, one after another."""
        if not self.helper.busy:
            self.helper.play(self._helping())

    def close(self) -> None:
        self.helper.cancel()
        self.sway.cancel()

    def _helping(self) -> Script:
        for ring in self.crooked:
            yield from lasting(_GLIDE_S, partial(self._glide, ring, self.off_deg(ring)))
            self._keep_level()
        self.follow(levelling.levelled(self.rig))  # should a notch have lain beyond its rail
        self.let_go()

    def _glide(self, ring: Size, start_deg: float, share: float) -> None:
        self.lean(ring, start_deg * (1 - _EASE.valueForProgress(share)))

    def _keep_level(self) -> None:
        """The inner two rings disturb each other, and no order of work may undo a click."""
        self.kept_level = set(filter(self.is_level, Size))

    @Slot(Size, Rig)
    def _trim(self, ring: Size, rig: Rig) -> None:
        self._let_go = False
        for each in self.kept_level:
            rig = levelling.with_trim(rig, each, rig.rings[each].trim_mm)  # within its drop
        self.follow(rig)
        self.sway.follow(self.rig)

    @Slot()
    def _finish(self) -> None:
        if self._let_go and not self.crooked and self.sway.pose.hangs_free:
            self.finished.emit()
