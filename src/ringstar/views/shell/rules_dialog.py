"""The illustrated rules."""

from itertools import pairwise
from typing import Any

from PySide6.QtCore import QRectF, Qt, Slot
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from ringstar.core.game import Game
from ringstar.views.common import theme
from ringstar.views.common.forms import Form, plain_label
from ringstar.views.common.game_views import Drawing, RuleSection
from ringstar.views.shell import catalogue


class RulesDialog(QDialog):
    """A tab of rules for each game. The game in play is shown first, with its rules in force."""

    def __init__(self, game: Game[Any, Any] | None, parent: QWidget) -> None:
        super().__init__(parent)
        form = Form(self, "rules_dialog")
        self._game = game
        self.tabs = form.child(QTabWidget, "tabs")
        for kind in catalogue.LISTINGS:
            area = QScrollArea(widgetResizable=True)
            area.setAccessibleName(self.tr("Rules of {game}").format(game=catalogue.title(kind)))
            self.tabs.addTab(area, catalogue.title(kind))
        self.tabs.setCurrentIndex(list(catalogue.LISTINGS).index(game.kind) if game else 0)
        self.tabs.currentChanged.connect(self._fill)
        self._fill(self.tabs.currentIndex())
        self.tabs.currentWidget().setFocus()
        form.child(QDialogButtonBox, "buttons").rejected.connect(self.reject)
        self.resize(min(theme.em(58), parent.width() - theme.em(1)), round(parent.height() * 0.92))

    @Slot(int)
    def _fill(self, index: int) -> None:
        area, kind = self.tabs.widget(index), list(catalogue.LISTINGS)[index]
        if not isinstance(area, QScrollArea) or area.widget():
            return
        sheet = QWidget()
        rows = QVBoxLayout(sheet)
        rows.setSpacing(theme.em(0.7))
        in_force = self._game if self._game and self._game.kind == kind else None
        for section in catalogue.views(kind).rules(in_force):
            rows.addWidget(_section_panel(section))
        rows.addStretch()
        area.setWidget(sheet)
        stops = [
            area,
            *(each for each in sheet.findChildren(QLabel) if each.accessibleDescription()),
        ]
        for one, following in pairwise(stops):
            QWidget.setTabOrder(one, following)


class _Illustration(QWidget):
    def __init__(self, drawing: Drawing) -> None:
        super().__init__()
        self._drawing = drawing
        self.setFixedSize(theme.em(16), theme.em(12))

    def paintEvent(self, event: QPaintEvent) -> None:
        area, outline = QRectF(self.rect()), QPainterPath()
        outline.addRoundedRect(area, theme.em(0.5), theme.em(0.5))
        corners = QPainterPath()
        corners.addRect(area.adjusted(-1, -1, 1, 1))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.save()
            self._drawing(painter, area)
            painter.restore()
            painter.fillPath(corners - outline, theme.current().panel)  # a clip would be jagged


def _section_panel(section: RuleSection) -> QFrame:
    panel = QFrame()
    panel.setProperty("role", "panel")
    columns, words = QHBoxLayout(panel), QVBoxLayout()
    columns.setSpacing(theme.em(1.2))
    if section.drawing:
        columns.addWidget(_Illustration(section.drawing), 0, Qt.AlignmentFlag.AlignTop)
    columns.addLayout(words, 1)
    words.setSpacing(theme.em(0.55))
    # A screen reader speaks what has the focus, so Tab goes from one section to the next.
    heading = plain_label(section.title, "heading", wrap=True)
    heading.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    heading.setAccessibleDescription(section.text)
    words.addWidget(heading)
    for paragraph in section.text.split("\n\n"):
        words.addWidget(plain_label(paragraph, wrap=True))
    words.addStretch()
    return panel
