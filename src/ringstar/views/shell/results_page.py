"""The Results page: each person's wins and games."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
    Slot,
)
from PySide6.QtGui import QFont, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QLabel,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from ringstar.core.seats import Player
from ringstar.models.household.model import Household, Standing
from ringstar.models.household.names import name_key
from ringstar.models.household.people import Person
from ringstar.models.household.tally import Score
from ringstar.views.common import dialogs, theme, wording
from ringstar.views.common.forms import Form, set_role
from ringstar.views.common.icons import icon
from ringstar.views.common.shapes import badge_icon
from ringstar.views.shell import catalogue
from ringstar.views.shell.menus import Menus
from ringstar.views.shell.name_field import NameField
from ringstar.views.shell.open_page import OpenPage
from ringstar.views.shell.rows import draw_bar, draw_words, words_height

_WIDEST_EMS = 60
_SCORES_SHARE = 0.58
SHARE = Qt.ItemDataRole.UserRole
"""The role that holds a score's share of games won."""

_Index = QModelIndex | QPersistentModelIndex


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


class ResultsCell(QStyledItemDelegate):
    """Draws the share of games won under a score, and wraps a name rather than cut it."""

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        needed = self._height(self._words(option.rect, index), index)
        return QSize(0, max(theme.em(3.4), needed + theme.em(1.6)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        colours, cell, share = theme.current(), option.rect, index.data(SHARE)
        words = self._words(cell, index)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, theme.mix(colours.panel, colours.accent, 0.2))
        if badge := index.data(Qt.ItemDataRole.DecorationRole):
            badge.paint(
                painter,
                QRect(cell.left() + theme.em(0.5), cell.top(), theme.em(1.8), cell.height()),
            )
        if share is not None:
            words.translate(0, -theme.em(0.4))
            top = words.center().y() + self._height(words, index) / 2 + theme.em(0.3)
            bar = QRectF(words.left(), top, words.width(), theme.em(0.4))
            draw_bar(painter, bar, share, colours.accent)
        painter.setFont(self._font(index))
        painter.setPen(colours.muted if index.column() and share is None else colours.text)
        draw_words(painter, words, index.data())
        painter.restore()

    def _words(self, cell: QRect, index: _Index) -> QRect:
        return cell.adjusted(theme.em(0.5 if index.column() else 2.8), 0, -theme.em(1), 0)

    def _height(self, words: QRect, index: _Index) -> int:
        return words_height(self._font(index), words, index.data())

    def _font(self, index: _Index) -> QFont:
        return theme.font() if index.column() else theme.font(1.15, bold=True)


class ResultsPage(QWidget):
    """A table with a row for each known person and a column for each game."""

    done = Signal()

    def __init__(self, household: Household, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._form = form = Form(self, "results_page")
        self._household = household
        self._standings: Sequence[Standing] = ()
        self.table = form.child(QTableWidget, "table")
        self.table.setColumnCount(1 + len(catalogue.LISTINGS))
        titles = map(catalogue.title, catalogue.LISTINGS)
        self.table.setHorizontalHeaderLabels([self.tr("Player"), *titles])
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.sectionResized.connect(self.table.resizeRowsToContents)
        self.table.setItemDelegate(ResultsCell(self.table))
        form.child(QPushButton, "back").setIcon(icon("games"))
        form.child(QPushButton, "back").clicked.connect(self.done)
        form.child(QPushButton, "rename").clicked.connect(self._on_rename)
        form.child(QPushButton, "forget").clicked.connect(self._on_forget)
        self.setFocusProxy(self.table)
        household.changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange and self.isVisible():
            self._fit()

    def _fit(self) -> None:
        side = max(theme.em(0.8), (self.width() - theme.em(_WIDEST_EMS)) // 2)
        gap = theme.em(0.6 if self.height() < theme.em(40) else 1.4)
        rows = self._form.child(QBoxLayout, "rows")
        rows.setContentsMargins(side, gap, side, gap)
        rows.setSpacing(gap)
        for column in range(1, self.table.columnCount()):
            share = (self.width() - 2 * side) * _SCORES_SHARE / len(catalogue.LISTINGS)
            self.table.setColumnWidth(column, round(share))
        self.table.resizeRowsToContents()

    @property
    def _chosen(self) -> Person | None:
        row = self.table.currentRow()
        return self._standings[row].person if row >= 0 else None

    @Slot()
    def _refresh(self) -> None:
        chosen, self._standings = self._chosen, self._household.standings
        self.table.setRowCount(len(self._standings))
        for row, standing in enumerate(self._standings):
            name = _name(standing.person)
            self.table.setItem(row, 0, QTableWidgetItem(badge_icon(standing.person.colour), name))
            for column, kind in enumerate(catalogue.LISTINGS, start=1):
                self.table.setItem(row, column, self._cell(name, kind, standing.scores[kind]))
        keys = [standing.person.key for standing in self._standings]
        self.table.setCurrentCell(keys.index(chosen.key) if chosen and chosen.key in keys else 0, 0)
        self.table.resizeRowsToContents()
        for part in ("table", "rename", "forget"):
            self._form.child(QWidget, part).setVisible(bool(keys))
        counting = self._household.results.counting
        self._form.child(QLabel, "nobody").setVisible(not keys and not counting)
        self._form.child(QLabel, "counting").setVisible(counting)

    def _cell(self, name: str, kind: str, score: Score) -> QTableWidgetItem:
        text = self.tr("No games yet")
        if score.games:
            wins = self.tr("%n win(s)", "", score.wins)
            text = self.tr("{wins} in %n game(s)", "", score.games).format(wins=wins)
        cell = QTableWidgetItem(text)
        cell.setData(Qt.ItemDataRole.AccessibleTextRole, f"{name}, {catalogue.title(kind)}: {text}")
        cell.setData(SHARE, score.wins / score.games if score.games else None)
        return cell

    @Slot()
    def _on_rename(self) -> None:
        if person := self._chosen:
            dialog = RenameDialog(person, self._household.known, self)
            dialog.name_chosen.connect(partial(self._household.rename, person.name))
            dialogs.present(dialog)

    @Slot()
    def _on_forget(self) -> None:
        if person := self._chosen:
            dialogs.ask(
                self,
                self.tr("Forget {name}?").format(name=_name(person)),
                self.tr("Their name and results go for good. Everyone else’s results stay."),
                {self.tr("Forget"): partial(self._household.forget, person.name)},
                risky=True,
            )


def _name(person: Person) -> str:
    return wording.player_name(Player(person.colour, person.name))


class OpenResults(OpenPage):
    """The results as the window's open page."""

    def __init__(self, household: Household, menus: Menus, parent: QObject) -> None:
        super().__init__(menus, parent)
        self._household = household
        self.page = page = ResultsPage(household)
        page.done.connect(menus.games.trigger)

    @property
    def title(self) -> str:
        return self.tr("Results")

    def begin(self) -> None:
        self._household.reload()
