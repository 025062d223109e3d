"""A few words laid on the felt, where they move nothing else."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QWidget

from ringstar.views.common import theme
from ringstar.views.common.forms import Form, clear_layout

_WIDEST_EM = 46


class FeltNote(QFrame):
    """A card along the top or the bottom of the board, with a button for each answer."""

    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        form = Form(self, "saturn_note")
        self.text = form.child(QLabel, "text")
        self._answers = form.child(QHBoxLayout, "answers")
        self._board, self._at_top = board, True
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        board.installEventFilter(self)
        self.hide()

    def say(
        self,
        text: str,
        answers: Mapping[str, Callable[[], object]] | None = None,
        *,
        at_top: bool = True,
    ) -> None:
        self.text.setText(text)
        self._at_top = at_top
        clear_layout(self._answers)
        for label, answer in (answers or {}).items():
            button = QPushButton(label, self, autoDefault=True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setAccessibleDescription(text)
            button.clicked.connect(answer)
            self._answers.addWidget(button)
            button.show()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not answers)
        self.show()
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize and not self.isHidden():
            self._place()
        return False

    def _place(self) -> None:
        gap = theme.em(0.4)
        room = self._board.rect().adjusted(gap, gap, -gap, -gap)
        self.text.setWordWrap(False)  # for the width that one line would need
        width = min(room.width(), theme.em(_WIDEST_EM), self.sizeHint().width())
        self.text.setWordWrap(True)
        height = self.heightForWidth(width)
        top = room.top() if self._at_top else room.bottom() - height
        self.setGeometry(room.center().x() - width // 2, top, width, height)
