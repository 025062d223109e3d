"""The workshop's model: a rig, the test balls on it, and the way back through its changes."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from ringstar.core.jsonfile import changed_since, fingerprint, write_file
from ringstar.games.saturn import levelling, rigfile
from ringstar.games.saturn.rig import EMPTY, Load, Placement, Rig, Size
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.models.failures import reason
from ringstar.models.saturn.meter import Meter
from ringstar.models.saturn.my_rigs import MyRigs
from ringstar.models.saturn.weights import Sway, Weights
from ringstar.models.settings import Settings
from ringstar.models.workshop.bench import Bench, Origin, Stored
from ringstar.models.workshop.dials import Aspect, Dial
from ringstar.models.workshop.memory import holds_newer_rig, recall, recall_locks, remember

_REMEMBER_AFTER_MS = 400  # of stillness, so that a drag never waits for the disk


class WorkshopModel(QObject):
    """The rig being built, with undo, redo and its file."""

    bench_changed = Signal(Bench)
    history_changed = Signal(bool, bool)
    """Whether there is anything to undo, and to redo."""
    saved = Signal(Path)
    save_failed = Signal(Path, str)
    """With the path and the system's reason."""

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = settings
        self.my_rigs = MyRigs(parent=self)
        self.my_rigs.changed.connect(self._follow_my_rigs)
        self.folder: Path | None = None
        """Of the latest file."""
        start, rig = recall(settings)
        self._bench = Bench(Origin(start), rig, locked=recall_locks(settings))
        self.weights, self.sway = Weights(rig, self), Sway(self._bench.pose, self)
        self.meter = Meter(self._bench.pose, self)
        self.weights.slid.connect(self._trim)
        self.sway.moved.connect(self.meter.follow)
        self._past: list[Bench] = []
        self._future: list[Bench] = []
        self._gesture: _Gesture | None = None
        self._remember = QTimer(self, singleShot=True, interval=_REMEMBER_AFTER_MS)
        self._remember.timeout.connect(self._store)

    @property
    def bench(self) -> Bench:
        return self._bench

    @property
    def is_remembered(self) -> bool:
        """False where a newer Ringstar's rig is stored, which is left as it is."""
        return not holds_newer_rig(self.settings)

    @property
    def unsaved(self) -> bool:
        """Whether the workshop has the only copy of this rig."""
        rig = self._bench.rig
        if rig == self._bench.origin.rig or rig in shipped_rigs().values():
            return False
        return self.my_rigs.get(rig.name) != rig

    @property
    def needs_name(self) -> bool:
        name = self._bench.rig.name.strip()
        return not name or any(name == rig.name for rig in shipped_rigs().values())

    @property
    def file_was_changed(self) -> bool:
        origin = self._bench.origin
        return origin.file is not None and changed_since(origin.file, origin.fingerprint)

    @Slot()
    def announce(self) -> None:
        self.bench_changed.emit(self._bench)
        self.history_changed.emit(bool(self._past), bool(self._future))

    @Slot()
    def close(self) -> None:
        self.settle()
        self.sway.skip()
        if self._remember.isActive():
            self._store()

    @Slot(Dial, float)
    def turn(self, dial: Dial, value: float) -> None:
        """Turns of one dial are one step of the history, until `settle`."""
        self._continue(_turned(self._begin(dial), {dial: value}))

    def adopt(self, values: Mapping[Dial, float]) -> None:
        """Turn these dials as one step."""
        self._step(_turned(self._bench, values))

    @Slot(Dial, bool)
    def lock(self, dial: Dial, locked: bool = True) -> None:
        others = self._bench.locked - {dial}
        self._step(replace(self._bench, locked=others | {dial} if locked else others))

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
        load = bench.load - there if there else bench.load | {placement}
        self._step(replace(bench, load=load).with_rig(bench.rig))  # it may fall through

    @Slot()
    def clear_balls(self) -> None:
        self._step(replace(self._bench, load=EMPTY))

    def open(self, origin: Origin, load: Load | None = None) -> None:
        """One step of the history, unless it is the rig that is open already."""
        if origin.rig != self._bench.rig:
            self._step(Bench(origin, origin.rig, load or EMPTY))
        elif load is not None:
            self._step(replace(self._bench, load=load))
        elif origin.file:
            self._show(replace(self._bench, origin=origin))
        if origin.file:
            self.folder = origin.file.parent

    @Slot(Path)
    def save(self, path: Path) -> None:
        """To that file alone. Never an impossible rig, which could not be opened again."""
        if self._bench.fault:
            return
        try:
            write_file(path, rigfile.write_rig(self._bench.rig))
        except OSError as error:
            self.save_failed.emit(path, reason(error))
            return
        origin = self._bench.origin
        origin.file, origin.fingerprint = path, fingerprint(path)
        self.folder = path.parent
        self._note_stored(Stored.AS_FILE)
        self.saved.emit(path)

    def keep(self, name: str, *, overwrite: bool = False) -> None:
        """In My rigs. Raises InputError: a NameTakenError if another rig has that name."""
        if fault := self._bench.fault:
            raise fault.error
        kept = self.my_rigs.keep(self._bench.rig, name, replace=overwrite or self._began_as(name))
        self._step(replace(self._bench, rig=replace(self._bench.rig, name=kept.name)))
        self._note_stored(Stored.IN_MY_RIGS)

    def rename_kept(self, old: str, new: str) -> None:
        """One of My rigs, and this rig too if it is that one. Raises InputError."""
        is_open = self._bench.rig.name == old and self._began_as(old)
        name = self.my_rigs.rename(old, new).name
        if is_open:
            self._bench.origin.rig = replace(self._bench.origin.rig, name=name)
            self._step(replace(self._bench, rig=replace(self._bench.rig, name=name)))

    @Slot(Size, Rig)
    def _trim(self, ring: Size, rig: Rig) -> None:
        self.turn(Dial(Aspect.TRIM, ring), rig.rings[ring].trim_mm)

    def _began_as(self, name: str) -> bool:
        """Whether My rigs has this rig under that name, as it was before the latest changes."""
        return self.my_rigs.get(name) == self._bench.origin.rig

    @Slot()
    def _follow_my_rigs(self) -> None:
        origin = self._bench.origin
        if origin.stored is Stored.IN_MY_RIGS and self.my_rigs.get(origin.rig.name) is None:
            origin.stored = None
            self.announce()

    def _note_stored(self, how: Stored) -> None:
        self._bench.origin.rig, self._bench.origin.stored = self._bench.rig, how
        self._show(self._bench)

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
        before, self._bench = self._bench, bench
        self._remember.start()
        self.weights.follow(bench.rig)
        if bench.swings_from(before):
            self.sway.follow(bench.rig, bench.load)
        else:
            self.sway.jump(bench.pose)
        self.announce()

    @Slot()
    def _store(self) -> None:
        self._remember.stop()
        remember(self.settings, self._bench.origin.rig, self._bench.rig, self._bench.locked)


def _turned(bench: Bench, values: Mapping[Dial, float]) -> Bench:
    rig = bench.rig
    for dial, value in values.items():
        rig = dial.turned(rig, value)
    if rig != bench.rig and bench.rig in shipped_rigs().values():
        rig = replace(rig, name="")  # it is no longer the rig of that name
    return bench.with_rig(rig)


class _Gesture(NamedTuple):
    """What is being changed, and everything as it was before."""

    subject: Hashable
    bench: Bench
    past: list[Bench]
    future: list[Bench]
