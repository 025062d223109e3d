"""Levelling on a game's page: the weights come alive, and a button offers to do it."""

from PySide6.QtCore import QEvent, QObject, Qt, Slot
from PySide6.QtWidgets import QCheckBox, QFrame, QPushButton, QVBoxLayout

from ringstar.models.saturn.leveller import Leveller
from ringstar.models.settings import LEVELLING, Settings
from ringstar.views.common import speech, theme
from ringstar.views.common.forms import new_action, set_role
from ringstar.views.saturn.scene_view import SceneView
from ringstar.views.saturn.weight_control import WeightControl


class LevellingCard(QFrame):
    """Lies in a corner of the board for as long as the rings are being levelled."""

    def __init__(self, leveller: Leveller, settings: Settings, board: SceneView) -> None:
        super().__init__(board)
        set_role(self, "panel")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._leveller, self._board = leveller, board
        self.weights = WeightControl(leveller, board, leading=True)
        self.action = new_action(self, self.tr("Level for me"))
        self.action.triggered.connect(leveller.level)
        self.button = QPushButton(self.action.text(), self, autoDefault=True)
        self.button.clicked.connect(self.action.trigger)
        self.never = QCheckBox(self.tr("Don’t ask again"), self)
        self.never.setChecked(not settings.get(LEVELLING))
        self.never.toggled.connect(lambda never: settings.set(LEVELLING, not never))
        rows = QVBoxLayout(self)
        rows.setContentsMargins(3, 3, 6, 1)
        rows.setSpacing(2)
        rows.addWidget(self.button)
        rows.addWidget(self.never)
        board.installEventFilter(self)
        leveller.released.connect(self._pass_focus)
        leveller.finished.connect(self._finish, Qt.ConnectionType.SingleShotConnection)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self.adjustSize()
            self.move(theme.em(0.5), self._board.height() - self.height() - theme.em(0.5))
        elif event.type() is QEvent.Type.FocusIn:
            self._pass_focus()
        return False

    @Slot()
    def _pass_focus(self) -> None:
        """On to a ring that still leans, so that the arrow keys alone will do."""
        crooked = [self.weights.grips[ring] for ring in self._leveller.crooked]
        if crooked and not any(grip.hasFocus() for grip in crooked):
            speech.pass_focus(crooked[0])

    @Slot()
    def _finish(self) -> None:
        self._board.removeEventFilter(self)
        self._board.setFocus()
        self.weights.remove()
        self.hide()
        self.action.setVisible(False)
        self.action.setEnabled(False)
