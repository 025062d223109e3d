"""An autosave in words, for the lists of games."""

from PySide6.QtCore import QDate, QDateTime, QLocale

from ringstar.models.shelf import ShelvedGame
from ringstar.models.summary import Phase
from ringstar.views.common import wording
from ringstar.views.common.wording import translate
from ringstar.views.shell import catalogue


def describe(game: ShelvedGame) -> str:
    """Such as "Ludo: Ida and Bo · 14:05"."""
    return f"{who(game)}  ·  {when(game)}"


def who(game: ShelvedGame) -> str:
    return f"{catalogue.title(game.kind)}: {wording.listed(map(wording.player_name, game.players))}"


def when(game: ShelvedGame) -> str:
    """The time if it was played today, and otherwise the date."""
    played = QDateTime.fromSecsSinceEpoch(int(game.played_at))
    moment = played.time() if played.date() == QDate.currentDate() else played.date()
    return QLocale().toString(moment, QLocale.FormatType.ShortFormat)


def how_far(game: ShelvedGame) -> str:
    if game.summary is None:
        return ""
    if game.summary.stage is Phase.BETWEEN_GAMES:
        return translate("ShelvedText", "Next game of the match")
    if not (percent := min(99, round(game.summary.progress * 100))):
        return translate("ShelvedText", "Just begun")
    return translate("ShelvedText", "{percent}% played").format(percent=percent)
