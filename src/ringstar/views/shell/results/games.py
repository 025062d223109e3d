"""The list of finished games."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import (
    QDateTime,
    QEvent,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ringstar.core.seats import Player
from ringstar.models.household.results import Result
from ringstar.views.common import theme, wording
from ringstar.views.common.icons import icon
from ringstar.views.common.shapes import draw_badge
from ringstar.views.common.wording import translate
from ringstar.views.shell import catalogue

_Index = QModelIndex | QPersistentModelIndex


def describe(game: Result) -> str:
    won = translate("GamesList", "{game}, {date}: won by {winners}")
    winners, others = _sides(game)
    text = won.format(game=catalogue.title(game.kind), date=_when(game), winners=winners)
    return f"{text}, {others}" if others else text


class GamesList(QListView):
    """A row for each game: who won, against whom, at what and when."""

    chosen_changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._model = _Games(self)
        self.setModel(self._model)
        self.setItemDelegate(_GameRow(self))
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.selectionModel().currentChanged.connect(self.chosen_changed)

    @property
    def games(self) -> Sequence[Result]:
        return self._model.games

    @property
    def chosen(self) -> Result | None:
        row = self.currentIndex().row()
        return self.games[row] if row >= 0 else None

    def show_games(self, games: Sequence[Result], chosen: Result | None) -> None:
        """If the chosen game has gone, the one that takes its place is chosen."""
        place = max(0, min(self.currentIndex().row(), len(games) - 1)) if chosen else 0
        same = (row for row, game in enumerate(games) if chosen and game.id == chosen.id)
        self._model.set_games(games)
        self.setCurrentIndex(self._model.index(next(same, place)))
        self.chosen_changed.emit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.StyleChange:
            self.scheduleDelayedItemsLayout()


class _Games(QStringListModel):
    """Only the rows in sight are ever put into words."""

    games: Sequence[Result] = ()

    def set_games(self, games: Sequence[Result]) -> None:
        self.games = games
        self.setStringList([""] * len(games))  # so that Qt need not ask Python for each row

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return describe(self.games[index.row()]) if role == Qt.ItemDataRole.DisplayRole else None


class _GameRow(QStyledItemDelegate):
    def __init__(self, games: GamesList) -> None:
        super().__init__(games)
        self._list = games

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(0, theme.em(3.2))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        game, colours, row = self._list.games[index.row()], theme.current(), option.rect
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index == self._list.currentIndex():
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.mix(colours.panel, colours.accent, 0.2))
            painter.drawRoundedRect(QRectF(row), theme.em(0.4), theme.em(0.4))
        for place, colour in reversed(list(enumerate(game.winners))):
            shift = (
                theme.em(1.1) * (place / (len(game.winners) - 1) - 0.5) if game.winners[1:] else 0
            )
            centre = QPointF(row.left() + theme.em(1.8) + shift, QRectF(row).center().y())
            draw_badge(painter, colour, centre, theme.em(0.95))
        inner = row.adjusted(theme.em(3.7), theme.em(0.25), -theme.em(0.8), -theme.em(0.25))
        upper = inner.adjusted(0, 0, 0, -inner.height() // 2)
        lower = inner.adjusted(0, inner.height() // 2, 0, 0)
        winners, others = _sides(game)
        icon("result").paint(painter, QRect(upper.topLeft(), QSize(theme.em(1.1), upper.height())))
        painter.setPen(colours.text)
        painter.setFont(theme.font(bold=True))
        _draw_line(
            painter, upper.adjusted(theme.em(1.5), 0, 0, 0), winners, catalogue.title(game.kind)
        )
        painter.setPen(colours.muted)
        painter.setFont(theme.font(0.9))
        _draw_line(painter, lower, others, _when(game))
        painter.restore()


def _draw_line(painter: QPainter, area: QRect, left: str, right: str) -> None:
    metrics, middle = painter.fontMetrics(), Qt.AlignmentFlag.AlignVCenter
    room = area.width() - metrics.horizontalAdvance(right) - theme.em()
    painter.drawText(area, middle, metrics.elidedText(left, Qt.TextElideMode.ElideRight, room))
    painter.drawText(area, middle | Qt.AlignmentFlag.AlignRight, right)


def _sides(game: Result) -> tuple[str, str]:
    """The winners, and whom they won against."""
    others = _listed(p for p in game.players if p.colour not in game.winners)
    against = translate("GamesList", "against {players}").format(players=others)
    return _listed(p for p in game.players if p.colour in game.winners), others and against


def _listed(players: Iterable[Player]) -> str:
    return wording.listed(
        wording.level_name(p.computer) if p.computer and not p.name else wording.player_name(p)
        for p in players
    )


def _when(game: Result) -> str:
    played = QDateTime.fromSecsSinceEpoch(int(game.played_at))
    return QLocale().toString(played, QLocale.FormatType.ShortFormat)
