"""Leads the players through levelling, from the large ring inward."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QSlider, QWidget

from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.leveller import Leveller, Readings, RingReading
from ringstar.views.common import dialogs
from ringstar.views.common.forms import Form, set_role
from ringstar.views.saturn import terms

_STEPS_PER_DEG = 10
_NUDGES = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_TURNS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


@dataclass(frozen=True)
class _Row:
    name: QLabel
    status: QLabel
    slider: QSlider


class LevellingPanel(QFrame):
    """A slider and a reading for each ring, and the way on to the game."""

    level_requested = Signal()
    start_requested = Signal()

    def __init__(self, leveller: Leveller, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        form = Form(self, "saturn_levelling")
        self._leveller = leveller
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
            row.slider.sliderReleased.connect(leveller.lead_on)
        self.level_button = form.child(QPushButton, "level")
        self.start_button = form.child(QPushButton, "start")
        self.level_button.clicked.connect(self.level_requested)
        self.start_button.clicked.connect(self.start)

    def show_readings(self, readings: Readings) -> None:
        for ring, row in self.rows.items():
            reading = readings.rings[ring]
            with QSignalBlocker(row.slider):
                if row.slider.minimum() == 0:  # once, so that no handle moves by itself
                    reach = round(reading.reach_deg * _STEPS_PER_DEG)
                    row.slider.setRange(-reach, reach)
                row.slider.setValue(round(reading.trim_deg * _STEPS_PER_DEG))
            row.status.setText(self._status(reading))
            row.slider.setAccessibleDescription(row.status.text())
            set_role(row.status, "good" if reading.level else "muted")
            set_role(row.name, "strong" if ring is readings.in_hand else "")
        self.start_button.setEnabled(readings.can_start)
        self.start_button.setText(
            self.tr("Start the game") if readings.can_start else self.tr("A ring is on the table")
        )

    @Slot()
    def start(self) -> None:
        readings = self._leveller.readings
        if not readings or not readings.can_start:
            return
        if readings.all_level:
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
        key = Qt.Key(event.key())
        if key in _NUDGES and event.type() is QKeyEvent.Type.KeyPress:
            self._leveller.nudge(2 * _NUDGES[key] / _STEPS_PER_DEG)
        elif key in _NUDGES and not event.isAutoRepeat():
            self._leveller.end_nudge()
        elif key in _TURNS and event.type() is QKeyEvent.Type.KeyPress:
            self._leveller.step_inward(_TURNS[key])
        return key in _NUDGES or key in _TURNS

    def _level_and_start(self) -> None:
        self.level_requested.emit()
        self.start_requested.emit()

    def _on_slid(self, ring: Size, steps: int) -> None:
        held = self.rows[ring].slider.isSliderDown()
        self._leveller.set_trim(ring, steps / _STEPS_PER_DEG, held)

    def _status(self, reading: RingReading) -> str:
        if reading.level:
            return self.tr("✓ level")
        lean = reading.lean_deg
        return f"{terms.degrees(lean)} →" if lean > 0 else f"← {terms.degrees(-lean)}"
