"""Ludo, as the window sees it."""

from PySide6.QtCore import Slot

from ringstar.core.game import Event
from ringstar.games.ludo import events
from ringstar.models.ludo.coach import LudoCoach, follow_settings
from ringstar.models.ludo.model import LudoModel, ThrowGuard
from ringstar.models.ludo.setup import LudoSetup
from ringstar.models.settings import Settings
from ringstar.views.common.game_views import GameViews
from ringstar.views.common.sound import Sound, SoundCues
from ringstar.views.ludo.board_scene import draw
from ringstar.views.ludo.options import LudoOptions
from ringstar.views.ludo.page import LudoPage
from ringstar.views.ludo.review import LudoReviewer
from ringstar.views.ludo.rules import rule_sections


class LudoCues(SoundCues):
    """A rattle for a throw, a click for each square, and a thump for a capture."""

    def __init__(self, model: LudoModel) -> None:
        super().__init__(model)
        self._landings = self._landed = 0
        model.event_started.connect(self._on_started)
        model.event_progressed.connect(self._on_progressed)

    @Slot(Event)
    def _on_started(self, event: Event) -> None:
        self._landings = self._landed = 0
        match event:
            case events.Threw():
                self.sounded.emit(Sound.DIE)
            case events.Captured() | events.SentBack():
                self.sounded.emit(Sound.CAPTURE)
            case events.LastRoundCalled():
                self.sounded.emit(Sound.KNOCK)
            case events.Hopped(path=path):
                self._landings = len(path)
            case events.Travel():
                self._landings = 1

    @Slot(float)
    def _on_progressed(self, share: float) -> None:
        if (landed := int(share * self._landings)) > self._landed:
            self._landed = landed
            self.sounded.emit(Sound.CLICK)


def _page(model: LudoModel, settings: Settings) -> LudoPage:
    coach = LudoCoach(model)
    page = LudoPage(model, coach, ThrowGuard(model), settings)
    follow_settings(settings, model, coach)
    return page


VIEWS = GameViews(
    model=LudoModel,
    page=_page,
    options=lambda settings: LudoOptions(LudoSetup(settings)),
    rules=rule_sections,
    draw=draw,
    reviewer=LudoReviewer,
    cues=LudoCues,
)
