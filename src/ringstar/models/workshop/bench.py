"""A rig on the workbench, and all that follows from it."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from ringstar.core.errors import InputError
from ringstar.core.jsonfile import fingerprint
from ringstar.games.saturn import levelling, rigfile
from ringstar.games.saturn.computer.balance import Balance
from ringstar.games.saturn.holemap import clearance_after, hole_map
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import EMPTY, SIZES_BY_WORD, Load, Placement, Rig, Size
from ringstar.games.saturn.stability import rest_pose
from ringstar.models.workshop.dials import Dial


class Fault(NamedTuple):
    """Why a rig is impossible."""

    error: InputError
    grounded: bool
    """The parts fit, but a ring lies on the table."""
    rings: tuple[Size, ...]
    """Those at fault. None are if a ball would fall through the holes."""


class Stored(Enum):
    """Where a builder has put a rig."""

    AS_FILE = auto()
    IN_MY_RIGS = auto()


@dataclass(eq=False)
class Origin:
    """The rig as it was last opened, kept or saved, and its file.

    All changes to the rig share it, so that Save never writes over another rig.
    """

    rig: Rig
    file: Path | None = None
    fingerprint: str | None = None
    """Of the file, as it was last read or written."""
    stored: Stored | None = None
    """None for a rig that was only opened."""

    @classmethod
    def read(cls, file: Path) -> Self:
        """Raises InputError."""
        known = fingerprint(file)  # first, so that a change meanwhile is not taken as seen
        return cls(rigfile.open_rig(file), file, known)


@dataclass(frozen=True)
class Bench:
    """A rig with its test balls: one step of the workshop's history."""

    origin: Origin
    rig: Rig
    load: Load = EMPTY
    locked: frozenset[Dial] = frozenset()
    """The measures that Make it fairer leaves alone."""

    @cached_property
    def rest(self) -> Pose:
        return rest_pose(self.rig, self.load)

    @cached_property
    def pose(self) -> Pose:
        """At rest, or where the table stops the rings."""
        if not self.fits:
            return Pose(_drawable(self.rig), self.rest.angles).above_table()
        return self.rest.above_table()

    @cached_property
    def as_played(self) -> Rig:
        """Just as it hangs, but with no name."""
        return replace(self.rig, name="")

    @cached_property
    def fault(self) -> Fault | None:
        if not (error := _refusal(self.rig)):
            return None
        error = (misfit := _refusal(self.rig, levelling=True)) or error
        named = [SIZES_BY_WORD[word] for word in error.values.values() if word in SIZES_BY_WORD]
        balls, hole_mm = self.rig.balls, self.rig.hole_diameter_mm
        rings = tuple(size for size in named if balls[size].diameter_mm > hole_mm)
        return Fault(error, not misfit, rings)

    def swings_from(self, before: "Bench") -> bool:
        """Whether only weights or test balls have moved since."""
        moved = (self.rig.rings, self.load) != (before.rig.rings, before.load)
        return moved and self._shape == before._shape and self.fits and before.fits

    @cached_property
    def _shape(self) -> Rig:
        return levelling.as_made(self.as_played)

    def with_rig(self, rig: Rig) -> Self:
        """Without the test balls whose holes are gone, or that would fall through."""
        load = frozenset(
            each
            for each in self.load
            if each.hole < rig.rings[each.ring].holes
            and rig.balls[each.ball].diameter_mm > rig.hole_diameter_mm
        )
        return replace(self, rig=rig, load=load)

    @property
    def fits(self) -> bool:
        """Whether the rig's parts fit together."""
        return not self.fault or self.fault.grounded

    def holding(self, ball: Size) -> list[Placement]:
        """Where that ball would hold. Quick enough for every frame of a drag."""
        if not self.fits:
            return []
        if not self.rest.hangs_free:  # which the quick balance cannot start from
            return [each for each, mm in hole_map(self.rig, self.load, ball).items() if mm > 0]
        balance = Balance(self.rig, {ball, *(each.ball for each in self.load)})
        now, placements = balance.hang(self.load), self.rig.placements(self.load, ball)
        return [each for each in placements if balance.after(now, balance.options[each])]

    def spare_mm(self, placement: Placement) -> float | None:
        """The least clearance with that ball too; None while the rig's parts do not fit."""
        return clearance_after(self.rig, self.load, placement) if self.fits else None


def _refusal(rig: Rig, *, levelling: bool = False) -> InputError | None:
    try:
        rigfile.check_rig(rig, levelling=levelling)
    except InputError as error:
        return error
    return None


def _drawable(rig: Rig) -> Rig:
    """Parts that do not fit may still overlap, but no ring is inside out or off the table."""
    reach = rig.rings[Size.LARGE].outer_radius_mm
    for size, ring in zip(Size, rig.rings, strict=True):
        outer = min(ring.outer_radius_mm, reach)
        inner = min(ring.inner_radius_mm, 0.99 * outer)
        rig = rig.with_ring(size, inner_radius_mm=inner, outer_radius_mm=outer)
    return replace(rig, hole_diameter_mm=min(rig.hole_diameter_mm, reach / 4))
