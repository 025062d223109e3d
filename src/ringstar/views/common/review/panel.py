"""The review beside the board: charts, the way through the game, and what was found."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QFrame,
    QLabel,
    QListWidgetItem,
    QProgressBar,
    QSlider,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from ringstar.core.game import Step
from ringstar.views.common import speech, theme
from ringstar.views.common.charts import SeatChart
from ringstar.views.common.forms import Form, clear_layout, plain_label
from ringstar.views.common.icons import icon
from ringstar.views.common.page.column import Column
from ringstar.views.common.page.narrator import Narrator
from ringstar.views.common.page.standings import Standings
from ringstar.views.common.review.moment_list import MomentList
from ringstar.views.common.review.reviewer import Moment, Reviewer
from ringstar.views.common.shapes import badge_icon

_Action = QSlider.SliderAction
_HALVES_FROM_EMS = 36
_CHARTS_ABOVE_FROM_EMS = 34  # in less height they fold into a tab


class ReviewPanel(QFrame):
    """The review's controls: a slider over the game, its charts, and the moves to look at."""

    position_chosen = Signal(int)
    play_on_requested = Signal()
    retry_requested = Signal()
    done = Signal()

    def __init__(self, narrator: Narrator[Any], reviewer: Reviewer, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self._form = form = Form(self, "review_panel", MomentList, Standings)
        self._narrator, self._reviewer = narrator, reviewer
        self._steps: Sequence[Step[Any, Any]] = ()
        self._moments: Sequence[Moment] = ()
        self.charts: list[SeatChart] = []
        self.slider = form.child(QSlider, "slider")
        self.moments = form.child(MomentList, "moments")
        self.progress = form.child(QProgressBar, "progress")
        self.play_on = form.child(QAbstractButton, "playOn")
        self._tabs = form.child(QTabWidget, "tabs")
        self._tabs.setTabText(0, reviewer.moments_title)
        self._chart_box = form.child(QWidget, "chartBox")
        figures, column = form.child(QWidget, "standingsTab"), Column(self)
        self._tabs.removeTab(1)
        column.hold(figures)
        self._tabs.addTab(column, "")
        self._analysed = False
        self.setFocusProxy(self.slider)

        for name, action in (
            ("first", _Action.SliderToMinimum),
            ("previous", _Action.SliderSingleStepSub),
            ("next", _Action.SliderSingleStepAdd),
            ("last", _Action.SliderToMaximum),
        ):
            button = form.child(QAbstractButton, name)
            button.setIcon(icon(name))
            button.setToolTip(button.text())
            button.pressed.connect(partial(self.slider.triggerAction, action))
        self.slider.valueChanged.connect(self.position_chosen)
        self.moments.currentRowChanged.connect(self._on_moment_chosen)
        self.play_on.clicked.connect(self.play_on_requested)
        form.child(QAbstractButton, "again").clicked.connect(self._on_again)
        form.child(QAbstractButton, "done").clicked.connect(self.done)

    @Slot(Sequence)
    def begin(self, steps: Sequence[Step[Any, Any]]) -> None:
        self._steps, self._moments, self.charts = steps, (), []
        clear_layout(self._form.child(QVBoxLayout, "charts"))
        self.moments.clear()
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(len(steps))
        self._show_waiting()

    @Slot()
    def end(self) -> None:
        self._reviewer.point_out(None)

    @Slot(float)
    def show_progress(self, share: float) -> None:
        self.progress.setValue(round(share * self.progress.maximum()))

    @Slot()
    def show_failure(self) -> None:
        self._show_waiting(failed=True)
        speech.announce(self, self._form.child(QLabel, "failure").text())

    @Slot(object)
    def show_analysis(self, result: object) -> None:
        findings = self._reviewer.findings(result)
        rows = self._form.child(QVBoxLayout, "charts")
        for chart in findings.charts:
            view = SeatChart(chart.unit, chart.top)
            view.show_series(chart.series)
            view.setAccessibleName(chart.title)
            view.position_chosen.connect(self.position_chosen)
            rows.addWidget(plain_label(chart.title, "caption"))
            rows.addWidget(view, 1)
            self.charts.append(view)
        self._moments = findings.moments
        for moment in findings.moments:
            self.moments.addItem(QListWidgetItem(badge_icon(moment.colour), moment.text))
        self.moments.setVisible(bool(findings.moments))
        self._form.child(QWidget, "flawless").setVisible(not findings.moments)
        self._tabs.setTabVisible(1, findings.standings is not None)
        if standings := findings.standings:
            self._tabs.setTabText(1, standings.headline)
            self._form.child(Standings, "standings").fill(standings, self._narrator.name)
            self._form.child(QLabel, "note").setText(standings.note)
        self._analysed = True
        self._arrange()
        self.show_position(self.slider.value())

    @Slot(int)
    def show_position(self, position: int) -> None:
        rows = {moment.position: row for row, moment in enumerate(self._moments)}
        with QSignalBlocker(self.slider), QSignalBlocker(self.moments):
            self.slider.setValue(position)
            self.moments.setCurrentRow(rows.get(position, -1))
        self._reviewer.point_out(self._moments[rows[position]].better if position in rows else None)
        for chart in self.charts:
            chart.show_position(position)
        where = self.tr("Step {position} of {length}")
        self._form.child(QLabel, "where").setText(
            where.format(position=position, length=len(self._steps))
        )
        self.play_on.setEnabled(self._narrator.table.state.turn is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @Slot()
    def _on_again(self) -> None:
        self.slider.setFocus()
        self._show_waiting()
        self.retry_requested.emit()

    @Slot(int)
    def _on_moment_chosen(self, row: int) -> None:
        if 0 <= row < len(self._moments):
            self.position_chosen.emit(self._moments[row].position)

    def _show_waiting(self, *, failed: bool = False) -> None:
        self._analysed = False
        self.progress.setValue(0)
        for name in ("analysing", "progress", "failure", "again"):
            self._form.child(QWidget, name).setVisible(failed == (name in ("failure", "again")))
        self._arrange()

    def _arrange(self) -> None:
        """The charts go above the list, beside it, or in a tab behind it."""
        found, tabs, box = self._form.child(QBoxLayout, "found"), self._tabs, self._chart_box
        halves = self.width() >= theme.em(_HALVES_FROM_EMS)
        folded = not halves and self.height() < theme.em(_CHARTS_ABOVE_FROM_EMS)
        direction = QBoxLayout.Direction
        found.setDirection(direction.LeftToRight if halves else direction.TopToBottom)
        if folded and tabs.indexOf(box) < 0:
            tabs.addTab(box, self.tr("Charts"))
        elif not folded:
            if tabs.indexOf(box) >= 0:
                tabs.removeTab(tabs.indexOf(box))
                found.insertWidget(0, box)
            found.setStretch(0, 3 if halves else 2)
            box.setVisible(self._analysed)
        self._form.child(QWidget, "waiting").setVisible(not self._analysed)
        tabs.setVisible(self._analysed)
