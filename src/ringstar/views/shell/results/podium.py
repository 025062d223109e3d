"""The people on the felt, each on a wooden block that grows with their wins."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QWidget

from ringstar.models.household.roster import Person
from ringstar.models.household.sheet import Sheet, Standing
from ringstar.views.common import theme, wording
from ringstar.views.common.faces import draw_face
from ringstar.views.common.forms import clear_layout
from ringstar.views.common.page.podium import draw_medal
from ringstar.views.common.theme import Materials
from ringstar.views.shell.rows import write

_CROWN = ((-1, 0), (-1.3, -1.3), (-0.55, -0.7), (0, -1.6), (0.55, -0.7), (1.3, -1.3), (1, 0))


def _print(painter: QPainter, area: QRectF, text: str, px: float, *, bold: bool = False) -> None:
    centre = Qt.AlignmentFlag.AlignHCenter
    write(painter, area, text, px / theme.em(), Materials.print, centre, bold=bold)


class Podium(QWidget):
    """A block for each person, the best first. Pressing one chooses them, or nobody again."""

    chosen = Signal(str)
    """With the person's id, or empty."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.blocks: list[_Block] = []
        self._row = QHBoxLayout(self)
        self._row.setSpacing(0)
        self._row.setContentsMargins(0, 0, 0, 0)

    def show_sheet(self, sheet: Sheet, standings: list[Standing]) -> None:
        clear_layout(self._row)
        most = max([1, *(each.places[1] for each in standings)])
        self.blocks = [_Block(each, most, each.person in sheet.champions) for each in standings]
        self._row.addStretch()
        for block in self.blocks:
            who = block.standing.person.id
            block.clicked.connect(lambda down, who=who: self.chosen.emit(who if down else ""))
            self._row.addWidget(block, 100)
        self._row.addStretch()

    def show_chosen(self, person: Person | None) -> None:
        for block in self.blocks:
            block.setChecked(block.standing.person is person)


class _Block(QAbstractButton):
    def __init__(self, standing: Standing, most_wins: int, crowned: bool) -> None:
        super().__init__(checkable=True)
        self.standing, self.crowned = standing, crowned
        self._share = standing.places[1] / most_wins
        self._name = wording.user_text(standing.person.name)
        wins, games = standing.places[1], standing.places.total()
        self._wins = self.tr("%n win(s)", "", wins) if wins else self.tr("%n game(s)", "", games)
        self._lesser = sorted(item for item in standing.places.items() if item[0] > 1)
        lesser = (
            self.tr("place {place}: %n time(s)", "", n).format(place=at) for at, n in self._lesser
        )
        self.setAccessibleName(", ".join((self._name, self._wins, *lesser)))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(theme.em(11.5), theme.em(9))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(8), theme.em(9))

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = min(self.height() / 12.8, self.width() / 9)
        top = self.height() - unit * (5.6 + 1.5 * self._share)
        block = QRectF(unit / 4, top, self.width() - unit / 2, self.height())
        face = QPointF(block.center().x(), top - 2.05 * unit)
        lit = self.isChecked() or self.underMouse()
        wood = QLinearGradient(block.topLeft(), QPointF(block.left(), self.height()))
        wood.setStops([(0, Materials.paper if lit else Materials.wood_light), (1, Materials.wood)])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = Materials.highlight if self.hasFocus() else Materials.wood_dark
            painter.setPen(QPen(Materials.glow if self.isChecked() else edge, unit / 5))
            painter.setBrush(Materials.paper if self.isChecked() else wood)
            painter.drawRoundedRect(block, unit * 0.6, unit * 0.6)
            draw_face(painter, self.standing.person.player, face, 2.1 * unit)
            line = QRectF(unit / 2, top + 0.3 * unit, self.width() - unit, 1.7 * unit)
            _print(painter, line, self._name, 1.3 * unit, bold=True)
            _print(painter, line.translated(0, 1.55 * unit), self._wins, 1.15 * unit)
            self._draw_places(painter, line.translated(0, 3.35 * unit), unit)
            if self.crowned:
                painter.translate(face)
                painter.rotate(-14)
                painter.setPen(QPen(Materials.wood_dark, unit / 9, j=Qt.PenJoinStyle.RoundJoin))
                painter.setBrush(Materials.medals[0])
                painter.drawPolygon([QPointF(x, y - 1.75) * unit for x, y in _CROWN])

    def _draw_places(self, painter: QPainter, line: QRectF, unit: float) -> None:
        width = min(3.4 * unit, line.width() / max(1, len(self._lesser)))
        for index, (place, times) in enumerate(self._lesser):
            left = line.center().x() + (index - len(self._lesser) / 2) * width + 0.2 * unit
            draw_medal(painter, place, QPointF(left + 0.6 * unit, line.center().y()), 0.58 * unit)
            count = QRectF(left + 1.3 * unit, line.top(), width - 1.1 * unit, line.height())
            text = f"×{times}" if times < 100 else str(times)
            write(painter, count, text, 0.95 * unit / theme.em(), Materials.print)
