"""The games that the window offers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from ringstar import assets
from ringstar.core.record import AnyRecord
from ringstar.views.common import theme
from ringstar.views.common.wording import translate

if TYPE_CHECKING:
    from ringstar.views.common.game_views import GameViews


@dataclass(frozen=True)
class Listing:
    """How the window offers a game. Its texts are functions, since the language can change."""

    title: Callable[[], str]
    tagline: Callable[[], str]
    picture: Path
    """Twice as wide as high, with the game in the middle."""
    views: str
    """Its `GameViews` as "module:NAME", imported only once the game is chosen."""
    lesson: Callable[[], str] | None = None
    """The Help menu's text for `GameViews.lesson`, if the game has one."""


LISTINGS = {
    "saturn": Listing(
        title=lambda: translate("Catalogue", "Saturn"),
        tagline=lambda: translate(
            "Catalogue", "Load three swinging rings with wooden balls, without tipping one."
        ),
        picture=assets.resource("pictures", "saturn.jpg"),
        views="ringstar.views.saturn.game_views:VIEWS",
        lesson=lambda: translate("Catalogue", "Saturn: first &lesson"),
    ),
    "ludo": Listing(
        title=lambda: translate("Catalogue", "Ludo"),
        tagline=lambda: translate(
            "Catalogue", "Race your counters home, by way of globes and stars."
        ),
        picture=assets.resource("pictures", "ludo.jpg"),
        views="ringstar.views.ludo.game_views:VIEWS",
    ),
}
"""The one registration of a game's views, by its `Game.kind`, in the order to offer them."""


def views(kind: str) -> "GameViews":
    return cast("GameViews", resolve_name(LISTINGS[kind].views))


def title(kind: str, variant: Iterable[str] = ()) -> str:
    """Such as "Ludo · Quick · Teams", for that `Game.variant`."""
    words = {
        "danish": translate("Catalogue", "Ordinary die"),
        "battle": translate("Catalogue", "Battle"),
        "friendly": translate("Catalogue", "Friendly"),
        "quick": translate("Catalogue", "Quick"),
        "house": translate("Catalogue", "House rules"),
        "teams": translate("Catalogue", "Teams"),
        "match": translate("Catalogue", "Match"),
        "long": translate("Catalogue", "Long game"),
    }
    return " · ".join((LISTINGS[kind].title(), *(words.get(word, word) for word in variant)))


def picture(record: AnyRecord, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(theme.Materials.felt)
    with QPainter(image) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        views(record.game.kind).draw(painter, QRectF(image.rect()), record)
    return image
