"""Ludo, as the window sees it."""

from ringstar.models.ludo.coach import LudoCoach
from ringstar.models.ludo.model import LudoModel
from ringstar.models.ludo.preferences import Preferences
from ringstar.models.ludo.rule_sets import RuleSets
from ringstar.models.ludo.throw_guard import ThrowGuard
from ringstar.models.settings import Settings
from ringstar.views.common.game_views import GameViews
from ringstar.views.ludo.cues import LudoCues
from ringstar.views.ludo.options import LudoOptions
from ringstar.views.ludo.page import LudoPage
from ringstar.views.ludo.picture import draw
from ringstar.views.ludo.review import LudoReviewer
from ringstar.views.ludo.rules import rule_sections


def _page(model: LudoModel, settings: Settings) -> LudoPage:
    coach = LudoCoach(model)
    page = LudoPage(model, coach, ThrowGuard(model), settings)
    Preferences(settings, model, coach).apply()
    return page


VIEWS = GameViews(
    model=LudoModel,
    page=_page,
    options=lambda settings: LudoOptions(RuleSets(settings)),
    rules=rule_sections,
    draw=draw,
    reviewer=LudoReviewer,
    cues=LudoCues,
)
