"""How the latest balls have fared, as far as the swing has shown."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.game import Event
from ringstar.games.saturn import events
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.tips import Tip
from ringstar.games.saturn.vectors import Vector


class Outcome(QObject):
    """Where rings have met the table since the last ball went in, and what has come of it."""

    changed = Signal()
    tips_changed = Signal(Sequence)

    def __init__(self, pose: Pose, parent: QObject) -> None:
        super().__init__(parent)
        self.brushes: dict[Size, Vector] = {}
        self.tipped: Size | None = None
        """The ring that is down, from when that is known until the ball is taken out."""
        self.scored: Placement | None = None
        """The ball that held, until the next is in hand."""
        self.tips: tuple[Tip, ...] = ()
        """Those on the load that is on the rings now, the latest last."""
        self._pose = pose

    @Slot(Pose)
    def follow(self, pose: Pose) -> None:
        """A ring slides along the table while it touches."""
        self._pose = pose
        for ring in self.brushes.keys() & pose.touching:
            self.brushes[ring] = pose.lowest_point(ring)

    @Slot(Size)
    def brush(self, ring: Size) -> None:
        self.brushes[ring] = self._pose.lowest_point(ring)
        self.changed.emit()

    def start_event(self, event: Event, tip: Tip | None) -> None:
        """With what explains it, if it is a tip."""
        match event:
            case events.Placed() | events.Returned():
                self.wipe()
            case events.Held(placement=placement):
                self.scored = placement
                self.mark(())
            case events.Tipped(ring=ring) if tip:
                self.tipped = ring
                if tip.lay_at and ring in self._pose.touching:
                    tip = replace(tip, lay_at=self._pose.lowest_point(ring))  # where it was seen to
                self.mark((*self.tips, tip))

    def mark(self, tips: tuple[Tip, ...]) -> None:
        if tips != self.tips:
            self.tips = tips
            self.tips_changed.emit(tips)
        self.changed.emit()

    def wipe(self) -> None:
        self.brushes, self.tipped, self.scored = {}, None, None
        self.changed.emit()
