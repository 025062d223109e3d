"""A strip above the page, for trouble that must be told but need not stop play."""

from pathlib import Path

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton, QWidget

from ringstar.core.errors import InputError
from ringstar.core.record import SUFFIX
from ringstar.core.text import isolated
from ringstar.models.failures import reason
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
        store.damage_found.connect(lambda file: self.tell_of_damage(file, store.damage))
        store.newer_found.connect(self.tell_of_newer)
        store.write_failed.connect(self.tell_of_settings)
        store.unreadable_found.connect(self.tell_of_unreadable)
        for error in store.unreadable.values():
            self.tell_of_unreadable(store.path, error)
        if store.damaged_file:
            self.tell_of_damage(store.damaged_file, store.damage)
        if store.newer_file:
            self.tell_of_newer(store.newer_file)
        if store.read_failure:
            text = self.tr(
                "Your settings or results could not be read ({reason}), and are left as they are."
            )
            self._post("settings", text.format(reason=store.read_failure))

    @Slot(Path)
    def tell_of_newer(self, file: Path) -> None:
        text = self.tr("A newer Ringstar wrote {file}. This one neither uses nor changes it.")
        topic = file.parent if file.suffix == SUFFIX else file  # there may be hundreds of games
        self._post(f"newer {topic}", text.format(file=isolated(str(file))))

    @Slot(Path, InputError)
    def tell_of_unreadable(self, file: Path | None, error: InputError) -> None:
        text = self.tr("Part of {file} could not be read, and has been kept: {reason}")
        self._post(f"part of {file}", text.format(file=isolated(str(file)), reason=reason(error)))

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

    @Slot(str)
    def tell_of_settings(self, failure: str) -> None:
        text = self.tr(
            "Your settings or results could not be saved ({reason}). They hold until you quit."
        )
        self._post("settings", failure and text.format(reason=failure))

    @Slot(Path)
    def tell_of_damage(self, kept_as: Path, cause: str = "") -> None:
        text = self.tr("A file could not be read, and has been kept as {file}")
        topic = kept_as.parent if SUFFIX in kept_as.suffixes else kept_as.with_suffix("")
        why = f" ({cause})" if cause else ""
        self._post(f"damage {topic}", text.format(file=isolated(str(kept_as))) + why)

    def _post(self, topic: str, text: str) -> None:
        """In place of the last notice on that topic. No text takes it down."""
        self._notices[topic] = text
        self._label.setText("\n".join(filter(None, self._notices.values())))
        self.setVisible(bool(self.text))

    def _dismiss(self) -> None:
        self._notices.clear()
        self._post("", "")
