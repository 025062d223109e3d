"""The table of everyone's wins and games, and the dialog that renames one of them."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import (
    QModelIndex,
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
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QLabel,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from ringstar.models.household.names import name_key
from ringstar.models.household.roster import Person
from ringstar.models.household.tally import Score, Standing
from ringstar.views.common import theme, wording
from ringstar.views.common.forms import Form, set_role
from ringstar.views.common.shapes import badge_icon
from ringstar.views.shell import catalogue
from ringstar.views.shell.continue_list import draw_bar, draw_words, words_height
from ringstar.views.shell.name_field import NameField

_SCORES_SHARE = 0.62
_SHARE = Qt.ItemDataRole.UserRole  # of its games that a score has won

_Index = QModelIndex | QPersistentModelIndex


class StandingsTable(QTableWidget):
    """A row for each known person, and a column for each game."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(0, 1 + len(catalogue.LISTINGS), parent)
        self._standings: Sequence[Standing] = ()
        titles = map(catalogue.title, catalogue.LISTINGS)
        self.setHorizontalHeaderLabels([self.tr("Player"), *titles])
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.sectionResized.connect(self.resizeRowsToContents)
        self.verticalHeader().hide()
        self.setItemDelegate(_Cell(self))

    @property
    def chosen(self) -> Person | None:
        return self._standings[self.currentRow()].person if self.currentRow() >= 0 else None

    def show_standings(self, standings: Sequence[Standing]) -> None:
        """The chosen person stays chosen, under whatever name."""
        chosen, self._standings = self.chosen, standings
        self.setRowCount(len(standings))
        current = 0
        for row, standing in enumerate(standings):
            person, name = standing.person, wording.user_text(standing.person.name)
            self.setItem(row, 0, QTableWidgetItem(badge_icon(person.colour), name))
            for column, kind in enumerate(catalogue.LISTINGS, start=1):
                self.setItem(row, column, self._cell(name, kind, standing.scores[kind]))
            if chosen and chosen.id in (person.id, *person.joined):
                current = row
        self.setCurrentCell(current, 0)
        self.resizeRowsToContents()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        width = round(self.width() * _SCORES_SHARE / len(catalogue.LISTINGS))
        for column in range(1, self.columnCount()):
            self.setColumnWidth(column, width)
        self.resizeRowsToContents()

    def _cell(self, name: str, kind: str, score: Score) -> QTableWidgetItem:
        text = self.tr("No games yet")
        if score.games:
            wins = self.tr("%n win(s)", "", score.wins)
            text = self.tr("{wins} in %n game(s)", "", score.games).format(wins=wins)
        cell = QTableWidgetItem(text)
        cell.setData(Qt.ItemDataRole.AccessibleTextRole, f"{name}, {catalogue.title(kind)}: {text}")
        cell.setData(_SHARE, score.wins / score.games if score.games else None)
        return cell


class _Cell(QStyledItemDelegate):
    """Draws the share of games won under a score, and wraps a name rather than cut it."""

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        needed = self._height(self._words(option.rect, index), index)
        return QSize(0, max(theme.em(3.4), needed + theme.em(1.6)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        colours, cell, share = theme.current(), option.rect, index.data(_SHARE)
        words = self._words(cell, index)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == cast(StandingsTable, self.parent()).currentRow():  # QStyle loads slowly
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
