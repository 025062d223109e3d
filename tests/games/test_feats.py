"""What a result keeps of a game, besides its places."""

import pytest

from ringstar.core.seats import Colour
from ringstar.games.saturn.events import Held
from tests.support import played_out, record

RED, _, GREEN, _ = Colour


def feats(played):
    return played.game.feats(played.history.state, played.history.in_force)


@pytest.mark.parametrize(
    ("kind", "keys", "words"),
    [
        ("ludo", {}, ()),
        ("ludo", {"rules": {"play_for_places": True}}, ()),
        ("ludo", {"rules": {"teams": True}}, ("teams",)),
        ("ludo", {"rules": {"captures": "forced", "teams": True}}, ("battle", "teams")),
        ("ludo", {"rules": {"counters": 3}}, ("house",)),
        ("saturn", {}, ()),
        ("saturn", {"match": {}, "rules": {"balls_per_size": 3}}, ("match", "long")),
    ],
)
def test_the_kind_of_game(kind, keys, words):
    assert record(kind, tuple(Colour), **keys).game.variant == words


def test_a_capture_counts_for_its_maker_and_for_a_winner_who_suffered_it():
    start = {"turn": "red", "counters": {"red": [0, 0, 0, 28], "green": [3, 57, 57, 57]}}
    begun = record("ludo", start=start, seed=1, actions=["throw 1", "move 28"])
    assert feats(begun) == {RED: {"captures": 1}, GREEN: {}}
    ended = played_out(begun)
    assert ended.game.winners(ended.history.state) == (GREEN,)
    assert feats(ended)[GREEN]["comeback"] >= 1
    assert "quick_win" not in feats(ended)[GREEN]


def test_a_quick_win_is_the_winners_own_throws_over_the_whole_way():
    played = played_out(record("ludo", seed=3))
    history = played.history
    (winner,) = played.game.winners(history.state)
    before = map(history.state_at, range(history.position))
    throws = sum(state.turn is winner and state.awaiting == "throw" for state in before)
    assert {c: f["quick_win"] for c, f in feats(played).items() if "quick_win" in f} == {
        winner: throws
    }
    short = played_out(record("ludo", seed=3, rules={"counters": 2}))
    assert not any("quick_win" in each for each in feats(short).values())


def test_saturn_keeps_the_best_score_of_a_match_and_the_least_clearance():
    played = played_out(record("saturn", match={"earlier": [{"red": 0, "green": 18}]}))
    events = (event for step in played.history.steps for event in step.events)
    least = min(e.clearance_mm for e in events if isinstance(e, Held) and e.colour is RED)
    found = feats(played)
    assert found[RED]["score"] == played.game.scores(played.history.state)[RED]
    assert found[GREEN]["score"] == 18
    assert found[RED]["close_shave"] / 10 == max(0.1, round(least, 1))  # as the ending says it
