"""Leads the players through levelling, from the large ring inward."""

import math
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QSlider, QWidget

from ringstar.games.saturn import levelling
from ringstar.games.saturn.levelling import INWARD, is_level
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Rig, Size
from ringstar.views.common import dialogs
from ringstar.views.common.forms import Form, set_role
from ringstar.views.saturn import terms

_STEPS_PER_DEG = 10
_SLIDER_REACH_DEG = 18
_NUDGES = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_TURNS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


def trim_per_degree(rig: Rig, ring: Size) -> float:
    """In mm. Controls are geared by it, so that the touchy ring feels like the others."""
    righting = sum(carried.mass_g * carried.drop_mm for carried in rig.rings[ring:])
    return math.radians(1) * righting / rig.rings[ring].mass_g


@dataclass(frozen=True)
class _Row:
    name: QLabel
    status: QLabel
    slider: QSlider


class LevellingPanel(QFrame):
    trim_chosen = Signal(object, float)
    level_requested = Signal()
    start_requested = Signal()
    ring_changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        form = Form(self, "saturn_levelling")
        self.ring: Size | None = None
        """The one to work on, which the arrow keys adjust; None once all are level."""
        self._pose: Pose | None = None
        self._held = False
        self.rows = {
            ring: _Row(
                form.child(QLabel, f"{ring.word}Name"),
                form.child(QLabel, f"{ring.word}Status"),
                form.child(QSlider, f"{ring.word}Trim"),
            )
            for ring in Size
        }
        for ring, row in self.rows.items():
            row.name.setText(terms.ring_name(ring))
            row.slider.setAccessibleName(self.tr("{ring}: trim").format(ring=row.name.text()))
            row.slider.valueChanged.connect(partial(self._on_slid, ring))
            row.slider.sliderReleased.connect(self.lead_on)
        self.level_button = form.child(QPushButton, "level")
        self.start_button = form.child(QPushButton, "start")
        self.level_button.clicked.connect(self.level_requested)
        self.start_button.clicked.connect(self.start)

    def show_pose(self, pose: Pose) -> None:
        """`pose` is the rest pose without the table."""
        if self._pose is None:
            self._set_ranges(pose.rig)
        self._pose = pose
        for ring, row in self.rows.items():
            row.slider.blockSignals(True)
            row.slider.setValue(self._steps(pose.rig, ring, pose.rig.rings[ring].trim_mm))
            row.slider.blockSignals(False)
            row.status.setText(self._status(pose, ring))
            row.slider.setAccessibleDescription(row.status.text())
            set_role(row.status, "good" if is_level(pose, ring) else "muted")
        self.start_button.setEnabled(pose.hangs_free)
        self.start_button.setText(
            self.tr("Start the game") if pose.hangs_free else self.tr("A ring is on the table")
        )
        if not self._held:
            self.lead_on()

    @Slot(object, float)
    def push(self, ring: Size, degrees: float) -> None:
        """Part of a drag or of a held key: the ring stays in hand until `lead_on`."""
        if self._pose:
            self._held = True
            self._set_ring(ring)
            rig = self._pose.rig
            trim_mm = rig.rings[ring].trim_mm + degrees * trim_per_degree(rig, ring)
            self.trim_chosen.emit(ring, trim_mm)

    @Slot()
    def lead_on(self) -> None:
        self._held = False
        if pose := self._pose:
            self._set_ring(next((ring for ring in INWARD if not is_level(pose, ring)), None))

    @Slot()
    def start(self) -> None:
        if not self._pose or not self._pose.hangs_free:
            return
        if all(is_level(self._pose, ring) for ring in Size):
            self.start_requested.emit()
            return
        dialogs.ask(
            self,
            self.tr("The rings are not level yet."),
            self.tr("Uneven rings change which holes hold, and cannot be adjusted during play."),
            {
                self.tr("Level them and start"): self._level_and_start,
                self.tr("Start as they are"): self.start_requested.emit,
            },
        )

    def take_key(self, event: QKeyEvent) -> bool:
        """Left and Right adjust the ring in hand, and Up and Down choose another."""
        key, ring = Qt.Key(event.key()), INWARD[0] if self.ring is None else self.ring
        if key in _NUDGES and event.type() is QKeyEvent.Type.KeyPress:
            self.push(ring, 2 * _NUDGES[key] / _STEPS_PER_DEG)
        elif key in _NUDGES and not event.isAutoRepeat():
            if self._pose and is_level(self._pose, ring):
                self.lead_on()
            self._held = False
        elif key in _TURNS and event.type() is QKeyEvent.Type.KeyPress:
            self._set_ring(INWARD[(INWARD.index(ring) + _TURNS[key]) % len(INWARD)])
        return key in _NUDGES or key in _TURNS

    def _level_and_start(self) -> None:
        self.level_requested.emit()
        self.start_requested.emit()

    def _on_slid(self, ring: Size, steps: int) -> None:
        if self._pose:
            self._held = self.rows[ring].slider.isSliderDown()
            if self._held:
                self._set_ring(ring)
            per_step = trim_per_degree(self._pose.rig, ring) / _STEPS_PER_DEG
            self.trim_chosen.emit(ring, steps * per_step)

    def _set_ring(self, ring: Size | None) -> None:
        if ring != self.ring:
            self.ring = ring
            for each, row in self.rows.items():
                set_role(row.name, "strong" if each is ring else "")
            self.ring_changed.emit()

    def _status(self, pose: Pose, ring: Size) -> str:
        if is_level(pose, ring):
            return self.tr("✓ level")
        lean = pose.lean_deg(ring)
        return f"{terms.degrees(lean)} →" if lean > 0 else f"← {terms.degrees(-lean)}"

    def _set_ranges(self, rig: Rig) -> None:
        """Enough to reach level and well past it, but no more, which would make it coarse."""
        for ring, needed in zip(Size, levelling.levelled(rig).rings, strict=True):
            past_level = 1.5 * abs(self._steps(rig, ring, needed.trim_mm))
            reach = max(_SLIDER_REACH_DEG * _STEPS_PER_DEG, round(past_level))
            reach = min(reach, self._steps(rig, ring, needed.drop_mm))
            self.rows[ring].slider.setRange(-reach, reach)

    @staticmethod
    def _steps(rig: Rig, ring: Size, trim_mm: float) -> int:
        return round(trim_mm / trim_per_degree(rig, ring) * _STEPS_PER_DEG)
