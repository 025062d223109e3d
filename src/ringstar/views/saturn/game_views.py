"""Saturn, as the window sees it."""

from importlib import import_module

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAction, QFontMetricsF, QPainter
from PySide6.QtWidgets import QDialog, QWidget

from ringstar.core.record import AnyRecord
from ringstar.core.seats import Player
from ringstar.games.saturn.game import Saturn
from ringstar.models.saturn.lesson import Lesson
from ringstar.models.saturn.model import SaturnModel
from ringstar.models.saturn.my_rigs import MyRigs
from ringstar.models.saturn.setup import SaturnSetup
from ringstar.models.settings import LEVELLING, Settings
from ringstar.views.common import theme, wording
from ringstar.views.common.game_views import GameViews
from ringstar.views.common.page.game_page import GamePage
from ringstar.views.common.shapes import draw_badge
from ringstar.views.common.theme import Materials
from ringstar.views.saturn import rules
from ringstar.views.saturn.cues import SaturnCues
from ringstar.views.saturn.options import SaturnOptions
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.render.scene import draw_scene
from ringstar.views.saturn.render.sightlines import clear_elevation
from ringstar.views.saturn.review import SaturnReviewer

_SMALLEST_TEXT_PX = 9


def draw(painter: QPainter, area: QRectF, record: AnyRecord) -> None:
    """The rings at rest, with each player's score in a corner."""
    game, state = record.game, record.history.state
    assert isinstance(game, Saturn)
    pose = game.rest_pose(state).above_table()
    camera = Camera(elevation_deg=clear_elevation(pose, state.placed, Camera()))
    draw_scene(painter, area, pose, state.placed, camera)
    unit = min(area.width(), area.height()) / 36
    if unit >= _SMALLEST_TEXT_PX:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for player in record.players:
            _draw_score(painter, area, unit, player, game.scores(state)[player.colour])
        painter.restore()


def _draw_score(painter: QPainter, area: QRectF, unit: float, player: Player, score: int) -> None:
    font = theme.font(bold=True)
    font.setPixelSize(round(unit))
    metrics = QFontMetricsF(font)
    name = metrics.elidedText(wording.player_name(player), Qt.TextElideMode.ElideRight, 8 * unit)
    text = f"{name}  {score}"
    plate = QRectF(0, 0, metrics.horizontalAdvance(text) + 3.2 * unit, 2.2 * unit)
    inner = area.adjusted(unit, unit, -unit, -unit)
    seat = player.colour.seat  # clockwise from the top left
    plate.moveLeft(inner.left() if seat in (0, 3) else inner.right() - plate.width())
    plate.moveTop(inner.top() if seat < 2 else inner.bottom() - plate.height())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(Materials.paper)
    painter.drawRoundedRect(plate, 1.1 * unit, 1.1 * unit)
    draw_badge(painter, player.colour, plate.topLeft() + QPointF(1.1, 1.1) * unit, 0.85 * unit)
    painter.setPen(Materials.print)
    painter.setFont(font)
    painter.drawText(plate.adjusted(2.3 * unit, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)


def _preload() -> None:
    # The options, the rules and an export can do without the page.
    import_module("ringstar.views.saturn.page")
    import_module("ringstar.views.saturn.gauge.dial")


def _page(model: SaturnModel, settings: Settings) -> GamePage:
    from ringstar.views.saturn.page import SaturnPage

    model.likes_levelling = lambda: settings.get(LEVELLING)
    return SaturnPage(model, settings)


def _lesson(settings: Settings, onward: QAction, parent: QWidget) -> QDialog:
    from ringstar.views.saturn.lesson_dialog import LessonDialog

    dialog = LessonDialog(Lesson(settings), parent)
    dialog.puzzles_requested.connect(onward.trigger)
    return dialog


VIEWS = GameViews(
    model=SaturnModel,
    page=_page,
    options=lambda settings: SaturnOptions(SaturnSetup(MyRigs(), settings)),
    rules=rules.sections,
    draw=draw,
    reviewer=SaturnReviewer,
    cues=SaturnCues,
    lesson=_lesson,
    preload=_preload,
)
