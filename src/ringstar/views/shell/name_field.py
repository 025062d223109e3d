"""A field for a player's name."""

import unicodedata
from collections.abc import Iterable

from PySide6.QtCore import Qt, QTextBoundaryFinder
from PySide6.QtGui import QKeyEvent, QValidator
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from ringstar.views.common import wording


class NameField(QLineEdit):
    """Limits a name by the letters that a reader sees, where `maxLength` would split an emoji."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._limit = _Limit(self)
        self.setValidator(self._limit)

    @property
    def name(self) -> str:
        return self.text().strip()

    def show_name(self, name: str) -> None:
        """One that is too long, as a file may have it, stays whole."""
        self._limit.longest = max(wording.LONGEST_NAME, _letters(name))
        self.setText(name)
        self.setCursorPosition(0)

    def offer(self, names: Iterable[str]) -> None:
        completer = QCompleter(list(names), self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(completer)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt's Backspace takes one code point, which suits accents but leaves half of a family.
        if event.key() == Qt.Key.Key_Backspace and not self.hasSelectedText():
            cursor = self.cursorPosition()
            self.cursorBackward(True)
            if "So" not in map(unicodedata.category, self.selectedText()):
                self.setCursorPosition(cursor)
        super().keyPressEvent(event)


class _Limit(QValidator):
    def __init__(self, field: NameField) -> None:
        super().__init__(field)
        self.longest = wording.LONGEST_NAME

    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        """What does not fit is taken from the end of what was just typed or pasted."""
        excess = _letters(text) - self.longest
        if excess > 0:
            units = text.encode("utf-16-le", "surrogatepass")  # Qt's cursor counts these
            head = units[: 2 * cursor].decode("utf-16-le", "surrogatepass")
            kept = wording.cut(head, max(0, _letters(head) - excess))
            text = wording.cut(kept + text[len(head) :], self.longest)
            cursor = len(kept.encode("utf-16-le", "surrogatepass")) // 2
        return QValidator.State.Acceptable, text, cursor


def _letters(text: str) -> int:
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, text)
    return sum(1 for _ in iter(finder.toNextBoundary, -1))
