"""Saturn, as the window sees it."""

from importlib import import_module

from PySide6.QtWidgets import QDialog, QWidget

from ringstar.models.saturn.lesson import Lesson, LessonOffer
from ringstar.models.saturn.model import SaturnModel
from ringstar.models.saturn.my_rigs import MyRigs
from ringstar.models.saturn.setup import SaturnSetup
from ringstar.models.settings import Settings
from ringstar.views.common.game_views import GameViews
from ringstar.views.common.page.game_page import GamePage
from ringstar.views.saturn import picture, rules
from ringstar.views.saturn.cues import SaturnCues
from ringstar.views.saturn.options import SaturnOptions
from ringstar.views.saturn.review import SaturnReviewer


def _preload() -> None:
    # The options, the rules and an export can do without the page.
    import_module("ringstar.views.saturn.page")


def _page(model: SaturnModel, settings: Settings) -> GamePage:
    from ringstar.views.saturn.page import SaturnPage

    return SaturnPage(model, LessonOffer(model, settings), MyRigs(parent=model))


def _lesson(settings: Settings, parent: QWidget) -> QDialog:
    from ringstar.views.saturn.lesson_dialog import LessonDialog

    return LessonDialog(Lesson(settings), parent)


VIEWS = GameViews(
    model=SaturnModel,
    page=_page,
    options=lambda settings: SaturnOptions(SaturnSetup(MyRigs())),
    rules=rules.sections,
    draw=picture.draw,
    reviewer=SaturnReviewer,
    cues=SaturnCues,
    lesson=_lesson,
    preload=_preload,
)
