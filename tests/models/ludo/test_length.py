import pytest

from ringstar.core.seats import Colour, Level, Player
from ringstar.games.ludo.house_rules import PRESETS, HouseRules
from ringstar.models import lengths
from ringstar.models.ludo.rule_sets import RuleSet, Source
from ringstar.models.ludo.setup import LudoSetup, measure
from ringstar.models.settings import Settings

TWO = Player(Colour.RED), Player(Colour.GREEN)


@pytest.mark.slow
def test_the_shipped_lengths_are_those_of_todays_rules_and_pace():
    shipped = lengths.shipped("ludo", "quick", 2)
    assert measure(PRESETS["quick"], 2, 100) == pytest.approx(shipped, rel=0.05)


def test_own_rules_are_measured_and_computers_shorten_a_game(qapp, inline_workers):
    setup = LudoSetup(Settings())
    standard, short = (RuleSet(Source.FAMILY, "", HouseRules(counters=n)) for n in (4, 1))
    setup.set_players(TWO)
    between_people = setup.length(standard)
    assert setup.length(short) < between_people / 2
    setup.set_players((TWO[0], Player(Colour.GREEN, "", Level.EASY)))
    assert setup.length(standard) < between_people
