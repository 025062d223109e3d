"""A strip above the page, for trouble that must be told but need not stop play."""

from pathlib import Path

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton, QWidget

from ringstar.core.errors import InputError
from ringstar.core.record import SUFFIX
from ringstar.core.text import isolated
from ringstar.models.failures import Trouble, reason
from ringstar.models.store import Store
from ringstar.views.common.forms import plain_label
from ringstar.views.common.icons import icon


class NoticeBar(QFrame):
    """Shows the latest notice on each topic until the player dismisses them."""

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

    def watch(self, store: Store) -> None:
        """Tell of whatever is wrong with that file, now or later."""
        store.troubled.connect(self.tell)
        for trouble, (file, cause) in store.troubles.items():
            self.tell(trouble, file, cause)

    @Slot(Trouble, Path, str)
    def tell(self, trouble: Trouble, file: Path, cause: str) -> None:
        text = {
            Trouble.DAMAGED: self.tr("A file could not be read, and has been kept as {file}")
            + (" ({reason})" if cause else ""),
            Trouble.NEWER: self.tr(
                "A newer Ringstar wrote {file}. This one neither uses nor changes it."
            ),
            Trouble.UNREAD: self.tr(
                "Your settings or results could not be read ({reason}), and are left as they are."
            ),
            Trouble.PARTLY_UNREAD: self.tr(
                "Part of {file} could not be read, and has been kept: {reason}"
            ),
            Trouble.UNWRITTEN: cause
            and self.tr(
                "Your settings or results could not be saved ({reason}). They hold until you quit."
            ),
        }[trouble]
        # There may be hundreds of games.
        topic = file.parent if SUFFIX in file.suffixes else file.name.partition(".")[0]
        self._post(f"{trouble} {topic}", text.format(file=isolated(str(file)), reason=cause))

    def tell_of_puzzle(self, error: InputError) -> None:
        text = self.tr("A puzzle could not be read, and is left out: {reason}")
        self._post("puzzles", text.format(reason=reason(error)))

    @Slot(str)
    def tell_of_autosave(self, failure: str) -> None:
        text = self.tr(
            "The game could not be saved automatically ({reason}). You can play on,"
            " and use Save As to keep it somewhere else."
        )
        self._post("autosave", failure and text.format(reason=failure))

    def _post(self, topic: str, text: str) -> None:
        """In place of the last notice on that topic. No text takes it down."""
        self._notices[topic] = text
        self._label.setText("\n".join(filter(None, dict.fromkeys(self._notices.values()))))
        self.setVisible(bool(self.text))

    def _dismiss(self) -> None:
        self._notices.clear()
        self._post("", "")
