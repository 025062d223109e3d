"""One measure of the rig as a label, a lock, a slider and a number field."""

import re

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Slot
from PySide6.QtGui import QKeyEvent, QKeySequence, QValidator
from PySide6.QtWidgets import QDoubleSpinBox, QGridLayout, QHBoxLayout, QSlider, QToolButton

from ringstar.models.workshop.bench import Bench
from ringstar.models.workshop.dials import SEARCHED, Aspect, Dial
from ringstar.models.workshop.model import WorkshopModel
from ringstar.views.common.forms import plain_label
from ringstar.views.common.icons import icon
from ringstar.views.saturn.workshop import measure_text

_HISTORY_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
_SIGNS = str.maketrans({",": ".", "\N{ARABIC DECIMAL SEPARATOR}": ".", "\N{MINUS SIGN}": "-"})
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)")


class NumberField(QDoubleSpinBox):
    """A spin box in which a comma and a point are both the decimal mark.

    It refuses no key, since dropping one makes another number: 2,5 would become 25. Text that
    is no number in range gives way to the last value when it is entered.
    """

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        known = self._read(text) is not None
        return (
            QValidator.State.Acceptable if known else QValidator.State.Intermediate,
            text,
            position,
        )

    def valueFromText(self, text: str) -> float:
        value = self._read(text)
        return self.value() if value is None else round(value, self.decimals())

    def fixup(self, text: str) -> str:
        return text  # Qt's own takes out what it believes to be thousands marks

    def _read(self, text: str) -> float | None:
        figure = text.strip().removesuffix(self.suffix().strip()).strip().translate(_SIGNS)
        figure = figure.replace("\N{ARABIC LETTER MARK}", "").replace("\N{LEFT-TO-RIGHT MARK}", "")
        if not _NUMBER.fullmatch(figure):
            return None
        value = float(figure)
        fits = self.minimum() <= value <= self.maximum() and (self.decimals() or value.is_integer())
        return value if fits else None


class HistoryKeys(QObject):
    """Leaves Undo and Redo to the window, where a text field would keep them for itself."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return (
            event.type() is QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and any(map(event.matches, _HISTORY_KEYS))
        )


class DialRow(QObject):
    """A slider over one measure's useful values, and a field that takes any."""

    def __init__(self, model: WorkshopModel, dial: Dial, grid: QGridLayout, row: int) -> None:
        super().__init__(grid)
        self._model = model
        self._limits: tuple[float, float] | None = None
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.field = NumberField(
            decimals=dial.measure.decimals,
            singleStep=dial.measure.step,
            suffix=measure_text.unit(dial.measure),
        )
        self.field.setKeyboardTracking(False)
        self.field.setAccelerated(True)
        self.field.setWrapping(dial.measure is Aspect.HINGE)
        self.field.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.field.installEventFilter(HistoryKeys(self))
        label = plain_label(measure_text.label(dial))
        for widget in (label, self.slider, self.field):
            widget.setToolTip(measure_text.purpose(dial.measure))
        self.lock = QToolButton()
        self.lock.setCheckable(True)
        self.lock.setProperty("role", "quiet")
        self.lock.setIcon(icon("unlocked"))
        self.lock.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.lock.setToolTip(self.tr("Make it fairer leaves a locked measure alone."))
        self.lock.toggled.connect(self._on_lock_toggled)
        grid.addLayout(title := QHBoxLayout(), row, 0)
        title.setSpacing(0)
        title.addWidget(label, 1)
        title.addWidget(self.lock, 0, Qt.AlignmentFlag.AlignVCenter)
        self.lock.setHidden(dial.measure not in SEARCHED)
        for column, control in enumerate((self.slider, self.field), 1):
            grid.addWidget(control, row, column, Qt.AlignmentFlag.AlignVCenter)
        self.attach(dial)
        self.slider.valueChanged.connect(self._on_slid)
        self.slider.sliderPressed.connect(model.settle)
        self.slider.sliderReleased.connect(model.settle)
        self.field.valueChanged.connect(self._on_entered)
        self.field.editingFinished.connect(model.settle)

    def attach(self, dial: Dial) -> None:
        """To the same measure of another ring."""
        self.dial = dial
        self._shown: object = None
        for widget in (self.slider, self.field):
            widget.setAccessibleName(measure_text.full_name(dial))
            widget.setAccessibleDescription(measure_text.purpose(dial.measure))
        name = self.tr("Lock {measure}").format(measure=measure_text.full_name(dial))
        self.lock.setAccessibleName(name)

    def show_bench(self, bench: Bench) -> None:
        rig = bench.rig
        self.lock.setChecked(self.dial in bench.locked)
        value, limits, span = self.dial.read(rig), self.dial.limits(rig), self.dial.span(rig)
        if (value, limits, span) != self._shown:
            self._shown = value, limits, span
            with QSignalBlocker(self.slider), QSignalBlocker(self.field):
                self.slider.setRange(*map(self._notch, span))
                self.slider.setValue(self._notch(value))
                if limits != self._limits:  # a new range has the whole panel laid out again
                    self._limits = limits
                    self.field.setRange(*limits)
                self.field.setValue(value)

    def _notch(self, value: float) -> int:
        return round(value / self.dial.measure.step)

    @Slot(bool)
    def _on_lock_toggled(self, locked: bool) -> None:
        self.lock.setIcon(icon("locked" if locked else "unlocked"))
        self._model.lock(self.dial, locked)

    @Slot(int)
    def _on_slid(self, notch: int) -> None:
        self._model.turn(self.dial, self.dial.snapped(notch * self.dial.measure.step))

    @Slot(float)
    def _on_entered(self, value: float) -> None:
        self._model.turn(self.dial, value)
