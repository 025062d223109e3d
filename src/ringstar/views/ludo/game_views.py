"""Ludo, as the window sees it."""

from ringstar.models.ludo.model import LudoModel
from ringstar.views.common.game_views import GameViews
from ringstar.views.common.review.reviewer import Reviewer
from ringstar.views.ludo.cues import LudoCues
from ringstar.views.ludo.options import LudoOptions
from ringstar.views.ludo.page import LudoPage
from ringstar.views.ludo.picture import draw
from ringstar.views.ludo.rules import rule_sections


def _reviewer(page: LudoPage) -> Reviewer:
    from ringstar.views.ludo.review import LudoReviewer  # loads NumPy

    return LudoReviewer(page)


VIEWS = GameViews(
    model=LudoModel,
    page=LudoPage,
    options=lambda settings: LudoOptions(),
    rules=rule_sections,
    draw=draw,
    reviewer=_reviewer,
    cues=LudoCues,
)
