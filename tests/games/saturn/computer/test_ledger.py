"""What the search believes of each step of a game, against what the rules then do."""

import random
from collections import Counter
from dataclasses import asdict

import pytest

from ringstar.games.saturn.computer.balance import Balance
from ringstar.games.saturn.computer.ledger import Ledgers
from ringstar.games.saturn.events import Skipped
from ringstar.games.saturn.game import SaturnRules, tipped
from ringstar.games.saturn.rig import EMPTY
from ringstar.games.saturn.shipped import shipped_rigs
from tests.games.options import every_mixture, named
from tests.games.saturn.computer.tables import odd_rig, saturn, with_ball_masses


@pytest.mark.parametrize("rules", every_mixture(SaturnRules), ids=named)
def test_the_search_follows_real_games_under_every_option(rules):
    seen = Counter()
    for seed in range(12):
        rng, odd = random.Random(seed), odd_rig(seed, holes=7)
        # Trays are emptied on the first, and players are skipped on the last.
        rig = [shipped_rigs()["forgiving"], odd, odd, with_ball_masses(odd, 5, 30, 90)][seed % 4]
        game = saturn(2 + seed % 3, rig, **asdict(rules))
        seen += follow(game.begun_by(rng.choice(game.colours)), rng)
    assert min(seen["held"], seen["tipped"], seen["skipped"], seen["tray emptied"]) > 0


def follow(game, rng):
    player, state, seen = rng.choice(game.colours), game.opening(), Counter()
    ledgers, balance = Ledgers(game, player), Balance(game.rig)
    hang, course = balance.hang(EMPTY), [ledgers.at(state)]
    while state.turn is not None:
        ledger = course[-1]
        assert ledger.own_turn == (state.turn is player)
        free = (p for p, option in balance.options.items() if not hang.bits & option.blockers)
        assert {p for p in free if p[:2] in ledger.placed} == set(game.choices(state))
        step = game.apply(state, rng.choice(game.choices(state)))
        state, held = step.state, balance.after(hang, balance.options[step.action])
        assert (held is None) == tipped(step)
        # The search never tips, so it takes up the game afresh after a tip.
        if held is None:
            course = [ledgers.at(state)]
        else:
            hang, ledger = held, ledger.placed[step.action[:2]]
            while ledger.balls_left and not can_place(balance, hang, ledger):
                ledger = ledger.skipped
            assert (ledger.balls_left == 0) == (state.turn is None)
            course.append(ledger)
        seen["held" if held else "tipped"] += 1
        seen["skipped"] += any(isinstance(event, Skipped) for event in step.events)
    scores = game.scores(state)
    margin = scores.pop(player) - max(scores.values())
    assert course[-1].lowest == course[-1].highest == margin
    assert (margin >= 0) == (player in game.winners(state))
    assert all(ledger.lowest <= margin <= ledger.highest for ledger in course)
    seen["tray emptied"] += not all(game.trays(state))
    return seen


def can_place(balance, hang, ledger):
    return any(
        balance.after(hang, option)
        for placement, option in balance.options.items()
        if placement[:2] in ledger.placed and not hang.bits & option.blockers
    )
