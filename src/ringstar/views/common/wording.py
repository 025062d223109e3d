"""Names and errors in the player's language."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLocale

from ringstar.core.errors import InputError
from ringstar.core.seats import Colour, Level, Player

LONGEST_NAME = 24


def colour_name(colour: Colour) -> str:
    return {
        Colour.RED: QCoreApplication.translate("Words", "Red"),
        Colour.YELLOW: QCoreApplication.translate("Words", "Yellow"),
        Colour.GREEN: QCoreApplication.translate("Words", "Green"),
        Colour.BLUE: QCoreApplication.translate("Words", "Blue"),
    }[colour]


def level_name(level: Level | None) -> str:
    return {
        None: QCoreApplication.translate("Words", "Person"),
        Level.RANDOM: QCoreApplication.translate("Words", "Computer: random"),
        Level.EASY: QCoreApplication.translate("Words", "Computer: easy"),
        Level.MEDIUM: QCoreApplication.translate("Words", "Computer: medium"),
        Level.EXPERT: QCoreApplication.translate("Words", "Computer: expert"),
    }[level]


def player_name(player: Player) -> str:
    """On one line and of bounded length, whatever a file calls the player."""
    name = " ".join(player.name.split())
    if len(name) > LONGEST_NAME:
        name = name[: LONGEST_NAME - 1] + "…"
    return name or colour_name(player.colour)


def listed(names: Iterable[str]) -> str:
    """Such as "Ida, Bo and Liv"."""
    locale = QLocale()
    if locale.language() is QLocale.Language.C:  # which has no word for "and"
        locale = QLocale(QLocale.Language.English, QLocale.Country.UnitedKingdom)
    return locale.createSeparatedList(list(names))


def number(value: float, decimals: int = 0) -> str:
    """With the language's decimal mark, and never as minus zero."""
    return QLocale().toString(round(value, decimals) + 0.0, "f", decimals)


def error_text(error: InputError) -> str:
    return error.words(lambda template: QCoreApplication.translate("InputError", template))


def sentence(clause: str) -> str:
    """An error's clause, to stand by itself."""
    return clause[:1].upper() + clause[1:] + "."


def signed(value: float) -> str:
    """Rounded, as +3, −3 or 0."""
    return f"{round(value):+d}".replace("-", "−") if round(value) else "0"
