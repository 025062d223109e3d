"""The test ball to try, and the overlays."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, QSize, Qt, Signal, Slot
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QToolButton, QWidget

from ringstar.games.saturn.rig import Size
from ringstar.models.workshop.bench import Bench
from ringstar.views.common import theme
from ringstar.views.common.forms import Form
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.terms import ball_name
from ringstar.views.saturn.workshop.overlays import Overlay

_ICON_PX = 128
_BOXES = {Overlay.HOLE_MAP: "holeMap", Overlay.CENTRES: "centres", Overlay.HINGES: "hinges"}


class BenchTray(QWidget):
    """Chooses the test ball and the overlays, and levels the rings."""

    ball_chosen = Signal(int)
    clear_requested = Signal()
    level_requested = Signal()
    overlay_toggled = Signal(Overlay, bool)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.balls = QButtonGroup(self)
        form = Form(self, "workshop_tray")
        for ball in Size:
            button = form.child(QToolButton, f"{ball.word}Ball")
            button.setIcon(_picture(ball))
            button.setText(ball_name(ball))
            button.setToolTip(ball_name(ball))
            self.balls.addButton(button, ball)
        self.balls.button(Size.LARGE).setChecked(True)
        self.balls.idToggled.connect(self._on_ball_toggled)
        self.clear_button = form.child(QToolButton, "clear")
        self.clear_button.clicked.connect(self.clear_requested)
        form.child(QToolButton, "level").clicked.connect(self.level_requested)
        self.boxes = {overlay: form.child(QCheckBox, name) for overlay, name in _BOXES.items()}
        for overlay, box in self.boxes.items():
            box.toggled.connect(partial(self.overlay_toggled.emit, overlay))
        self._fit()

    @Slot(Bench)
    def show_bench(self, bench: Bench) -> None:
        self.clear_button.setEnabled(bool(bench.load))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange:
            self._fit()
        super().changeEvent(event)

    @Slot(int, bool)
    def _on_ball_toggled(self, ball: int, chosen: bool) -> None:
        if chosen:
            self.ball_chosen.emit(ball)

    def _fit(self) -> None:
        for button in self.balls.buttons():
            button.setIconSize(QSize(theme.em(1.6), theme.em(1.6)))


def _picture(ball: Size) -> QPixmap:
    picture, half = QPixmap(_ICON_PX, _ICON_PX), _ICON_PX / 2
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        textures.smooth(painter)
        textures.draw_ball(painter, None, QPointF(half, half), half * (0.54 + 0.22 * ball))
    return picture
