"""The middle of a game's page: the board, and what lies over it so that nothing has to move."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QPen, QRegion, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from ringstar.views.common import theme
from ringstar.views.common.forms import Form
from ringstar.views.common.icons import icon
from ringstar.views.common.page.column import Column
from ringstar.views.common.page.facing import centre
from ringstar.views.common.page.narrator import Cheer
from ringstar.views.common.page.result_panel import ResultPanel
from ringstar.views.common.page.turned import TapGlass, Turned
from ringstar.views.common.page.victory import Bunting, Ribbon
from ringstar.views.common.speech import pass_focus
from ringstar.views.common.theme import Materials
from ringstar.views.common.wrapped import Paragraph, WrappedLabel

_CHEER_MS = 3500
_SIGN_SHARE = 0.18


class Message(QFrame):
    """A few sentences at the top of the board, with Try again if they tell of a failure."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        form = Form(self, "page_message", WrappedLabel)
        self.text = form.child(WrappedLabel, "text")
        self._column = Column(self)
        self._column.snug = True
        self._column.hold(self.text)
        form.child(QBoxLayout, "row").insertWidget(0, self._column, 1)
        self._again = form.child(QAbstractButton, "again")
        self._again.clicked.connect(self._on_again)
        self.retry: Callable[[], object] | None = None
        close = form.child(QAbstractButton, "dismiss")
        close.setIcon(icon("close"))
        close.clicked.connect(self.dismiss)

    def tell(self, text: str, retry: Callable[[], object] | None = None) -> None:
        self.text.setText(text)
        self._column.updateGeometry()
        self.retry = retry
        self._again.setVisible(retry is not None)
        self.show()

    @Slot()
    def dismiss(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()) and (stage := self.parentWidget()):
            stage.setFocus()
        self.retry = None
        self.hide()

    @Slot()
    def _on_again(self) -> None:
        retry = self.retry
        self.dismiss()
        if retry:
            retry()


class CheerCard(QFrame):
    """One player's ribbon, for a few seconds. Clicks go through it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self.setProperty("role", "card")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.headline, self.ribbon = WrappedLabel(self), Ribbon(self)
        self.headline.setProperty("role", "title")
        self.headline.setAlignment(Qt.AlignmentFlag.AlignCenter)
        rows = QVBoxLayout(self)
        rows.addWidget(self.ribbon)
        rows.addWidget(self.headline)
        self._over = QTimer(self, singleShot=True, interval=_CHEER_MS)
        self._over.timeout.connect(self.hide)

    def cheer(self, cheer: Cheer) -> None:
        self.headline.setText(cheer.headline)
        self.ribbon.show_colours([cheer.colour])
        self.ribbon.setFixedHeight(theme.em(5))
        self.setFixedWidth(theme.em(19))
        self.setFixedHeight(self.heightForWidth(self.width()))
        self.show()
        self._over.start()


class PauseSign(QAbstractButton):
    """A disc on the board, where there is nothing to choose or to read."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self.setText(self.tr("Paused"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the Play on button serves the keyboard
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # Opaque within its mask, so that no frame of the board has to be blended with it.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMask(QRegion(self.rect(), QRegion.RegionType.Ellipse))

    def paintEvent(self, event: QPaintEvent) -> None:
        side, font = self.width(), theme.font(bold=True)
        font.setPixelSize(max(1, side // 6))
        word = Paragraph(self.text(), font, 0.76 * side, Qt.AlignmentFlag.AlignHCenter)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Materials.print)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(Materials.glow, side / 30))
            painter.drawEllipse(QRectF(self.rect()).center(), 0.46 * side, 0.46 * side)
            for left in (0.37, 0.54):
                bar = QRectF(left * side, 0.2 * side, 0.09 * side, 0.3 * side)
                painter.fillRect(bar, Materials.glow)
            word.draw(painter, QPointF(0.12 * side, 0.55 * side))


class Stage(QWidget):
    """The board, and all that may lie over it. It takes the spare room."""

    def __init__(self, parent: QWidget, *, free_middle: bool) -> None:
        super().__init__(parent)
        self._free_middle = free_middle
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.pause_sign, self.bunting = PauseSign(self), Bunting(self)
        self.cheer, self.result = CheerCard(self), ResultPanel(self)
        self.turned_cheer, self.turned_result = Turned(self.cheer), Turned(self.result)
        self._glass = TapGlass(self.turned_result)
        self.message = Message(self)
        self.board: QWidget | None = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.addWidget(self.cheer, 0, 0, Qt.AlignmentFlag.AlignCenter)
        at_top = QVBoxLayout()
        at_top.addWidget(self.message)
        at_top.addStretch(1)
        self._grid.addLayout(at_top, 0, 0)

    def set_board(self, board: QWidget) -> None:
        self.board = board
        self._grid.addWidget(board, 0, 0)
        board.lower()

    @Slot(bool)
    def show_result(self, shown: bool) -> None:
        self.bunting.show_colours(self.result.winners)
        self.bunting.setVisible(shown)
        self.result.setVisible(shown)
        self.place_overlays()

    def face_result(self, turns: int) -> None:
        self.turned_result.face(turns)
        self.place_overlays()

    def place_overlays(self) -> None:
        self.bunting.setGeometry(self.rect())
        side = round(_SIGN_SHARE * min(self.width(), self.height()))
        centre(self.pause_sign, QSize(side, side), self.rect())
        if not self._free_middle:
            self.pause_sign.move(theme.em(), self.height() - side - theme.em())
        if not self.result.isHidden():
            room = self.size() - QSize(theme.em(), theme.em())
            if self.turned_result.turns % 2:
                room = room.boundedTo(room.transposed())
            centre(self.result, self.result.size_within(room), self.rect())
        self._glass.cover()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self.place_overlays()
        return super().event(event)

    def hasHeightForWidth(self) -> bool:
        return False  # a message must not push the page about

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Not by a focus proxy, with which Tab would pass over all that comes before the board.
        if self.board:
            pass_focus(self.board)
