"""Names and errors in the player's language."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLocale, Qt, QTextBoundaryFinder
from PySide6.QtGui import QFont, QFontMetricsF

from ringstar.core.seats import Colour, Level, Player
from ringstar.core.text import isolated, one_line

LONGEST_NAME = 24
_ROBOTS = dict(zip(Colour, ("Rusty", "Yoyo", "Gizmo", "Bolt"), strict=True))  # in any language
_GLUE = "\N{NO-BREAK SPACE}"
_LONGEST_LETTER = 16  # in code points; a family emoji with skin tones has 11

translate = QCoreApplication.translate
"""For text outside a QObject. lupdate knows it by this name; a bare `tr` would lose its context."""


def colour_name(colour: Colour) -> str:
    return {
        Colour.RED: translate("Words", "Red"),
        Colour.YELLOW: translate("Words", "Yellow"),
        Colour.GREEN: translate("Words", "Green"),
        Colour.BLUE: translate("Words", "Blue"),
    }[colour]


def level_name(level: Level | None) -> str:
    return {
        None: translate("Words", "Person"),
        Level.RANDOM: translate("Words", "Computer: random"),
        Level.EASY: translate("Words", "Computer: easy"),
        Level.MEDIUM: translate("Words", "Computer: medium"),
        Level.EXPERT: translate("Words", "Computer: expert"),
    }[level]


def player_name(player: Player) -> str:
    nameless = _ROBOTS[player.colour] if player.computer else colour_name(player.colour)
    return user_text(player.name) or nameless


def user_text(text: str, longest: int = LONGEST_NAME) -> str:
    """A name that someone typed, to be shown: on one line, of bounded length, and set apart."""
    line = one_line(text[: longest * _LONGEST_LETTER])
    return isolated(line if cut(line, longest) == line else cut(line, longest - 1) + "…")


def no_mnemonic(text: str) -> str:
    """For a button or a menu, where Qt takes "&" to mark a shortcut."""
    return text.replace("&", "&&")


def tallied(name: str, figure: object) -> str:
    """A name and its figure, which no line break may part."""
    return f"{user_text(name)} {figure}".replace(" ", _GLUE)


def wrap(text: str, font: QFont, width: float) -> str:
    """In lines of that width, broken only at spaces. A word that is too wide is shortened.

    Qt would also break a name at its hyphen, or between any two Chinese letters.
    """
    metrics, lines = QFontMetricsF(font), []
    for given in text.split("\n"):
        first, *words = given.split(" ")
        lines.append(first)
        for word in words:
            if metrics.horizontalAdvance(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return "\n".join(_shortened(line, metrics, width + 1) for line in lines)


def _shortened(line: str, metrics: QFontMetricsF, width: float) -> str:
    name, glue, figure = line.rpartition(_GLUE) if _GLUE in line else (line, "", "")
    room = width - metrics.horizontalAdvance(glue + figure)
    return metrics.elidedText(name, Qt.TextElideMode.ElideRight, room) + glue + figure


def cut(text: str, letters: int) -> str:
    """The first letters as a reader counts them, so that no accent, joiner or emoji is split."""
    if len(text) <= letters:
        return text
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, text)
    end = 0
    for _ in range(letters):
        if (end := finder.toNextBoundary()) < 0:
            return text
    # Qt counts in UTF-16 units.
    return text.encode("utf-16-le", "replace")[: 2 * end].decode("utf-16-le")


def file_stem(name: str) -> str:
    """The name, less what some system forbids in a file's."""
    return re.sub(r'[<>:"/\\|?*\u2066-\u2069]', "_", one_line(name).strip("\u2068\u2069"))


def listed(names: Iterable[str]) -> str:
    """Such as "Ida, Bo and Liv"."""
    locale = QLocale()
    if locale.language() is QLocale.Language.C:  # which has no word for "and"
        locale = QLocale(QLocale.Language.English, QLocale.Country.UnitedKingdom)
    return locale.createSeparatedList(list(names))


def number(value: float, decimals: int = 0) -> str:
    """With the language's decimal mark, and never as minus zero."""
    return QLocale().toString(round(value, decimals) + 0.0, "f", decimals)


def sentence(clause: str) -> str:
    """An error's clause, to stand by itself."""
    return clause[:1].upper() + clause[1:] + "."
