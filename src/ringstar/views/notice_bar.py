"""A strip above the page, for trouble that must be told but need not stop play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton, QWidget

from ringstar.views.forms import plain_label
from ringstar.views.icons import icon


class NoticeBar(QFrame):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", "notice")
        self._notices: dict[str, str] = {}
        self._label = plain_label(wrap=True)
        dismiss = QToolButton()
        dismiss.setIcon(icon("close"))
        dismiss.setText(self.tr("Dismiss"))
        dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        dismiss.clicked.connect(self._dismiss)
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 3, 3, 3)
        row.addWidget(self._label, 1)
        row.addWidget(dismiss)
        self.hide()

    @property
    def text(self) -> str:
        return self._label.text()

    def post(self, topic: str, text: str) -> None:
        """In place of the last notice on that topic. No text takes it down."""
        self._notices[topic] = text
        self._label.setText("\n".join(filter(None, self._notices.values())))
        self.setVisible(bool(self.text))

    def _dismiss(self) -> None:
        self._notices.clear()
        self.post("", "")
