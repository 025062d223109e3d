"""How the latest ball is faring, as far as the swing has shown."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.game import Event
from ringstar.games.saturn import events
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.vectors import Vector

if TYPE_CHECKING:
    from ringstar.models.saturn.model import SaturnModel


class Outcome(QObject):
    """Where rings have met the table since the last ball went in, and what has come of it."""

    changed = Signal()

    def __init__(self, model: "SaturnModel") -> None:
        super().__init__(model)
        self.brushes: dict[Size, Vector] = {}
        self.tipped: Size | None = None
        """The ring that is down, from when that is known until the ball is taken out."""
        self.scored: Placement | None = None
        """The ball that held, until the next is in hand."""
        self._model = model
        model.pose_changed.connect(self._follow_rings)
        model.ring_touched.connect(self._on_touched)
        model.event_started.connect(self._on_event_started)
        model.history_moved.connect(self._wipe)
        model.hand.changed.connect(self._on_hand_changed)

    @Slot()
    def _follow_rings(self) -> None:
        """A ring slides along the table while it touches."""
        pose = self._model.pose
        for ring in self.brushes.keys() & pose.touching:
            self.brushes[ring] = pose.lowest_point(ring)

    @Slot(Size)
    def _on_touched(self, ring: Size) -> None:
        self.brushes[ring] = self._model.pose.lowest_point(ring)
        self.changed.emit()

    @Slot(Event)
    def _on_event_started(self, event: Event) -> None:
        match event:
            case events.Placed() | events.Returned():
                self._wipe()
            case events.Held(placement=placement):
                self.scored = placement
                self.changed.emit()
            case events.Tipped(ring=ring):
                self.tipped = ring
                self.changed.emit()

    @Slot()
    def _on_hand_changed(self) -> None:
        if self._model.hand.balls.offer:
            self._wipe()

    @Slot()
    def _wipe(self) -> None:
        self.brushes, self.tipped, self.scored = {}, None, None
        self.changed.emit()
