"""Ludo, as the window sees it."""

from ringstar.models.ludo import LudoModel
from ringstar.views.kit import GameKit
from ringstar.views.ludo.options import LudoOptions
from ringstar.views.ludo.page import LudoPage
from ringstar.views.ludo.picture import draw
from ringstar.views.ludo.rules import rule_sections

KIT = GameKit(model=LudoModel, page=LudoPage, options=LudoOptions, rules=rule_sections, draw=draw)
