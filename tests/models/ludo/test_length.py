import pytest

from ringstar.core.seats import Colour, Level, Player
from ringstar.games.ludo.house_rules import PRESETS, HouseRules
from ringstar.models import lengths
from ringstar.models.ludo.setup import LudoLengths, measure

TWO = Player(Colour.RED), Player(Colour.GREEN)


@pytest.mark.slow
def test_the_shipped_lengths_are_those_of_todays_rules_and_pace():
    shipped = lengths.shipped("ludo", "quick", 2)
    assert measure(PRESETS["quick"], 2, 100) == pytest.approx(shipped, rel=0.05)


def test_own_rules_are_measured_and_computers_shorten_a_game(qapp, inline_workers):
    known = LudoLengths()
    standard = known.minutes(HouseRules(), TWO)
    assert known.minutes(HouseRules(counters=1), TWO) < standard / 2
    assert known.minutes(HouseRules(), (TWO[0], Player(Colour.GREEN, "", Level.EASY))) < standard
