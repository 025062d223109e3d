"""Ludo, as the window sees it."""

from ringstar.models.ludo import LudoModel
from ringstar.views.kit import GameKit
from ringstar.views.ludo.cues import LudoCues
from ringstar.views.ludo.options import LudoOptions
from ringstar.views.ludo.page import LudoPage
from ringstar.views.ludo.picture import draw
from ringstar.views.ludo.rules import rule_sections
from ringstar.views.review.reviewer import Reviewer


def _reviewer(page: LudoPage) -> Reviewer:
    from ringstar.views.ludo.review import LudoReviewer  # loads NumPy

    return LudoReviewer(page)


KIT = GameKit(
    model=LudoModel,
    page=LudoPage,
    options=LudoOptions,
    rules=rule_sections,
    draw=draw,
    reviewer=_reviewer,
    cues=LudoCues,
)
