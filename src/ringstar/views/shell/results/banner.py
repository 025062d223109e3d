"""People's wins as large figures on the table's felt."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from ringstar.models.household.tally import Standing
from ringstar.views.common import theme, wording
from ringstar.views.common.shapes import draw_badge

_COLUMN_EMS = (6, 16)  # the narrowest and the widest


class WinsBanner(QLabel):
    """A column for as many people as fit, with the lead in gold. A label, so that it is spoken."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.standings: Sequence[Standing] = ()

    def show_standings(self, standings: Sequence[Standing]) -> None:
        self.standings = standings
        self.setAccessibleName(
            ", ".join(
                f"{wording.user_text(each.person.name)}: "
                + self.tr("%n win(s)", "", each.total.wins)
                for each in standings
            )
        )
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.em(5.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        felt = QRadialGradient(area.center(), area.width() * 0.7)
        felt.setColorAt(0, theme.Materials.felt)
        felt.setColorAt(1, theme.Materials.felt_edge)
        narrowest, widest = map(theme.em, _COLUMN_EMS)
        shown = self.standings[: max(2, self.width() // narrowest)]
        width = min(widest, (area.width() - theme.em()) / max(1, len(shown)))
        most = max((each.total.wins for each in shown), default=0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(felt)
            painter.drawRoundedRect(area, theme.em(0.8), theme.em(0.8))
            for index, each in enumerate(shown):
                left = area.center().x() + (index - len(shown) / 2) * width
                _draw_column(painter, QRectF(left, 0, width, area.height()), each, most)


def _draw_column(painter: QPainter, area: QRectF, standing: Standing, most: int) -> None:
    wins, middle = standing.total.wins, Qt.AlignmentFlag.AlignCenter
    size = min(area.height() * 0.48, 1.2 * area.width() / max(2, len(str(most))))
    line = theme.em(1.8)
    top = area.center().y() - (size * 1.15 + line) / 2 - size * 0.06
    painter.setFont(theme.font(size / theme.em(), bold=True))
    painter.setPen(theme.Materials.glow if wins == most > 0 else theme.Materials.paper)
    painter.drawText(QRectF(area.left(), top, area.width(), size * 1.15), middle, str(wins))

    font, badge = theme.font(1.2 if area.width() > theme.em(9) else 1, bold=True), theme.em(1.9)
    metrics, room = QFontMetrics(font), round(area.width()) - badge - theme.em(0.5)
    name = wording.user_text(standing.person.name)
    name = metrics.elidedText(name, Qt.TextElideMode.ElideRight, room)
    left = area.center().x() - (badge + metrics.horizontalAdvance(name)) / 2
    row = QRectF(left + badge, top + size * 1.15, room, line)
    centre = QPointF(left + theme.em(0.75), row.center().y())
    draw_badge(painter, standing.person.colour, centre, theme.em(0.75))
    painter.setFont(font)
    painter.setPen(theme.Materials.paper)
    painter.drawText(row, Qt.AlignmentFlag.AlignVCenter, name)
