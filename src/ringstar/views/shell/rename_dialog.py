"""Asks for a known person's new name."""

from collections.abc import Sequence

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QWidget

from ringstar.models.household.names import name_key
from ringstar.models.household.people import Person
from ringstar.views.common import theme
from ringstar.views.common.forms import Form, set_role
from ringstar.views.shell.name_field import NameField


class RenameDialog(QDialog):
    """A name field, which warns when the name is someone else's."""

    name_chosen = Signal(str)

    def __init__(self, person: Person, known: Sequence[Person], parent: QWidget) -> None:
        super().__init__(parent)
        form = Form(self, "rename_dialog", NameField)
        self._others = {each.key for each in known} - {person.key}
        self._warning = form.child(QLabel, "warning")
        self.field = form.child(NameField, "name")
        self.field.setMinimumWidth(theme.em(22))
        self.field.show_name(person.name)
        self.field.selectAll()
        self.field.textChanged.connect(self._on_edited)
        buttons = form.child(QDialogButtonBox, "buttons")
        self._ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
        set_role(self._ok, "primary")
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._on_edited()

    def accept(self) -> None:
        super().accept()
        self.name_chosen.emit(self.field.name)

    @Slot()
    def _on_edited(self) -> None:
        self._ok.setEnabled(bool(self.field.name))
        self._warning.setVisible(name_key(self.field.name) in self._others)
