"""Levelling by hand: which ring is being worked on, and how far each is from level."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.games.saturn import levelling
from ringstar.games.saturn.levelling import INWARD, trim_per_degree
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Size

if TYPE_CHECKING:
    from ringstar.models.saturn.model import SaturnModel

_LEAST_REACH_DEG = 18.0


@dataclass(frozen=True)
class RingReading:
    """One ring's lean, and its trim as the degrees that it takes off that lean."""

    lean_deg: float
    level: bool
    trim_deg: float
    reach_deg: float
    """How far a control should let the trim go, either way."""


@dataclass(frozen=True)
class Readings:
    """What the players see while they level the rings."""

    rings: Mapping[Size, RingReading]
    in_hand: Size | None
    """None once all are level."""
    can_start: bool

    @property
    def all_level(self) -> bool:
        return all(reading.level for reading in self.rings.values())


class Leveller(QObject):
    """Leads the players from the large ring inward, and turns their pushes into trims."""

    changed = Signal(Readings)
    """None once play has begun."""
    ring_changed = Signal()

    def __init__(self, model: "SaturnModel") -> None:
        super().__init__(model)
        self.ring: Size | None = None
        """The one in hand."""
        self.readings: Readings | None = None
        self._model = model
        self._held = False
        model.table_changed.connect(self._on_table_changed)

    @Slot(Size, float)
    def push(self, ring: Size, degrees: float) -> None:
        """Part of a drag or of a held key: the ring stays in hand until it is let go."""
        if self.readings:
            self.set_trim(ring, self.readings.rings[ring].trim_deg + degrees, held=True)

    @Slot(Size, float, bool)
    def set_trim(self, ring: Size, trim_deg: float, held: bool) -> None:
        self._held = held
        if held:
            self._take(ring)
        self._model.set_trim(ring, trim_deg * trim_per_degree(self._model.game.rig, ring))

    @Slot(float)
    def nudge(self, degrees: float) -> None:
        self.push(self._ring_for_keys(), degrees)

    @Slot()
    def end_nudge(self) -> None:
        """A ring that is not level yet stays in hand, even out of turn."""
        if self.readings and self.readings.rings[self._ring_for_keys()].level:
            self.lead_on()
        self._held = False

    @Slot(int)
    def step_inward(self, rings: int) -> None:
        self._take(INWARD[(INWARD.index(self._ring_for_keys()) + rings) % len(INWARD)])

    @Slot()
    def lead_on(self) -> None:
        """Let go, and take the outermost ring that is not level."""
        self._held = False
        self._take(self._first_uneven())

    @Slot()
    def _on_table_changed(self) -> None:
        if not self._held:
            self.ring = self._first_uneven()
        self._read()

    def _ring_for_keys(self) -> Size:
        return INWARD[0] if self.ring is None else self.ring

    def _pose(self) -> Pose:
        return self._model.game.rest_pose(self._model.table.state)

    def _first_uneven(self) -> Size | None:
        if not self._model.game.levelling:
            return None
        return next((ring for ring in INWARD if not levelling.is_level(self._pose(), ring)), None)

    def _take(self, ring: Size | None) -> None:
        if ring is not self.ring:
            self.ring = ring
            self._read()
            self.ring_changed.emit()

    def _read(self) -> None:
        readings = None
        if self._model.game.levelling:
            pose = self._pose()
            rings = {ring: _reading(pose, ring) for ring in Size}
            readings = Readings(rings, self.ring, pose.hangs_free)
        if readings != self.readings:
            self.readings = readings
            self.changed.emit(readings)


def _reading(pose: Pose, ring: Size) -> RingReading:
    per_degree, needed = trim_per_degree(pose.rig, ring), levelling.levelled(pose.rig).rings[ring]
    # Enough to reach level and well past it, but no more, which would make a slider coarse.
    reach = max(_LEAST_REACH_DEG, 1.5 * abs(needed.trim_mm) / per_degree)
    return RingReading(
        pose.lean_deg(ring),
        levelling.is_level(pose, ring),
        pose.rig.rings[ring].trim_mm / per_degree,
        min(reach, needed.drop_mm / per_degree),
    )
