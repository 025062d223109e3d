"""The brass weights that trim the rings, and the swing with which the rings answer them."""

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.games.saturn import levelling
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import EMPTY, Load, Rig, Size
from ringstar.games.saturn.swing import STEP_S, Swing
from ringstar.games.saturn.vectors import ZERO
from ringstar.models.playback import Playback, Script, lasting

LOOKS_LEVEL_DEG = 1.5
_NOTCH_HOLDS_DEG = 3.0  # so that a hand which stops at the click has not gone past
_NO_MOVE_DEG = 1e-6
_STEADY_S = 0.8
_HASTE = 3.2  # at one step a frame that is 1.6 times the pace of play, so no ring lags the hand


class Weights(QObject):
    """Moves a rig's weights. Each has a notch, where its ring hangs level about its own hinge."""

    slid = Signal(Size, Rig)
    """With the rig that this makes. The owner answers with `follow`."""
    clicked = Signal(Size)
    """A weight has dropped into its notch."""
    released = Signal()

    def __init__(self, rig: Rig, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.kept_level: set[Size] = set()
        """Rings whose weights make up by themselves for what another's does to them."""
        self.follow(rig)

    def follow(self, rig: Rig) -> None:
        self.rig, self._level = rig, levelling.levelled(rig)

    def off_deg(self, ring: Size) -> float:
        """How far the ring leans with no ball on the rig. More trim makes it larger."""
        return self._off_deg(self.rig, ring)

    def is_level(self, ring: Size) -> bool:
        return abs(self.off_deg(ring)) < LOOKS_LEVEL_DEG

    def slide(self, ring: Size, share: float) -> None:
        """Part of a drag: to that place on the rail, unless the notch catches or holds it."""
        trim = share * levelling.rail_mm(self.rig, ring)
        before, wanted = self.off_deg(ring), self._off_deg(self._moved(ring, trim), ring)
        met = self.is_level(ring) or before * wanted < 0
        caught = abs(wanted) < (_NOTCH_HOLDS_DEG if met else LOOKS_LEVEL_DEG)
        self.lean(ring, 0.0 if caught else wanted)

    def lean(self, ring: Size, off_deg: float) -> None:
        """Put the weight where its ring leans by that much, or as near as its rail allows."""
        end = levelling.rail_mm(self.rig, ring)
        low, high = (self._off_deg(self._moved(ring, trim), ring) for trim in (-end, end))
        if high > low and abs(off_deg - self.off_deg(ring)) > _NO_MOVE_DEG:
            share = 2 * (off_deg - low) / (high - low) - 1
            self.slid.emit(ring, self._moved(ring, end * max(-1.0, min(1.0, share))))
            if not off_deg and self.is_level(ring):
                self.clicked.emit(ring)

    @Slot()
    def let_go(self) -> None:
        self.released.emit()

    def _moved(self, ring: Size, trim_mm: float) -> Rig:
        rig = self.rig.with_ring(ring, trim_mm=trim_mm)
        for other in self.kept_level - {ring}:
            off_mm = self._off_deg(rig, other) * levelling.trim_per_degree(rig, other)
            rig = rig.with_ring(other, trim_mm=rig.rings[other].trim_mm - off_mm)
        return rig

    def _off_deg(self, rig: Rig, ring: Size) -> float:
        parts = zip(levelling.leans_per_mm(rig)[ring], rig.rings, self._level.rings, strict=True)
        return sum(per_mm * (now.trim_mm - level.trim_mm) for per_mm, now, level in parts)


class Sway(Playback):
    """The rings swinging to rest, under a rig and a load that may change as they go."""

    moved = Signal(Pose)

    def __init__(self, pose: Pose, parent: QObject | None = None) -> None:
        super().__init__(parent, flourish=True)
        self.pose = pose
        self._news: tuple[Rig, Load] | None = None

    def follow(self, rig: Rig, load: Load = EMPTY) -> None:
        """The rig may differ from the last only in its trims."""
        self._news = rig, load
        if not self.busy:
            self.play(self._swinging())

    def steady(self, rest: Pose) -> None:
        """Bring the rings to rest as a hand would, with no more swinging."""
        self._news = None
        self.play(self._steadying(self.pose, rest))

    def jump(self, pose: Pose) -> None:
        self.cancel()
        self._show(pose)

    def _steadying(self, start: Pose, rest: Pose) -> Script:
        def ease(share: float) -> None:
            self._show(rest.on_the_way(start.angles, 1 - (1 - share) ** 3))

        yield from lasting(_STEADY_S, ease)
        yield from self._swinging()  # should a weight have been taken up again

    def _swinging(self) -> Script:
        """A mouse moves more often than frames come, so only a frame begins a new swing."""
        swing: Swing | None = None
        while self._news or (swing and not swing.done):
            seconds = (yield) / 2
            if news := self._news:
                swing = Swing(*news, self.pose.angles, swing.speeds if swing else ZERO, _HASTE)
                self._news, seconds = None, seconds + STEP_S / 2  # to the nearest whole step
            if swing:
                swing.advance(seconds)
                self._show(swing.pose)

    def _show(self, pose: Pose) -> None:
        self.pose = pose
        self.moved.emit(pose)
