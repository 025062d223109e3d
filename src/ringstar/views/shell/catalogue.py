"""The games that the window offers. A game's views load only when it is chosen."""

from PySide6.QtCore import QCoreApplication

from ringstar.games.ludo.game import Ludo
from ringstar.games.saturn.game import Saturn
from ringstar.views.common.game_views import GameViews


def views(kind: str) -> GameViews:
    if kind == Saturn.kind:
        from ringstar.views.saturn.game_views import VIEWS
    else:
        from ringstar.views.ludo.game_views import VIEWS
    return VIEWS


def title(kind: str) -> str:
    return {
        Saturn.kind: QCoreApplication.translate("Catalogue", "Saturn"),
        Ludo.kind: QCoreApplication.translate("Catalogue", "Ludo"),
    }[kind]


def tagline(kind: str) -> str:
    return {
        Saturn.kind: QCoreApplication.translate(
            "Catalogue", "Load three swinging rings with wooden balls, without tipping one."
        ),
        Ludo.kind: QCoreApplication.translate(
            "Catalogue", "Race your counters home, by way of globes and stars."
        ),
    }[kind]
