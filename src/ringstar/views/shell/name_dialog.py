"""Asks for one name, with letters of its own where there may be no keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QInputDevice
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ringstar.views.common import theme, wording
from ringstar.views.common.forms import plain_label, set_role
from ringstar.views.shell.name_field import NameField

_Remark = Callable[[str], tuple[str, bool]]
"""What a name would mean, with {name} in it, and whether it can be had."""

_WIDTH_EMS = 28
_KEYS_IN_A_ROW = 8


class NameDialog(QDialog):
    """It has its own letters on a touch screen, or if told to have `keys`."""

    chosen = Signal(str)

    def __init__(
        self, title: str, name: str, remark: _Remark, parent: QWidget, *, keys: bool = False
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(theme.em(_WIDTH_EMS))
        self._remark = remark
        self.field, self.note = NameField(self), plain_label("", "muted", wrap=True)
        self.field.setAccessibleName(self.tr("Name"))
        self.field.show_name(name)
        self.field.selectAll()
        self.field.setFocus()
        self.field.textChanged.connect(self._check)
        self.note.setFixedHeight(2 * self.fontMetrics().lineSpacing())  # so that no key moves
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(lambda: self.chosen.emit(self.field.name))
        self._ok = buttons.addButton(QDialogButtonBox.StandardButton.Ok)
        self._ok.setDefault(True)
        set_role(self._ok, "primary")
        rows, self.row = QVBoxLayout(self), QHBoxLayout()
        rows.addWidget(plain_label(title, "heading", wrap=True))
        rows.addLayout(self.row)
        self.row.addWidget(self.field)
        rows.addWidget(self.note)
        devices = (device.type() for device in QInputDevice.devices())
        if keys or QInputDevice.DeviceType.TouchScreen in devices:
            rows.addLayout(self._letters())
        rows.addWidget(buttons)
        self._check()

    @Slot()
    def _check(self) -> None:
        text, allowed = self._remark(name := self.field.name)
        self.note.setText(text.format(name=wording.user_text(name)))
        self._ok.setEnabled(allowed and bool(name))

    def _letters(self) -> QGridLayout:
        letters = self.tr("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "the alphabet, with the letters it adds")
        keys: dict[str, Callable[[], object]] = {
            each: partial(self._type, each) for each in f"{letters}-"
        }
        keys |= {"␣": partial(self._type, " "), "⌫": self.field.backspace}
        grid = QGridLayout()
        grid.setSpacing(theme.em(0.25))
        for index, (text, act) in enumerate(keys.items()):
            key = QToolButton(self)
            key.setText(text)
            key.setFixedSize(theme.em(3), theme.em(2.8))
            key.setStyleSheet("padding: 0")
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.clicked.connect(lambda _, act=act: act())
            grid.addWidget(key, *divmod(index, _KEYS_IN_A_ROW))
        return grid

    def _type(self, letter: str) -> None:
        """Each word begins with a capital."""
        self.field.insert("")  # in place of what is selected
        before = self.field.text()[: self.field.cursorPosition()]
        self.field.insert(letter if before[-1:] in ("", " ", "-") else letter.lower())
