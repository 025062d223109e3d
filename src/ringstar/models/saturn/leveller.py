"""Levelling by hand: which ring is being worked on, and how far it is from level."""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.games.saturn import levelling
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.levelling import INWARD, LEVEL_WITHIN_DEG, held_lean_deg, trim_per_degree
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Rig, Size

_LEAST_REACH_DEG = 10.0
_READS_AS_ZERO_DEG = 0.05


@dataclass(frozen=True)
class Readings:
    """What the players see while they level the rings."""

    leans_deg: Mapping[Size, float]
    """Each ring's, with the others held still. More trim makes it smaller."""
    in_hand: Size | None
    """None once all are level."""
    pose: Pose
    """With only the ring in hand free to turn, so that it is seen to lean by just that figure."""
    trim_deg: float
    """Of the ring in hand, as the degrees that it takes off the lean."""
    reach_deg: float
    """How far a control should let that trim go, either way."""
    can_start: bool
    """Let go as they are, the rings would hang free."""

    def is_level(self, ring: Size) -> bool:
        return abs(self.leans_deg[ring]) < _READS_AS_ZERO_DEG

    @property
    def all_level(self) -> bool:
        return all(map(self.is_level, Size))


class Leveller(QObject):
    """Leads the players from the large ring inward, and snaps a ring that nears level to it."""

    changed = Signal(Readings)
    """None once play has begun."""
    ring_changed = Signal()
    snapped = Signal()
    trim_wanted = Signal(Size, float)
    """In mm. The game that has it is to come back through `follow`."""

    def __init__(self, game: Saturn, parent: QObject) -> None:
        super().__init__(parent)
        self.ring: Size | None = None
        """The one in hand."""
        self.readings: Readings | None = None
        self._game = game
        self._pushed_to: float | None = None
        """While a ring is held: its trim in degrees, as it would be with no snap."""
        self._in_notch = False

    @Slot(Size, float)
    def push(self, ring: Size, degrees: float) -> None:
        """Part of a drag: the ring stays in hand until it is let go."""
        self.take(ring)
        self.slide(self._trim_deg() + degrees)

    @Slot(float)
    def slide(self, trim_deg: float) -> None:
        """Hold the ring in hand at that trim, or at level if that is coming close."""
        if not self.readings or (ring := self.ring) is None:
            return
        rig = self._game.rig
        per_degree, level_mm = trim_per_degree(rig, ring), levelling.level_trim(rig, ring)
        limit = rig.rings[ring].drop_mm / per_degree
        trim_deg = max(-limit, min(limit, trim_deg))
        before, now = (each - level_mm / per_degree for each in (self._trim_deg(), trim_deg))
        # Only on the way in, or a small step could never leave level.
        nearing = self._in_notch or (abs(now) < abs(before) or now * before < -1e-9)
        was_in_notch, self._in_notch = self._in_notch, nearing and abs(now) <= LEVEL_WITHIN_DEG
        self._pushed_to = trim_deg
        self.trim_wanted.emit(ring, level_mm if self._in_notch else trim_deg * per_degree)
        self._read()
        if self._in_notch and not was_in_notch:
            self.snapped.emit()

    @Slot(float)
    def nudge(self, degrees: float) -> None:
        """A key's step. However long the key is held, it stops at level."""
        if not self._in_notch:
            self.push(INWARD[0] if self.ring is None else self.ring, degrees)

    @Slot()
    def let_go(self) -> None:
        """If the ring in hand is level, the next that is not takes its place."""
        self._pushed_to, self._in_notch = None, False
        if self.readings and self.ring is not None and self.readings.is_level(self.ring):
            self.take(self._first_uneven())
        self._read()

    @Slot(int)
    def step_inward(self, rings: int) -> None:
        index = 0 if self.ring is None else INWARD.index(self.ring) + rings
        self.take(INWARD[index % len(INWARD)])

    @Slot(Size)
    def take(self, ring: Size | None) -> None:
        if self.readings and ring is not self.ring:
            self.ring, self._pushed_to, self._in_notch = ring, None, False
            self._read()
            self.ring_changed.emit()

    def follow(self, game: Saturn) -> None:
        self._game = game
        if self._pushed_to is None or not self._game.levelling:
            self.ring = self._first_uneven()
        self._read()

    def _trim_deg(self) -> float:
        if self._pushed_to is not None or self.ring is None:
            return self._pushed_to or 0.0
        rig = self._game.rig
        return rig.rings[self.ring].trim_mm / trim_per_degree(rig, self.ring)

    def _first_uneven(self) -> Size | None:
        game = self._game
        uneven = (r for r in INWARD if abs(held_lean_deg(game.rig, r)) >= _READS_AS_ZERO_DEG)
        return next(uneven, None) if game.levelling else None

    def _read(self) -> None:
        game, ring, readings = self._game, self.ring, None
        if game.levelling:
            rest = game.rest_pose(game.opening())
            readings = Readings(
                {each: held_lean_deg(game.rig, each) for each in Size},
                ring,
                (rest if ring is None else levelling.held_pose(game.rig, ring)).above_table(),
                self._trim_deg(),
                _LEAST_REACH_DEG if ring is None else _reach_deg(game.rig, ring),
                rest.hangs_free,
            )
        if readings != self.readings:
            self.readings = readings
            self.changed.emit(readings)


def _reach_deg(rig: Rig, ring: Size) -> float:
    """Enough to reach level and well past it, but no more, which would make a slider coarse."""
    per_degree = trim_per_degree(rig, ring)
    reach = max(_LEAST_REACH_DEG, 1.5 * abs(levelling.level_trim(rig, ring)) / per_degree)
    return min(reach, rig.rings[ring].drop_mm / per_degree)
