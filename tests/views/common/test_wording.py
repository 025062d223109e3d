"""Names stay whole, and keep to their own place in a sentence."""

# ruff: noqa: RUF001

import pytest
from PySide6.QtGui import QTextLayout

from ringstar.core.seats import Colour, Player
from ringstar.core.text import one_line
from ringstar.views.common import wording

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
PERSIAN = "علی\u200cرضا"


def shown(name):
    return wording.player_name(Player(Colour.RED, name))


def in_reading_order(*parts):
    """Whether Qt lays the parts out from left to right."""
    layout = QTextLayout(" ".join(parts))
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    middles = [len(" ".join(parts[: n + 1])) - (len(part) + 1) // 2 for n, part in enumerate(parts)]
    places = [line.cursorToX(middle)[0] for middle in middles]
    return places == sorted(places)


@pytest.mark.parametrize("name", ["سارة", "\u202eIda", "\u2069\u202eIda", "\u2067דוד"])
def test_no_name_reorders_the_sentence_round_it(qapp, name):
    assert not in_reading_order(name, "12", "דוד", "wins")
    assert in_reading_order(shown(name), "12", shown("דוד"), "wins")


def test_a_plain_name_is_left_alone():
    assert shown(" Ida\n Marie ") == "Ida Marie"


def test_joiners_survive_cleaning():
    assert one_line(f"{FAMILY}\x1b {PERSIAN}") == f"{FAMILY} {PERSIAN}"
    assert wording.file_stem(shown(f"{PERSIAN}/{FAMILY}")) == f"{PERSIAN}_{FAMILY}"


@pytest.mark.parametrize("letter", [FAMILY, "e\u0301", "🇩🇰", "a"])
def test_a_long_name_is_shortened_by_whole_letters(qapp, letter):
    assert shown(letter * 24) == letter * 24
    assert shown(letter * 25) == letter * 23 + "…"
