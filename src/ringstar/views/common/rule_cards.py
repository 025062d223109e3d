"""A game's rule sets as cards to choose among, each with how long it takes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, QSignalBlocker, QSize, Qt, Signal, Slot
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QSizePolicy, QWidget

from ringstar.views.common import theme, wording
from ringstar.views.common.speech import sentences
from ringstar.views.common.wrapped import Paragraph

_MOST_ABREAST = 7
_TITLE_SIZES = (1.15, 1.0, 0.85)  # the first that fits on one line is used


class RuleOffer(NamedTuple):
    """What one card says."""

    title: str
    minutes: int | None
    summary: str


class RuleCard(QRadioButton):
    """A radio button that looks like a card."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title = self.length = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_offer(self, offer: RuleOffer) -> None:
        self.title, length = offer.title, self.tr("about {minutes} min")
        self.length = length.format(minutes=offer.minutes) if offer.minutes else ""
        self.setText(wording.no_mnemonic(offer.title))
        self.setAccessibleDescription(sentences(self.length, offer.summary))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(4), theme.em(3.5))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, chosen = theme.current(), self.isChecked()
        inset, centred = theme.em(0.3), Qt.AlignmentFlag.AlignHCenter
        room = self.width() - 2 * inset
        for size in _TITLE_SIZES:
            title = Paragraph(self.title, theme.font(size, bold=True), room, centred)
            if title.lines == 1:
                break
        length = Paragraph(self.length or " ", theme.font(0.85), room, centred)
        top = max(0.0, (self.height() - title.height - length.height) / 2)
        fill = theme.mix(colours.panel, colours.accent, 0.1 * self.underMouse())
        edge = colours.text if self.hasFocus() else colours.accent if chosen else colours.line
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(edge, 2))
            painter.setBrush(colours.accent if chosen else fill)
            frame = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            painter.drawRoundedRect(frame, theme.em(0.7), theme.em(0.7))
            painter.setPen(colours.on_accent if chosen else colours.text)
            title.draw(painter, QPointF(inset, top))
            painter.setPen(colours.on_accent if chosen else colours.muted)
            length.draw(painter, QPointF(inset, top + title.height))


class RuleCards(QWidget):
    """Rows of cards, of which one is chosen."""

    chosen = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(theme.em(0.4))
        self._group = QButtonGroup(self)
        self._group.idToggled.connect(self._on_toggled)
        self.cards = [RuleCard(self)]  # made now, to hold their place in the order of Tab

    def show_offers(self, offers: Sequence[RuleOffer], chosen: int) -> None:
        while len(self.cards) > len(offers):
            card = self.cards.pop()
            card.hide()
            self._group.removeButton(card)
            card.deleteLater()
        while len(self.cards) < len(offers):
            self.cards.append(RuleCard(self))
            self.setTabOrder(*self.cards[-2:])
        abreast = math.ceil(len(offers) / math.ceil(len(offers) / _MOST_ABREAST))
        for column in range(_MOST_ABREAST):
            self._grid.setColumnStretch(column, column < abreast)
        for index, (card, offer) in enumerate(zip(self.cards, offers, strict=True)):
            card.show_offer(offer)
            if self._group.id(card) != index:
                self._group.addButton(card, index)
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(index, abreast))
        with QSignalBlocker(self):
            self.cards[chosen].setChecked(True)

    @Slot(int, bool)
    def _on_toggled(self, index: int, checked: bool) -> None:
        if checked:
            self.chosen.emit(index)
