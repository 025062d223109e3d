"""The list of rigs to work on: the player's own, and those that come with Ringstar."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QInputDialog,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QWidget,
)

from ringstar.core.errors import InputError
from ringstar.core.text import isolated
from ringstar.games.saturn.rig import Rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.models import failures
from ringstar.models.saturn.my_rigs import MyRigs
from ringstar.views.common import dialogs, theme, wording
from ringstar.views.common.forms import Form, set_role
from ringstar.views.common.wording import translate
from ringstar.views.saturn.terms import rig_name


def ask_for_name(parent: QWidget, title: str, name: str, chosen: Callable[[str], object]) -> None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setLabelText(translate("RigsDialog", "Name of the rig"))
    dialog.setTextValue(name)
    dialog.accepted.connect(lambda: chosen(dialog.textValue()))
    dialogs.present(dialog)


class RigsDialog(QDialog):
    """Chooses a rig to open, and renames or removes the player's own."""

    rig_chosen = Signal(Rig)
    file_requested = Signal()

    def __init__(
        self, my_rigs: MyRigs, rename: Callable[[str, str], object], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._my_rigs, self._rename = my_rigs, rename
        self._rigs: dict[int, Rig] = {}
        self._faults: dict[int, str] = {}
        self._mine: tuple[Rig, ...] = ()
        form = Form(self, "workshop_rigs")
        self.list = form.child(QListWidget, "list")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.fault = form.child(QLabel, "fault")
        self._rename_button = form.child(QPushButton, "rename")
        self._remove_button = form.child(QPushButton, "remove")
        buttons = form.child(QDialogButtonBox, "buttons")
        self._open_button = buttons.button(QDialogButtonBox.StandardButton.Open)
        set_role(self._open_button, "primary")
        buttons.accepted.connect(self._on_open)
        buttons.rejected.connect(self.reject)
        self.list.itemDoubleClicked.connect(self._on_open)
        self.list.currentRowChanged.connect(self._on_row_changed)
        self._rename_button.clicked.connect(self._on_rename)
        self._remove_button.clicked.connect(self._on_remove)
        form.child(QPushButton, "file").clicked.connect(self._on_file)
        my_rigs.changed.connect(self._fill)
        self._fill()
        self.resize(theme.em(30), theme.em(24))

    @property
    def _current(self) -> Rig | None:
        return self._rigs.get(self.list.currentRow())

    @Slot()
    def _fill(self) -> None:
        before = self._current
        self._rigs, self._faults, self._mine = {}, {}, self._my_rigs.rigs
        self.list.clear()
        unreadable = self._my_rigs.unreadable
        any_kept = self._mine or unreadable
        self._add(self.tr("My rigs") if any_kept else self.tr("My rigs: none yet"), self._mine)
        for path, error in unreadable.items():
            self._faults[self.list.count()] = why = failures.reason(error)
            text = self.tr("Cannot be read: {file}").format(file=isolated(path.stem))
            item = QListWidgetItem(text, self.list)
            item.setForeground(theme.current().danger)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, why)
        self._add(self.tr("Ringstar’s rigs"), shipped_rigs().values())
        self._select(before.name if before else "")

    def _add(self, title: str, rigs: Iterable[Rig]) -> None:
        heading = QListWidgetItem(title, self.list)
        heading.setFlags(Qt.ItemFlag.NoItemFlags)
        heading.setFont(theme.font(bold=True))
        heading.setForeground(theme.current().muted)
        for rig in rigs:
            self._rigs[self.list.count()] = rig
            self.list.addItem(rig_name(rig))

    def _select(self, name: str) -> None:
        rows = (row for row, rig in self._rigs.items() if rig.name == name)
        self.list.setCurrentRow(next(rows, min(self._rigs)))

    @Slot()
    def _on_row_changed(self) -> None:
        first = next(iter(self._faults.values()), "")
        self.fault.setText(self._faults.get(self.list.currentRow(), first))
        self.fault.setVisible(bool(first))
        self._open_button.setEnabled(self._current is not None)
        for button in (self._rename_button, self._remove_button):
            button.setEnabled(any(self._current is rig for rig in self._mine))

    @Slot()
    def _on_open(self) -> None:
        if rig := self._current:
            self.accept()
            self.rig_chosen.emit(rig)

    @Slot()
    def _on_file(self) -> None:
        self.accept()
        self.file_requested.emit()

    @Slot()
    def _on_rename(self) -> None:
        if rig := self._current:
            ask_for_name(self, self.tr("Rename the rig"), rig.name, partial(self._rename_to, rig))

    def _rename_to(self, rig: Rig, name: str) -> None:
        self._try(partial(self._rename, rig.name, name), self.tr("The rig could not be renamed."))
        self._select(name.strip())

    @Slot()
    def _on_remove(self) -> None:
        if rig := self._current:
            failure = self.tr("The rig could not be removed.")
            remove = partial(self._try, partial(self._my_rigs.remove, rig.name), failure)
            headline = self.tr("Remove {name} from My rigs?").format(name=rig_name(rig))
            detail = self.tr("Games that were played on it are not affected.")
            dialogs.ask(self, headline, detail, {self.tr("Remove"): remove}, risky=True)

    def _try(self, change: Callable[[], object], failure: str) -> None:
        try:
            change()
        except InputError as error:
            dialogs.tell(self, failure, wording.sentence(failures.reason(error)))
