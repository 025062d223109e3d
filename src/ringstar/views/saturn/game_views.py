"""Saturn, as the window sees it."""

from importlib import import_module

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QDialog, QWidget

from ringstar.core.game import Event
from ringstar.games.saturn import events
from ringstar.models.saturn.lesson import Lesson, LessonOffer
from ringstar.models.saturn.model import SaturnModel
from ringstar.models.saturn.my_rigs import MyRigs
from ringstar.models.saturn.setup import SaturnSetup
from ringstar.models.settings import Settings
from ringstar.views.common.game_views import GameViews
from ringstar.views.common.page.game_page import GamePage
from ringstar.views.common.sound import Sound, SoundCues
from ringstar.views.saturn import picture, rules
from ringstar.views.saturn.options import SaturnOptions
from ringstar.views.saturn.review import SaturnReviewer


class SaturnCues(SoundCues):
    """A click for a ball set down or a ring levelled, and a knock when a ring meets the table."""

    def __init__(self, model: SaturnModel) -> None:
        super().__init__(model)
        model.event_shown.connect(self._on_shown)
        model.ring_touched.connect(self._on_touched)
        model.leveller.snapped.connect(self._on_snapped)

    @Slot(Event)
    def _on_shown(self, event: Event) -> None:
        if isinstance(event, events.Placed | events.Returned):
            self.sounded.emit(Sound.CLICK)

    @Slot()
    def _on_touched(self) -> None:
        self.sounded.emit(Sound.TABLE)

    @Slot()
    def _on_snapped(self) -> None:
        self.sounded.emit(Sound.CLICK)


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
