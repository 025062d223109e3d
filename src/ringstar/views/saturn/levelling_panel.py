"""Leads the players through levelling, from the large ring inward."""

import math
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSignalBlocker, QSize, Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSlider,
    QToolButton,
    QWidget,
)

from ringstar.games.saturn.levelling import INWARD
from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.leveller import Leveller, Readings
from ringstar.views.common import dialogs, speech, theme
from ringstar.views.common.forms import Form, set_role
from ringstar.views.common.theme import Materials
from ringstar.views.saturn import terms
from ringstar.views.saturn.gauge.side_view import SideView
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.render.textures import light, shade

_STEPS_PER_DEG = 10
_EXTRAS_NEED_EM = 30  # of height
_ROW_NEEDS_EM = 26  # of width
_NUDGES_DEG = {Qt.Key.Key_Left: -0.2, Qt.Key.Key_Right: 0.2}
_TURNS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_HALF_WAY_DEG = 3.0


class Vial(QWidget):
    """A glass tube in a block of wood, whose bubble sits between two lines at level."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.bubble = 0.0
        """From −1 at the left end to 1 at the right. It goes the way that the slider goes."""
        self._level = False

    def show_lean(self, lean_deg: float, *, level: bool) -> None:
        # Ever slower towards the ends, so that the bubble answers however far off the ring is.
        self.bubble, self._level = -math.atan(lean_deg / _HALF_WAY_DEG) / (math.pi / 2), level
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(10), theme.em(3.4))

    def paintEvent(self, event: QPaintEvent) -> None:
        block, rim = QRectF(self.rect()), theme.em(0.55)
        tube = block.adjusted(rim, rim, -rim, -rim)
        half = tube.height() / 2
        liquid = Materials.safe if self._level else Materials.glow
        glass = [(0.0, liquid.darker(170)), (0.35, liquid), (1.0, liquid.darker(125))]
        length = 1.1 * half
        middle = tube.center() + QPointF(self.bubble * (tube.width() / 2 - length), 0)
        with QPainter(self) as painter:
            textures.smooth(painter)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(textures.timber(Materials.wood))
            painter.drawRoundedRect(block, rim, rim)
            painter.setPen(QPen(shade(0.5), 1.5))
            painter.setBrush(textures.linear(tube.topLeft(), tube.bottomLeft(), glass))
            painter.drawRoundedRect(tube, half, half)
            painter.setBrush(light(0.85))
            painter.drawEllipse(middle, length, 0.68 * half)
            painter.setPen(QPen(Materials.print, theme.em(0.13)))
            for side in (-1, 1):
                x = tube.center().x() + side * (length + 2)
                painter.drawLine(QPointF(x, tube.top()), QPointF(x, tube.bottom()))


class LevellingPanel(QFrame):
    """One vial, one figure and one slider for the ring in hand, and the way on to the game."""

    level_requested = Signal()
    start_requested = Signal()

    def __init__(self, leveller: Leveller, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        form = Form(self, "saturn_levelling", SideView, Vial)
        self._leveller = leveller
        self.rings = {ring: form.child(QToolButton, ring.word) for ring in INWARD}
        self.reading = form.child(QLabel, "reading")
        self.vial = form.child(Vial, "vial")
        self._side_view = form.child(SideView, "sideView")
        self._note = form.child(QLabel, "note")
        self._buttons = form.child(QBoxLayout, "buttons")
        self.slider = form.child(QSlider, "trim")
        self.level_button = form.child(QPushButton, "level")
        self.start_button = form.child(QPushButton, "start")
        for ring, button in self.rings.items():
            button.clicked.connect(partial(self._on_ring_clicked, ring))
            button.installEventFilter(self)
        self.slider.valueChanged.connect(self._on_slid)
        self.slider.sliderReleased.connect(leveller.let_go)
        self.slider.installEventFilter(self)
        self.level_button.clicked.connect(self.level_requested)
        self.start_button.clicked.connect(self.start)

    def show_readings(self, readings: Readings) -> None:
        ring = readings.in_hand
        for each, button in self.rings.items():
            button.setText(terms.size_name(each) + "\n" + ("✓" if readings.is_level(each) else "–"))
            button.setAccessibleName(terms.lean(readings, each))
            button.setChecked(each is ring)
        level = ring is None or readings.is_level(ring)
        self.reading.setText(terms.lean(readings, ring))
        self.vial.show_lean(0.0 if ring is None else readings.leans_deg[ring], level=level)
        self._note.setText("" if ring is None else self.tr("The other two rings are held still."))
        # Along the hinge, from the end where the bubble is seen to go to the high side.
        hinge_deg = readings.pose.rig.rings[INWARD[0] if ring is None else ring].hinge_deg
        self._side_view.show_rig(readings.pose, {}, Camera(hinge_deg - 90))
        self._side_view.setAccessibleName(self.reading.text())
        self.slider.setEnabled(ring is not None)
        self.slider.setAccessibleDescription(self._way_to_level(readings))
        with QSignalBlocker(self.slider):
            reach = round(readings.reach_deg * _STEPS_PER_DEG)
            self.slider.setRange(-reach, reach)
            self.slider.setValue(round(readings.trim_deg * _STEPS_PER_DEG))
        self.level_button.setEnabled(not readings.all_level)
        set_role(self.start_button, "primary" if readings.all_level else "")

    @Slot()
    def start(self) -> None:
        if not (readings := self._leveller.readings):
            return
        if readings.all_level:
            self.start_requested.emit()
            return
        answers = {self.tr("Level them and start"): self._level_and_start}
        if readings.can_start:
            answers[self.tr("Start as they are")] = self.start_requested.emit
            why = self.tr(
                "Uneven rings change which holes hold, and cannot be adjusted during play."
            )
        else:
            why = self.tr("If you let go of them now, a ring would not hang free.")
        dialogs.ask(self, self.tr("The rings are not level yet."), why, answers)

    def take_key(self, event: QKeyEvent) -> bool:
        """Left and Right adjust the ring in hand, and Up and Down choose another."""
        key, pressed = Qt.Key(event.key()), event.type() is QEvent.Type.KeyPress
        if key in _NUDGES_DEG and pressed:
            self._leveller.nudge(_NUDGES_DEG[key])
        elif key in _NUDGES_DEG and not event.isAutoRepeat():
            self._leveller.let_go()
            if not self.slider.hasFocus():  # or its description would be read anyway
                speech.announce(self, self.slider.accessibleDescription())
        elif key in _TURNS and pressed:
            self._leveller.step_inward(_TURNS[key])
        return key in _NUDGES_DEG or key in _TURNS

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys do the same on these controls as anywhere else on the page."""
        kinds = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
        return event.type() in kinds and isinstance(event, QKeyEvent) and self.take_key(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for extra in (self._side_view, self._note):
            extra.setVisible(self.height() >= theme.em(_EXTRAS_NEED_EM))
        self._side_view.setMaximumHeight(theme.em(11))
        ways, wide = QBoxLayout.Direction, self.width() >= theme.em(_ROW_NEEDS_EM)
        self._buttons.setDirection(ways.LeftToRight if wide else ways.TopToBottom)

    def _way_to_level(self, readings: Readings) -> str:
        ring = readings.in_hand
        if ring is None or readings.is_level(ring):
            return self.reading.text()
        more = readings.leans_deg[ring] > 0
        way = self.tr("Move the slider right.") if more else self.tr("Move the slider left.")
        return f"{self.reading.text()}. {way}"

    def _level_and_start(self) -> None:
        self.level_requested.emit()
        self.start_requested.emit()

    def _on_ring_clicked(self, ring: Size, checked: bool = False) -> None:
        self.rings[ring].setChecked(True)
        self._leveller.take(ring)

    @Slot(int)
    def _on_slid(self, steps: int) -> None:
        self._leveller.slide(steps / _STEPS_PER_DEG)
        if not self.slider.isSliderDown():
            self._leveller.let_go()
