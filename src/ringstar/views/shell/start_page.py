"""The first page: choose a game, or continue one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Thread

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import (
    QFontMetricsF,
    QImage,
    QImageReader,
    QKeyEvent,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from ringstar.models.shelf import ShelvedGame
from ringstar.views.common import theme
from ringstar.views.common.forms import Form, set_role
from ringstar.views.common.icons import app_icon, icon
from ringstar.views.shell import catalogue
from ringstar.views.shell.continue_list import ContinueList
from ringstar.views.shell.menus import Menus

_Direction = QBoxLayout.Direction
_USUAL_HEIGHT = 550  # half of the picture's, to which a JPEG is quickest to decode
_BLUR_STEPS = 16  # or a fine line would run on as a streak
_MOST_SHRUNK = 1.8  # beyond which a painter's own scaling turns ragged
_read_ahead: dict[str, QImage] = {}


class StartPage(QWidget):
    """Shows a card for each game, and the unfinished games."""

    game_chosen = Signal(str)
    continue_requested = Signal(ShelvedGame)
    removal_requested = Signal(ShelvedGame)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._form = form = Form(self, "start_page", ContinueList)
        self.unfinished = form.child(ContinueList, "unfinished")
        self.cards = {kind: GameCard(kind, self) for kind in catalogue.LISTINGS}
        previous: QWidget = form.child(QPushButton, "rules")
        for kind, card in self.cards.items():
            form.child(QBoxLayout, "cards").addWidget(card)
            card.clicked.connect(lambda _, kind=kind: self.game_chosen.emit(kind))
            QWidget.setTabOrder(previous, card)
            previous = card
        self.puzzles = self._add_puzzles(self.cards["saturn"])
        for cause, request in (
            (self.unfinished.activated, self.continue_requested),
            (form.child(QPushButton, "resume").clicked, self.continue_requested),
            (form.child(QPushButton, "remove").clicked, self.removal_requested),
        ):
            cause.connect(lambda _, request=request: self._ask_for(request))

    def offer(self, menus: Menus) -> None:
        """Have the buttons do as the menus do."""
        self.puzzles.clicked.connect(menus.puzzles.trigger)
        for name, action in (
            ("open", menus.open),
            ("result", menus.results),
            ("rules", menus.rules),
            ("workshop", menus.workshop),
        ):
            self._form.child(QPushButton, name).setIcon(icon(name))
            self._form.child(QPushButton, name).clicked.connect(action.trigger)

    def show_unfinished(self, games: Sequence[ShelvedGame]) -> None:
        self.unfinished.show_games(games)
        self._form.child(QWidget, "continuePanel").setVisible(bool(games))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # it folds to whatever room the window has

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange and self.isVisible():
            self._fit()

    def _ask_for(self, request: SignalInstance) -> None:
        if game := self.unfinished.chosen:
            request.emit(game)

    def _add_puzzles(self, card: "GameCard") -> QPushButton:
        """It lies on the felt of Saturn's picture."""
        button = QPushButton(icon("puzzles"), self.tr("Puzzles"), card, autoDefault=True)
        button.setToolTip(self.tr("Saturn alone, or all on one side"))
        corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight
        QVBoxLayout(card).addWidget(button, alignment=corner)
        QWidget.setTabOrder(card, button)
        return button

    def _fit(self) -> None:
        form = self._form
        upright, low = self.height() > self.width(), self.height() < theme.em(40)
        side, gap = (theme.em(0.8), theme.em(0.6)) if low else (theme.em(2), theme.em(1.2))
        rows = form.child(QBoxLayout, "rows")
        rows.setContentsMargins(side, gap, side, gap if low else theme.em(1.6))
        rows.setSpacing(gap)
        across, down = _Direction.LeftToRight, _Direction.TopToBottom
        form.child(QBoxLayout, "cards").setDirection(down if upright else across)
        self.unfinished.rows_in_view = 2 if low else 3
        self.unfinished.fit()

        logo = theme.em(2.4 if low else 5)
        form.child(QLabel, "logo").setPixmap(app_icon().pixmap(logo, logo))
        name, tagline = form.child(QLabel, "name"), form.child(QLabel, "tagline")
        tagline.setVisible(not low)
        set_role(name, "title" if low else "hero")
        words = max(name.sizeHint().width(), 0 if low else tagline.sizeHint().width())
        buttons = form.child(QBoxLayout, "buttons").sizeHint().width()
        crowded = logo + words + buttons + 2 * side + theme.em(2) > self.width()
        name.setVisible(not (crowded and low))  # the window's title still says it
        form.child(QBoxLayout, "header").setDirection(down if crowded and not low else across)


@contextmanager
def reading_pictures() -> Iterator[None]:
    """Decode the cards' pictures on another core meanwhile. Python's collector must be off."""

    def read() -> None:
        for kind in catalogue.LISTINGS:
            _read_ahead[kind] = _read_picture(kind, _USUAL_HEIGHT)

    reader = Thread(target=read)
    reader.start()
    try:
        yield
    finally:
        reader.join()


