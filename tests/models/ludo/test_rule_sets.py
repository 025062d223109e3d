import json
from dataclasses import replace

import pytest

from ringstar.games.ludo.house_rules import PRESETS, Blocks, HouseRules
from ringstar.models.ludo.rule_sets import RuleSets, Source
from ringstar.models.settings import RULE_SETS, Settings

WALLS = HouseRules(blocks=Blocks.WALL)
BONUS = HouseRules(bonus_throw=True)


@pytest.fixture
def opened(qapp, tmp_path):
    """The sets as another start, or another copy, of the app finds them."""
    return lambda: RuleSets(Settings(tmp_path / "settings.json"))


def kept(sets):
    return {each.name: each.rules for each in sets.offered if each.source is Source.FAMILY}


def preset(sets, key):
    return next(each for each in sets.offered if each.name == key)


def test_our_own_outlasts_a_quick_game(opened):
    sets = opened()
    sets.restore(WALLS)  # as the first release remembered them
    sets.choose(preset(sets, "quick"))
    played = sets.use()
    sets = opened()
    sets.restore(played)
    assert sets.chosen.name == "quick"
    assert kept(sets) == {"": WALLS}


def test_neither_a_preset_nor_an_old_game_replaces_our_own(opened):
    sets = opened()
    sets.keep("", WALLS)
    assert not sets.replaced_by("", PRESETS["battle"])
    sets.keep(" ", PRESETS["battle"])
    assert sets.chosen.name == "battle"
    sets.restore(BONUS)
    assert sets.use() == BONUS
    assert kept(opened()) == {"": WALLS}


def test_teams_go_with_any_set_and_come_back_with_it(opened):
    sets = opened()
    sets.set_teams(True)
    sets.choose(preset(sets, "quick"))
    played = sets.use()
    assert played == replace(PRESETS["quick"], teams=True)
    sets = opened()
    sets.restore(played)
    assert (sets.chosen.name, sets.in_force, kept(sets)) == ("quick", played, {})


def test_a_kept_set_with_teams_switches_them_on(opened, tmp_path):
    Settings(tmp_path / "settings.json").set(
        RULE_SETS, [{"name": "Pairs", "rules": {"teams": True}}]
    )
    sets = opened()
    sets.choose(preset(sets, "Pairs"))
    assert sets.in_force.teams


def test_a_name_in_other_letter_case_is_the_same_set(opened):
    sets = opened()
    sets.keep("Gran", WALLS)
    assert sets.replaced_by(" gran", BONUS).rules == WALLS
    sets.keep(" GRAN", BONUS)
    assert kept(opened()) == {"GRAN": BONUS}


@pytest.mark.parametrize("name", ["", "  ", "summer"])
def test_renaming_never_replaces_another_set(opened, name):
    sets = opened()
    sets.keep("Summer", BONUS)
    sets.keep("Gran", WALLS)
    assert not sets.rename(name)
    assert kept(opened()) == {"Gran": WALLS, "Summer": BONUS}


def test_only_named_sets_are_removed(opened):
    sets = opened()
    sets.keep("", BONUS)
    sets.remove()
    sets.keep("Gran", WALLS)
    sets.remove()
    assert kept(opened()) == {"": BONUS}
    assert sets.use() == HouseRules()


def test_two_copies_keep_each_others_sets(opened):
    one, other = opened(), opened()
    one.keep("Gran", WALLS)
    other.keep("Summer", BONUS)
    assert one.rename("Granny")
    assert kept(opened()) == {"Granny": WALLS, "Summer": BONUS}


def test_a_set_that_cannot_be_read_is_left_as_it_is(opened, tmp_path):
    path = tmp_path / "settings.json"
    odd = [7, {"name": "Later", "rules": {"ladders": True}}]
    Settings(path).set(RULE_SETS, odd)
    sets = opened()
    sets.keep("Gran", WALLS)
    assert kept(sets) == {"Gran": WALLS}
    assert json.loads(path.read_text())[RULE_SETS.name][:2] == odd
