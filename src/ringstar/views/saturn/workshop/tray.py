"""The test ball to try, and the way back to an empty, level rig."""

from PySide6.QtCore import QPointF, Qt, Slot
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ringstar.games.saturn.rig import Size
from ringstar.models.workshop.bench import Bench
from ringstar.models.workshop.model import WorkshopModel
from ringstar.views.common.forms import plain_label, set_role
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.terms import ball_name

_ICON_PX = 128


class BenchTray(QFrame):
    """Chooses the test ball, takes the test balls out, and levels the rings."""

    def __init__(self, model: WorkshopModel, parent: QWidget) -> None:
        super().__init__(parent)
        set_role(self, "panel")
        self.balls, rows, row = QButtonGroup(self), QVBoxLayout(self), QHBoxLayout()
        rows.setContentsMargins(2, 0, 2, 2)
        rows.addWidget(plain_label(self.tr("Test ball"), "strong"))
        rows.addLayout(row)
        for ball in Size:
            button = QToolButton(self)
            set_role(button, "ball")
            button.setCheckable(True)
            button.setText(ball_name(ball))
            button.setToolTip(ball_name(ball))
            button.setIcon(_picture(ball))
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            self.balls.addButton(button, ball)
            row.addWidget(button)
        self.balls.button(Size.LARGE).setChecked(True)
        self.clear_button = QPushButton(self.tr("Take all out"), self)
        self.clear_button.clicked.connect(model.clear_balls)
        self.level_button = QPushButton(self.tr("Level the rings"), self)
        self.level_button.clicked.connect(model.level)
        rows.addWidget(self.clear_button)
        rows.addWidget(self.level_button)
        model.bench_changed.connect(self._show_bench)

    @Slot(Bench)
    def _show_bench(self, bench: Bench) -> None:
        self.clear_button.setEnabled(bool(bench.load))


def _picture(ball: Size) -> QPixmap:
    picture, half = QPixmap(_ICON_PX, _ICON_PX), _ICON_PX / 2
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        textures.smooth(painter)
        textures.draw_ball(painter, None, QPointF(half, half), half * (0.54 + 0.22 * ball))
    return picture
