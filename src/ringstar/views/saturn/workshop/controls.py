"""The panel of the rig's name and exact measures."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt, Signal, Slot
from PySide6.QtWidgets import (
    QButtonGroup,
    QGridLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QToolButton,
    QWidget,
)

from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.models.workshop.dials import PIVOT, RING_MEASURES, Dial, Measure
from ringstar.models.workshop.model import Bench
from ringstar.views.common import theme
from ringstar.views.common.forms import Form
from ringstar.views.common.wording import LONGEST_NAME
from ringstar.views.saturn.terms import rig_name, ring_name, size_name
from ringstar.views.saturn.workshop.dial_row import DialRow, HistoryKeys

_FIELD_EMS = 7.2, 1.9  # a height of its own, since fonts differ by a fifth in line spacing
_FIRST_RING_ROW, _FIRST_RIG_ROW = 0, 7  # of the form's grid


class Controls(QWidget):
    """The left panel: the rig's name, its file buttons, and a row for each measure."""

    turned = Signal(Dial, float)
    renamed = Signal(str)
    settled = Signal()
    ring_chosen = Signal(int)
    start_chosen = Signal(Rig)
    level_requested = Signal()
    open_requested = Signal()
    save_requested = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._rig: Rig | None = None
        self.rows: list[DialRow] = []
        form = Form(self, "workshop_controls")
        self.name = form.child(QLineEdit, "name")
        self.name.setMaxLength(LONGEST_NAME)
        self.name.installEventFilter(HistoryKeys(self))
        self.name.textEdited.connect(self.renamed)
        self.name.editingFinished.connect(self.settled)
        self.level_button = form.child(QPushButton, "level")
        self.level_button.clicked.connect(self.level_requested)
        form.child(QToolButton, "open").clicked.connect(self.open_requested)
        form.child(QToolButton, "save").clicked.connect(self.save_requested)

        self.starts = QMenu(self)
        for rig in shipped_rigs().values():
            self.starts.addAction(rig_name(rig), partial(self.start_chosen.emit, rig))
        form.child(QToolButton, "startFrom").setMenu(self.starts)

        self.rings = QButtonGroup(self)
        for ring in Size:
            button = form.child(QToolButton, f"{ring.word}Ring")
            button.setText(size_name(ring))
            button.setAccessibleName(ring_name(ring))
            self.rings.addButton(button, ring)
        self.rings.button(Size.LARGE).setChecked(True)
        self.rings.idToggled.connect(self._on_ring_toggled)

        self._grid = form.child(QGridLayout, "dials")
        of_ring = [Dial(measure, Size.LARGE) for measure in RING_MEASURES]
        of_rig = [PIVOT, *(Dial(Measure.BALL_MASS, ball) for ball in Size)]
        for row, dial in (*enumerate(of_ring, _FIRST_RING_ROW), *enumerate(of_rig, _FIRST_RIG_ROW)):
            self.rows.append(dial_row := DialRow(dial, self._grid, row))
            dial_row.turned.connect(self.turned)
            dial_row.settled.connect(self.settled)
        self._grid.setColumnStretch(1, 1)
        for row in range(self._grid.rowCount()):
            self._grid.setRowStretch(row, 1)
        stops: list[QWidget] = [widget for row in self.rows for widget in (row.slider, row.field)]
        stops.insert(2 * len(of_ring), self.level_button)
        for before, after in pairwise([self.rings.button(Size.LARGE), *stops]):
            QWidget.setTabOrder(before, after)
        self._fit()

    def row(self, dial: Dial) -> DialRow:
        return next(row for row in self.rows if row.dial == dial)

    @Slot(Bench)
    def show_bench(self, bench: Bench) -> None:
        self._rig = rig = bench.rig
        if rig.name != self.name.text():
            self.name.setText(rig.name and rig_name(rig))
        for row in self.rows:
            row.show_rig(rig)

    @Slot(Dial)
    def focus_dial(self, dial: Dial) -> None:
        self.row(dial).slider.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def commit(self) -> None:
        """Take in a figure that has been typed but not entered."""
        for row in self.rows:
            row.field.interpretText()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange and self.rows:
            self._fit()

    @Slot(int, bool)
    def _on_ring_toggled(self, ring: int, chosen: bool) -> None:
        if chosen and self._rig:
            self.commit()
            for row in self.rows[: len(RING_MEASURES)]:
                row.attach(Dial(row.dial.measure, Size(ring)))
                row.show_rig(self._rig)
            self.ring_chosen.emit(ring)

    def _fit(self) -> None:
        self._grid.setVerticalSpacing(theme.em(0.1))
        for row in self.rows:
            row.field.setFixedSize(*map(theme.em, _FIELD_EMS))