def _read_picture(kind: str, height: int) -> QImage:
    """Scaled as it is decoded, which takes half the time."""
    reader = QImageReader(str(catalogue.LISTINGS[kind].picture))
    reader.setScaledSize(QSize(2 * height, height))
    return reader.read()


class GameCard(QAbstractButton):
    """A large button that starts a game, with the game's picture, title and tagline."""

    def __init__(self, kind: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.kind = kind
        self.setText(catalogue.title(kind))
        self.setAccessibleDescription(catalogue.LISTINGS[kind].tagline())
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._picture = QImage()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(14), theme.em(7))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        edge = theme.em(0.2)
        frame = QRectF(self.rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2)
        outline = QPainterPath()
        outline.addRoundedRect(frame, theme.em(1.1), theme.em(1.1))
        # On a low card the picture is worth more than the tagline.
        roomy = frame.height() >= theme.em(17)
        caption = frame.adjusted(0, frame.height() - theme.em(6 if roomy else 3.6), 0, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, colours.panel)
            painter.setClipPath(outline)
            self._paint_picture(painter, frame.adjusted(0, 0, 0, -caption.height()))
            painter.setClipping(False)
            caption.adjust(theme.em(1.1), 0, -theme.em(1.1), 0)
            self._paint_caption(painter, caption, tagline=roomy)
            lit = colours.accent if self.underMouse() else colours.line
            painter.strokePath(outline, QPen(colours.text if self.hasFocus() else lit, edge))

    def _paint_picture(self, painter: QPainter, area: QRectF) -> None:
        # The pictures are wide, with the game in the middle: only table is ever cropped.
        height = min(area.height(), area.width())
        pixels = round(height * self.devicePixelRatioF())
        if self.kind in _read_ahead:
            self._picture = _read_ahead.pop(self.kind)
        if not pixels <= self._picture.height() <= _MOST_SHRUNK * pixels:
            self._picture = _read_picture(self.kind, pixels)
        placed = QRectF(0, 0, 2 * height, height)
        placed.moveCenter(area.center())
        # Where the card is wider still, the picture's first and last columns are drawn out.
        margin = max(0.0, placed.left() - area.left()) + 1
        for x, column in ((area.left(), 0), (area.right() - margin, self._picture.width() - 1)):
            side = QRectF(x, area.top(), margin, area.height())
            painter.drawImage(side, self._picture, QRectF(column, 0, 1, self._picture.height()))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if area.width() < area.height():
            self._fade_out(painter, area, placed)
        painter.drawImage(placed, self._picture)

    def _fade_out(self, painter: QPainter, area: QRectF, placed: QRectF) -> None:
        """On a tall card, the picture's first and last rows run on into the dark."""
        dark, picture = theme.Materials.felt_edge, self._picture
        for row, edge, end in (
            (0, placed.top() + 1, area.top()),
            (picture.height() - 1, placed.bottom() - 1, area.bottom()),
        ):
            band = QRectF(placed.left(), edge, placed.width(), end - edge).normalized()
            line = picture.copy(0, row, picture.width(), 1)
            blurred = line.scaled(_BLUR_STEPS, 1, mode=Qt.TransformationMode.SmoothTransformation)
            painter.drawImage(band, blurred)
            fade = QLinearGradient(0, edge, 0, end)
            fade.setStops([(0, theme.faded(dark, 0)), (0.4, dark)])
            painter.fillRect(band, fade)

    def _paint_caption(self, painter: QPainter, area: QRectF, *, tagline: bool) -> None:
        colours, play = theme.current(), self.tr("Play")
        painter.setFont(theme.font(1.15, bold=True))
        width = QFontMetricsF(painter.font()).horizontalAdvance(play) + theme.em(2.6)
        words = area.adjusted(0, theme.em(0.55), -width - theme.em(0.6), 0)
        line = words.adjusted(0, theme.em(2.3), 0, 0)
        small, wrap = QFontMetricsF(theme.font(0.95)), Qt.TextFlag.TextWordWrap
        # If any game's tagline does not fit beside the button, all run on below it.
        taglines = (listing.tagline() for listing in catalogue.LISTINGS.values())
        beside = all(small.boundingRect(line, wrap, t).height() <= line.height() for t in taglines)
        pill = QRectF(area.right() - width, 0, width, theme.em(2.7 if beside and tagline else 2.1))
        pill.moveTop(
            area.center().y() - pill.height() / 2 if beside or not tagline else words.top()
        )
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.mix(colours.accent, colours.text, 0.18 * self.underMouse()))
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
        painter.setPen(colours.on_accent)
        painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, play)

        painter.setPen(colours.text)
        painter.setFont(theme.font(1.8, bold=True))
        painter.drawText(words, Qt.AlignmentFlag.AlignTop, self.text())
        if tagline:
            painter.setPen(colours.muted)
            painter.setFont(theme.font(0.95))
            line.setRight(line.right() if beside else area.right())
            painter.drawText(line, wrap, self.accessibleDescription())
