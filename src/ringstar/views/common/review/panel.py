"""The review beside the board: charts, the way through the game, and what was found."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QSignalBlocker,
    QSize,
    Qt,
    QTimer,
    Signal,
    Slot,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QProgressBar,
    QSlider,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from ringstar.core.game import Step
from ringstar.models.game_model import AnyModel
from ringstar.models.review import ReviewModel
from ringstar.views.common import charts, speech, theme, wording
from ringstar.views.common.forms import Form, clear_layout, plain_label
from ringstar.views.common.icons import icon
from ringstar.views.common.page.column import Column
from ringstar.views.common.page.narrator import Narrator
from ringstar.views.common.review.reviewer import Chart, Figures, Moment, Reviewer
from ringstar.views.common.shapes import Badge, badge_icon
from ringstar.views.common.wrapped import Paragraph, WrappedLabel

if TYPE_CHECKING:
    from ringstar.views.common.charts.plots import SeatChart

_Index = QModelIndex | QPersistentModelIndex
_Action = QSlider.SliderAction
_STEP_KEYS: dict[int, QSlider.SliderAction] = {
    Qt.Key.Key_Left: _Action.SliderSingleStepSub,
    Qt.Key.Key_Right: _Action.SliderSingleStepAdd,
    Qt.Key.Key_Home: _Action.SliderToMinimum,
    Qt.Key.Key_End: _Action.SliderToMaximum,
}
_HALVES_FROM_EMS = 36
_CHARTS_ABOVE_FROM_EMS = 34  # in less height they fold into a tab
_TEXT_FROM_EMS = 2.1
_PADDING_EMS = 0.3
_MOMENT_MS = 2500  # Play lingers on a listed move, so that it can be read


class ReviewPanel(QFrame):
    """The review's controls: a slider over the game, its charts, and the moves to look at."""

    done = Signal()

    def __init__(
        self, model: AnyModel, narrator: Narrator[Any], reviewer: Reviewer, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.hide()
        self._form = form = Form(self, "review_panel")
        self._narrator, self._reviewer = narrator, reviewer
        self.review = review = ReviewModel(model, reviewer.analysis)
        self._steps: Sequence[Step[Any, Any]] = ()
        self._moments: Sequence[Moment] = ()
        self.charts: list[SeatChart] = []
        self.slider = form.child(QSlider, "slider")
        self.moments = form.child(QListWidget, "moments")
        self.moments.setItemDelegate(_MomentRow(self.moments))
        self.play = form.child(QAbstractButton, "play")
        self.zoom = form.child(QAbstractButton, "zoom")
        self._clock = QTimer(self)
        self.progress = form.child(QProgressBar, "progress")
        self.play_on = form.child(QAbstractButton, "playOn")
        self._tabs = form.child(QTabWidget, "tabs")
        self._tabs.setTabText(0, reviewer.moments_title)
        self._chart_box = form.child(QWidget, "chartBox")
        figures = form.child(QWidget, "standingsTab")
        self._tabs.removeTab(1)
        self._tabs.addTab(Column(self, holding=figures), "")
        self._analysed = False
        self.setFocusProxy(self.slider)
        parent.installEventFilter(self)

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
        self._on_play_toggled(False)
        self.play.toggled.connect(self._on_play_toggled)
        self._clock.timeout.connect(self._play_step)
        self.zoom.clicked.connect(self._on_zoom_clicked)
        self.slider.valueChanged.connect(self._choose)
        self.moments.currentRowChanged.connect(self._on_moment_chosen)
        self.play_on.clicked.connect(review.play_on)
        form.child(QAbstractButton, "again").clicked.connect(self._on_again)
        form.child(QAbstractButton, "done").clicked.connect(self.done)
        review.opened.connect(self.begin)
        review.closed.connect(self.end)
        review.position_changed.connect(self.show_position)
        review.progressed.connect(self.show_progress)
        review.analysed.connect(self.show_analysis)
        review.failed.connect(self.show_failure)

    @Slot(Sequence)
    def begin(self, steps: Sequence[Step[Any, Any]]) -> None:
        self._steps, self._moments, self.charts = steps, (), []
        clear_layout(self._form.child(QVBoxLayout, "charts"))
        self.moments.clear()
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(len(steps))
        self._show_waiting()
        charts.warm_up(self)

    @Slot()
    def end(self) -> None:
        self.play.setChecked(False)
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
        from ringstar.views.common.charts.plots import SeatChart

        findings = self._reviewer.findings(result)
        marks = {each.position: each.colour for each in findings.moments if each.mistake}
        rows = self._form.child(QVBoxLayout, "charts")
        for chart in findings.charts:
            view = SeatChart(self, partial(self._describe, chart), chart.unit, chart.top, marks)
            view.show_series(chart.series)
            view.setAccessibleName(chart.title)
            view.position_chosen.connect(self._choose)
            view.zoom_requested.connect(self._zoom)
            if self.charts:  # they share the last one's axis
                self.charts[-1].bottom.hide()
                rows.addWidget(plain_label(chart.title, "caption"))
            else:
                self._form.child(QLabel, "chartTitle").setText(chart.title)
            rows.addWidget(view, 1)
            self.charts.append(view)
            marks = {}  # once is enough
        self.zoom.setVisible(any(chart.can_zoom for chart in self.charts))
        self.zoom.setText(self.tr("Zoom in"))
        self._moments = findings.moments
        for moment in findings.moments:
            self.moments.addItem(QListWidgetItem(badge_icon(moment.colour), moment.text))
        self.moments.setVisible(bool(findings.moments))
        self._form.child(QWidget, "flawless").setVisible(not findings.moments)
        self._tabs.setTabVisible(1, findings.standings is not None)
        if standings := findings.standings:
            self._tabs.setTabText(1, standings.headline)
            self._fill_table(standings)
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
        self._clock.setInterval(_MOMENT_MS if position in rows else self._reviewer.step_ms)
        self._form.child(QLabel, "where").setText(self._where(position))
        self.play_on.setEnabled(self._narrator.table.state.turn is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Its keys work wherever on the page the focus is, unless a control has a use for them."""
        pressed = event.type() is QEvent.Type.KeyPress
        if not (pressed and isinstance(event, QKeyEvent) and self.isVisible()):
            return False
        if event.key() in _STEP_KEYS:
            self.slider.triggerAction(_STEP_KEYS[event.key()])
        elif event.key() != Qt.Key.Key_Space:
            return False
        elif not event.isAutoRepeat():
            self.play.toggle()
        event.accept()
        return True

    @Slot(int)
    def _choose(self, position: int) -> None:
        self.play.setChecked(False)
        self.review.go_to(position)

    @Slot(bool)
    def _on_play_toggled(self, playing: bool) -> None:
        self.play.setIcon(icon("pause" if playing else "play"))
        if playing:
            self._clock.start()
            self._play_step()
        else:
            self._clock.stop()

    @Slot()
    def _play_step(self) -> None:
        """From the end it begins again, and at the end it stops."""
        self.review.go_to((self.slider.value() + 1) % (len(self._steps) + 1))
        self.play.setChecked(self.slider.value() < len(self._steps))

    @Slot()
    def _on_zoom_clicked(self) -> None:
        self._zoom(math.inf if self.charts[0].zoomed else 0, self.slider.value())

    @Slot(float, float)
    def _zoom(self, factor: float, about: float) -> None:
        for chart in self.charts:
            chart.zoom(factor, about)
        self.zoom.setText(self.tr("Whole game") if self.charts[0].zoomed else self.tr("Zoom in"))

    def _fill_table(self, figures: Figures) -> None:
        grid, centred = self._form.child(QGridLayout, "standings"), Qt.AlignmentFlag.AlignCenter
        clear_layout(grid)
        grid.setColumnStretch(1, 1)
        for column, title in enumerate(figures.columns, start=2):
            grid.addWidget(plain_label(title, "caption"), 0, column, centred)
        for row, (colour, cells) in enumerate(figures.rows.items(), start=1):
            name = WrappedLabel(self)
            name.setText(self._narrator.name(colour))
            grid.addWidget(Badge(self, colour), row, 0)
            grid.addWidget(name, row, 1)
            for column, (title, cell) in enumerate(zip(figures.columns, cells, strict=True), 2):
                figure = plain_label(cell)
                figure.setAccessibleName(f"{name.text()}, {title}: {cell}")
                grid.addWidget(figure, row, column, centred)

    def _where(self, position: int) -> str:
        where = self.tr("Step {position} of {length}")
        return where.format(position=position, length=len(self._steps))

    def _told(self, position: int) -> list[str]:
        """A step with no words of its own, such as a throw, is told by what came of it."""
        for step in self._steps[max(0, position - 1) :]:
            if told := [line.text for line in map(self._narrator.line, step.events) if line]:
                return told
        return []

    def _describe(self, chart: Chart, position: int) -> str:
        """The listed move at that position, or else the move that led to it; and the values."""
        listed = [moment.text for moment in self._moments if moment.position == position]
        move = listed or self._told(position)
        values = (
            f"{self._narrator.name(colour) if colour else chart.title}: "
            f"{wording.number(line[position], chart.decimals)}{chart.unit}"
            for colour, line in chart.series.items()
        )
        return "\n".join([self._where(position), *move, " · ".join(values)])

    @Slot()
    def _on_again(self) -> None:
        self.slider.setFocus()
        self._show_waiting()
        self.review.analyse()

    @Slot(int)
    def _on_moment_chosen(self, row: int) -> None:
        if 0 <= row < len(self._moments):
            self._choose(self._moments[row].position)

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
            found.setStretch(0, 3)
            box.setVisible(self._analysed)
        self._form.child(QWidget, "waiting").setVisible(not self._analysed)
        tabs.setVisible(self._analysed)


class _MomentRow(QStyledItemDelegate):
    """A row that wraps in full. Under a style sheet, Qt's own rows lose their last words."""

    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(0, math.ceil(self._words(index).height) + 2 * theme.em(_PADDING_EMS))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        view, padding = self._view, theme.em(_PADDING_EMS)
        view.style().drawPrimitive(
            QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, view
        )
        corner = option.rect.topLeft()
        badge = QRect(corner.x() + padding, corner.y() + padding, theme.em(1.4), theme.em(1.4))
        index.data(Qt.ItemDataRole.DecorationRole).paint(painter, badge)
        selected = option.state & QStyle.StateFlag.State_Selected
        painter.setPen(theme.current().on_accent if selected else theme.current().text)
        self._words(index).draw(painter, QPointF(theme.em(_TEXT_FROM_EMS), padding) + corner)

    def _words(self, index: _Index) -> Paragraph:
        # With room for a scroll bar, so that its coming changes no row's height.
        width = self._view.maximumViewportSize().width() - theme.em(_TEXT_FROM_EMS + 1)
        return Paragraph(index.data(), theme.font(), width)
