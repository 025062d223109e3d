from collections import Counter
from dataclasses import replace

import pytest

from ringstar.core.seats import Colour, Level, Player
from ringstar.games.ludo.house_rules import HouseRules
from ringstar.models.ludo.highlights import Feat, Highlight, highlights
from tests.ludo_positions import position
from tests.support import played_out, record

RED, YELLOW, GREEN, BLUE = Colour
ONE, TWO = HouseRules(counters=1), HouseRules(counters=2)


def played(record, script):
    history = record.history
    for action in script.split(", "):
        history = history.after(record.game.read_action(action.split()))
    return replace(record, history=history)


def test_a_game_in_play_has_none():
    assert highlights(position(red=(3,), blue=(3,))) == ()


def test_a_comeback_and_a_near_miss():
    leaps = ", ".join(f"throw globe, move {square}" for square in (9, 14, 22, 27, 35, 40))
    record = played(position(rules=ONE, red=(9,), blue=(56,)), f"{leaps}, throw star, move 48")
    assert highlights(record) == (
        Highlight(Feat.COMEBACK, RED, 56 - 9),
        Highlight(Feat.NEAR_MISS, BLUE, 1),
    )


def test_a_capture_near_the_goal():
    script = "throw 2, move 34, throw 1, move 15, throw 1, move 36, throw 1, move 16"
    script += ", throw 1, move 37, throw 1, move 17, throw star, move 44"
    record = played(position(rules=TWO, red=(57, 34), blue=(49, 15)), script)
    assert highlights(record) == (Highlight(Feat.LATE_CAPTURE, RED, 8, BLUE),)


def test_among_the_losers_a_person_comes_before_a_computer():
    record = played(position(rules=ONE, red=(56,), green=(56,), blue=(56,)), "throw 1, move 56")
    players = (Player(RED), Player(GREEN, computer=Level.EASY), Player(BLUE))
    assert highlights(replace(record, players=players)) == (Highlight(Feat.NEAR_MISS, BLUE, 1),)


def test_the_nearest_miss_is_the_one_told():
    record = played(position(rules=ONE, red=(56,), green=(53,), blue=(56,)), "throw 1, move 56")
    assert highlights(record) == (Highlight(Feat.NEAR_MISS, BLUE, 1),)


@pytest.mark.slow
@pytest.mark.parametrize("colours", [(RED, GREEN), tuple(Colour)])
def test_no_highlight_is_common_and_most_games_have_none(colours):
    games = [played_out(record("ludo", colours, seed), seed) for seed in range(30)]
    found = [{each.feat for each in highlights(game)} for game in games]
    assert 0 < sum(map(bool, found)) < len(games) / 2
    assert max(Counter(feat for feats in found for feat in feats).values()) <= len(games) / 4
