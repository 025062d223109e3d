"""A player's name and picture, as they are chosen."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from PySide6.QtCore import QSize, Qt, QTextBoundaryFinder, Signal, Slot
from PySide6.QtGui import QKeyEvent, QValidator
from PySide6.QtWidgets import (
    QCompleter,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLineEdit,
    QToolButton,
    QWidget,
)

from ringstar.core.seats import Colour, Player
from ringstar.models.household.names import name_key
from ringstar.views.common import theme, wording
from ringstar.views.common.faces import UNCHOSEN, face_icon, pictures
from ringstar.views.common.page.sheet import Sheet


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


class FaceButton(QToolButton):
    """Shows the picture that goes with a name field, and offers the others.

    A picture gives its word to a nameless player, who thus needs no keyboard.
    """

    changed = Signal()

    def __init__(self, name: NameField, colour: Colour, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.usual: Mapping[str, str] = {}
        """Known people's pictures, by `name_key`."""
        self.taken: Collection[str] = ()
        self._name, self._seat = name, Player(colour)
        self._picked: str | None = None
        self.setProperty("role", "quiet")
        self.setIconSize(QSize(theme.em(2.8), theme.em(2.8)))
        self.setFixedSize(self.iconSize() + QSize(4, 4))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(self.tr("Choose a picture"))
        self.clicked.connect(self._offer)
        name.textChanged.connect(self._refresh)
        self._refresh()

    @property
    def picture(self) -> str:
        if self._seat.computer:
            return ""
        return self._usual if self._picked is None else self._picked

    def show_player(self, player: Player) -> None:
        """Once the field has their name. Their usual picture leaves again with it."""
        self._seat = player
        self._picked = None if player.picture in ("", self._usual) else player.picture
        self.setEnabled(player.computer is None)
        self._refresh()

    @property
    def _usual(self) -> str:
        return self.usual.get(name_key(self._name.name), "")

    @Slot()
    def _refresh(self) -> None:
        self.setIcon(face_icon(replace(self._seat, picture=self.picture or UNCHOSEN)))
        colour, word = wording.colour_name(self._seat.colour), pictures().get(self.picture)
        self.setAccessibleName(f"{colour}: {word or self.toolTip()}")

    @Slot()
    def _offer(self) -> None:
        picker = PicturePicker(self._seat.colour, self.picture, self.taken, self)
        picker.chosen.connect(self._pick)
        Sheet.present(picker)

    @Slot(str)
    def _pick(self, picture: str) -> None:
        unnamed = self._name.name in ("", pictures().get(self.picture))
        self._picked = picture
        if unnamed:
            self._name.show_name(pictures().get(picture, ""))
            self._name.selectAll()  # for whoever can type a better one
            self._name.setFocus()
        self._refresh()
        self.changed.emit()


class PicturePicker(QDialog):
    """All the pictures, of which one tap chooses one. Those that are `taken` cannot be had."""

    chosen = Signal(str)

    def __init__(self, colour: Colour, now: str, taken: Collection[str], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Choose a picture"))
        grid = QGridLayout(self)
        grid.setSizeConstraint(QGridLayout.SizeConstraint.SetFixedSize)
        for index, (picture, word) in enumerate(pictures().items()):
            button = QToolButton(self)
            button.setText(word)
            button.setCheckable(True)
            button.setChecked(picture == now)
            button.setEnabled(picture == now or picture not in taken)
            icon = face_icon(Player(colour, picture=picture))
            button.setIcon(icon if button.isEnabled() else icon.pixmap(theme.em(5)))  # greyed
            button.setIconSize(QSize(theme.em(5), theme.em(5)))
            button.setMinimumWidth(theme.em(7))
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            button.clicked.connect(lambda _, picture=picture: self._choose(picture))
            grid.addWidget(button, *divmod(index, 4))
            if picture == now:
                button.setFocus()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        buttons.rejected.connect(self.reject)
        none = buttons.addButton(self.tr("No picture"), QDialogButtonBox.ButtonRole.ResetRole)
        none.clicked.connect(lambda: self._choose(""))
        grid.addWidget(buttons, grid.rowCount(), 0, 1, -1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        button = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(button, QToolButton):
            button.click()
        else:
            super().keyPressEvent(event)

    def _choose(self, picture: str) -> None:
        self.accept()
        self.chosen.emit(picture)
