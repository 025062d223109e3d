"""The panel of the rig's name and exact measures."""

from collections.abc import Iterable
from itertools import pairwise

from PySide6.QtCore import Signal, Slot
from PySide6.QtGui import QPalette, QShowEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QGridLayout,
    QLineEdit,
    QStackedWidget,
    QToolButton,
    QWidget,
)

from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.models.workshop.bench import Bench
from ringstar.models.workshop.dials import (
    HOLE_DIAMETER,
    PIVOT,
    RING_BALANCE,
    RING_SIZE,
    Aspect,
    Dial,
)
from ringstar.models.workshop.model import WorkshopModel
from ringstar.views.common.forms import Form
from ringstar.views.common.wording import LONGEST_NAME
from ringstar.views.saturn.terms import rig_name, ring_name
from ringstar.views.saturn.workshop.dial_row import DialRow, HistoryKeys
from ringstar.views.saturn.workshop.rig_files import RigFiles

_BALLS_AND_STAND = len(Size)  # its button's id; a ring's is its size

# By row of the form's grids, which hold the headings between.
_RING_ROWS = (*enumerate(RING_BALANCE), *enumerate(RING_SIZE, 6))
_RIG_ROWS = (
    *enumerate((Dial(Aspect.BALL_MASS, ball) for ball in Size), 1),
    *enumerate((Dial(Aspect.BALL_DIAMETER, ball) for ball in Size), 5),
    *enumerate((PIVOT, HOLE_DIAMETER), 9),
)


class Controls(QWidget):
    """The rig's name, and the measures of one part of it at a time."""

    ring_chosen = Signal(int)

    def __init__(self, model: WorkshopModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self.files = RigFiles(model, self.commit, parent)
        self.rows: list[DialRow] = []
        form = Form(self, "workshop_controls")
        self.name = form.child(QLineEdit, "name")
        self.name.setMaxLength(LONGEST_NAME)
        self.name.installEventFilter(HistoryKeys(self))
        self.name.textEdited.connect(model.rename)
        self.name.editingFinished.connect(model.settle)
        form.child(QToolButton, "save").clicked.connect(self.files.save_as)

        self._pages = form.child(QStackedWidget, "parts")
        # Opaque, or each step of a slider would repaint all the panels behind it.
        self._pages.setBackgroundRole(QPalette.ColorRole.AlternateBase)
        self._pages.setAutoFillBackground(True)
        self.parts = QButtonGroup(self)
        for ring in Size:
            button = form.child(QToolButton, f"{ring.word}Ring")
            button.setText(ring_name(ring))
            self.parts.addButton(button, ring)
        self.parts.addButton(form.child(QToolButton, "ballsAndStand"), _BALLS_AND_STAND)
        self.parts.button(Size.LARGE).setChecked(True)
        self.parts.idToggled.connect(self._on_part_toggled)

        of_ring = [(row, Dial(measure, Size.LARGE)) for row, measure in _RING_ROWS]
        self._add_rows(form.child(QGridLayout, "ringDials"), of_ring)
        self._add_rows(form.child(QGridLayout, "rigDials"), _RIG_ROWS)
        stops: list[QWidget] = [w for row in self.rows for w in (row.lock, row.slider, row.field)]
        for before, after in pairwise([self.parts.button(_BALLS_AND_STAND), *stops]):
            QWidget.setTabOrder(before, after)
        model.bench_changed.connect(self._show_bench)

    def row(self, dial: Dial) -> DialRow:
        return next(row for row in self.rows if row.dial == dial)

    @Slot(Bench)
    def _show_bench(self, bench: Bench) -> None:
        rig = bench.rig
        if rig.name != self.name.text():
            self.name.setText(rig_name(rig) if rig in shipped_rigs().values() else rig.name)
        for row in self._shown_rows() if self.isVisible() else ():
            row.show_bench(bench)

    def show_dial(self, dial: Dial) -> None:
        """Turn to the part that has it."""
        of_ring = dial.measure in (*RING_BALANCE, *RING_SIZE)
        self.parts.button(dial.size if of_ring else _BALLS_AND_STAND).setChecked(True)

    def commit(self) -> None:
        """Take in a figure that has been typed but not entered."""
        for row in self._shown_rows():
            row.field.interpretText()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_bench(self._model.bench)

    def _add_rows(self, grid: QGridLayout, dials: Iterable[tuple[int, Dial]]) -> None:
        self.rows += [DialRow(self._model, dial, grid, row) for row, dial in dials]
        grid.setColumnStretch(1, 1)
        for row in range(grid.rowCount()):
            grid.setRowStretch(row, 1)

    @Slot(int, bool)
    def _on_part_toggled(self, part: int, chosen: bool) -> None:
        if not chosen:
            return
        self.commit()
        self._pages.setCurrentIndex(int(part == _BALLS_AND_STAND))
        if part != _BALLS_AND_STAND:
            for row in self.rows[: len(_RING_ROWS)]:
                row.attach(Dial(row.dial.measure, Size(part)))
            self.ring_chosen.emit(part)
        for row in self._shown_rows():
            row.show_bench(self._model.bench)

    def _shown_rows(self) -> list[DialRow]:
        count = len(_RING_ROWS)
        return self.rows[count:] if self._pages.currentIndex() else self.rows[:count]
