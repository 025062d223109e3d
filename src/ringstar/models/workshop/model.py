"""The workshop's model: a rig, the test balls on it, and the way back through its changes."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from ringstar.core.errors import InputError
from ringstar.core.jsonfile import write_file
from ringstar.games.saturn import levelling, rigfile
from ringstar.games.saturn.holemap import hole_map
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import EMPTY, Load, Placement, Rig, Size
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.games.saturn.stability import moments, rest_pose
from ringstar.games.saturn.vectors import Vector, scale
from ringstar.models.settings import Settings
from ringstar.models.workshop.dials import Dial
from ringstar.models.workshop.memory import recall, remember

_REMEMBER_AFTER_MS = 400  # of stillness, so that a drag never waits for the disk


class Fault(NamedTuple):
    """Why a rig is impossible."""

    error: InputError
    grounded: bool
    """The parts fit, but a ring lies on the table."""


@dataclass(eq=False)
class Origin:
    """The rig that a run of changes began from, and its file.

    All those changes share it, so that Save never writes over another rig.
    """

    rig: Rig
    file: Path | None = None


@dataclass(frozen=True)
class Bench:
    """A rig with its test balls: one step of the workshop's history."""

    origin: Origin
    rig: Rig
    load: Load = EMPTY

    @cached_property
    def rest(self) -> Pose:
        return rest_pose(self.rig, self.load)

    @cached_property
    def pose(self) -> Pose:
        """At rest, or where the table stops the rings."""
        return self.rest.above_table()

    @cached_property
    def centres_of_mass(self) -> tuple[Vector, ...]:
        """Of each ring with its balls, in the ring's own frame."""
        masses = [ring.mass_g for ring in self.rig.rings]
        for placement in self.load:
            masses[placement.ring] += self.rig.balls[placement.ball].mass_g
        weights = zip(moments(self.rig, self.load), masses, strict=True)
        return tuple(scale(moment, 1 / mass) for moment, mass in weights)

    @cached_property
    def as_played(self) -> Rig:
        """Level, as players make it before a game, and with no name."""
        return replace(levelling.as_made(self.rig), name="")

    @cached_property
    def fault(self) -> Fault | None:
        """Why the rig is impossible, as it is or once it is levelled."""
        for rig, grounded in ((self.rig, False), (self.rig, True), (self.as_played, True)):
            try:
                rigfile.check_rig(rig, levelling=not grounded)
            except InputError as error:
                return Fault(error, grounded)
        return None

    def hole_map(self, ball: Size) -> Mapping[Placement, float]:
        """Empty while the rig's parts do not fit."""
        return {} if self.fault and not self.fault.grounded else hole_map(self.rig, self.load, ball)


class WorkshopModel(QObject):
    """The rig being built, with undo, redo and its file."""

    bench_changed = Signal(Bench)
    history_changed = Signal(bool, bool)
    """Whether there is anything to undo, and to redo."""
    saved = Signal(Path)
    save_failed = Signal(Path, str)
    """With the path and the system's reason."""
    open_failed = Signal(InputError)
    """Nothing has changed."""

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        start, rig = recall(settings)
        self._bench = Bench(Origin(start), rig)
        self._past: list[Bench] = []
        self._future: list[Bench] = []
        self._gesture: _Gesture | None = None
        self._remember = QTimer(self, singleShot=True, interval=_REMEMBER_AFTER_MS)
        self._remember.timeout.connect(self._store)

    @property
    def bench(self) -> Bench:
        return self._bench

    @Slot()
    def announce(self) -> None:
        self.bench_changed.emit(self._bench)
        self.history_changed.emit(bool(self._past), bool(self._future))

    @Slot()
    def close(self) -> None:
        if self._remember.isActive():
            self._store()

    @Slot(Dial, float)
    def turn(self, dial: Dial, value: float) -> None:
        """Turns of one dial are one step of the history, until `settle`."""
        before = self._begin(dial)
        rig = dial.turned(before.rig, value)
        if rig != before.rig and before.rig in shipped_rigs().values():
            rig = replace(rig, name="")  # it is no longer the rig of that name
        load = frozenset(ball for ball in before.load if ball.hole < rig.rings[ball.ring].holes)
        self._continue(replace(before, rig=rig, load=load))

    @Slot(str)
    def rename(self, name: str) -> None:
        before = self._begin("name")
        self._continue(replace(before, rig=replace(before.rig, name=name)))

    @Slot()
    def settle(self) -> None:
        """The drag or the typing is over."""
        self._gesture = None

    @Slot()
    def level(self) -> None:
        self._step(replace(self._bench, rig=levelling.levelled(self._bench.rig)))

    @Slot(Placement)
    def toggle_ball(self, placement: Placement) -> None:
        """Put the ball in, or take out whichever ball is in its hole."""
        bench = self._bench
        there = {Placement(ball, placement.ring, placement.hole) for ball in Size} & bench.load
        self._step(replace(bench, load=bench.load - there if there else bench.load | {placement}))

    @Slot()
    def clear_balls(self) -> None:
        self._step(replace(self._bench, load=EMPTY))

    @Slot(Rig)
    def start_from(self, rig: Rig, file: Path | None = None) -> None:
        if rig != self._bench.rig:
            self._step(Bench(Origin(rig, file), rig))
        elif file:
            self._bench.origin.file = file

    @Slot(Path)
    def open(self, path: Path) -> None:
        try:
            rig = rigfile.open_rig(path)
        except InputError as error:
            self.open_failed.emit(error)
        else:
            self.start_from(rig, path)

    @Slot(Path)
    def save(self, path: Path) -> None:
        """An impossible rig is never written, since the file could not be opened again."""
        if self._bench.fault:
            return
        try:
            write_file(path, rigfile.write_rig(self._bench.rig))
        except OSError as error:
            self.save_failed.emit(path, error.strerror)
        else:
            self._bench.origin.file = path
            self.saved.emit(path)

    @Slot()
    def undo(self) -> None:
        self._travel(self._past, self._future)

    @Slot()
    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[Bench], left_behind: list[Bench]) -> None:
        self.settle()
        if source:
            left_behind.append(self._bench)
            self._show(source.pop())

    def _step(self, bench: Bench) -> None:
        self._begin(object())
        self._continue(bench)
        self.settle()

    def _begin(self, subject: Hashable) -> Bench:
        """The bench as the gesture found it. Each move starts from there, so that going too far
        and back again costs neither a test ball nor a step."""
        if self._gesture is None or self._gesture.subject != subject:
            self._gesture = _Gesture(subject, self._bench, self._past, self._future)
        return self._gesture.bench

    def _continue(self, bench: Bench) -> None:
        if self._gesture and bench != self._bench:
            _, before, past, future = self._gesture
            self._past, self._future = (past, future) if bench == before else ([*past, before], [])
            self._show(bench)

    def _show(self, bench: Bench) -> None:
        self._bench = bench
        self._remember.start()
        self.announce()

    @Slot()
    def _store(self) -> None:
        self._remember.stop()
        remember(self._settings, self._bench.origin.rig, self._bench.rig)


class _Gesture(NamedTuple):
    """What is being changed, and everything as it was before."""

    subject: Hashable
    bench: Bench
    past: list[Bench]
    future: list[Bench]
