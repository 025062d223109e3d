"""The compiled rules, inputs and search that train the network, against the real ones.

Compiling takes longer than any of the quick tests, which therefore run the same source as Python.
"""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from numba.extending import is_jitted

from ringstar.core.seats import Level, in_seat_order
from ringstar.games.ludo import computer
from ringstar.games.ludo.board import GOAL
from ringstar.games.ludo.computer import features, lookahead
from ringstar.games.ludo.computer.network import network_for
from ringstar.games.ludo.events import Bonus
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import Blocks, HouseRules
from ringstar.games.ludo.moves import bonus, legal_routes, walls
from ringstar.games.ludo.state import TRIES, Awaiting, Throw
from tests.games.ludo.computer.positions import FOUR, RULE_SETS, STANDARD, played, two_globes
from tests.games.options import each_alone, named, some_mixtures
from tools.ludo_training import learning, search, self_play, sparse
from tools.ludo_training import rules as copied
from tools.ludo_training.arena import Arena, openings
from tools.ludo_training.positions import OVER, TURN, tabulate

NAMED_AND_ALONE = list(dict.fromkeys([*RULE_SETS.values(), *each_alone(HouseRules)]))


def position_of(state, rule_set):
    squares = np.full((features.SEATS, features.COUNTERS), GOAL)
    for colour, own in state.counters.items():
        squares[colour.seat, : len(own)] = own
    turn = OVER if state.turn is None else state.turn.seat
    return np.array([*squares.flat, turn, rule_set, state.in_a_row], np.int32)


@pytest.fixture(params=["python", pytest.param("compiled", marks=pytest.mark.slow)])
def samples(request, monkeypatch):
    if request.param == "python":
        for module in (copied, search, sparse):
            for name, value in vars(module).items():
                if is_jitted(value):
                    monkeypatch.setattr(module, name, value.py_func)
    return sampled(long=request.param == "compiled")


@cache
def sampled(long):
    """States due a throw, from random play under the presets, each option, and mixtures."""
    rng, tried = random.Random(1), list(NAMED_AND_ALONE)
    if long:
        tried += some_mixtures(HouseRules, 24, rng)
        # Walls are rare, unless many counters are about.
        tried += [replace(rules, counters=4, blocks=Blocks.WALL) for rules in tried[-12:]]
    found = []
    for seed, rules in enumerate(tried):
        colours = FOUR if seed < len(RULE_SETS) or rules.teams else rng.sample(FOUR, 2 + seed % 3)
        game = Ludo(in_seat_order(colours), rules)
        states = [
            step.state
            for step in played(game, seed)
            if step.state.awaiting is Awaiting.THROW and step.state.tries_left in (0, TRIES)
        ]
        rare = [state for state in states if met(rules, state)][: 30 if long else 10]
        chosen = [*rare, *rng.sample(states, min(len(states), 100 if long else 15)), *states[-3:]]
        found.append(sample(game, chosen))
    for tries in (False, True):
        game, state = two_globes(tries=tries)
        found.append(sample(game, [replace(state, in_a_row=1), state]))
    return found


def sample(game, states):
    return game, tabulate([game.rules]), states, np.array([position_of(s, 0) for s in states])


def met(rules, state):
    """The walls, bonuses and forfeit that the next throw may bring."""
    found = ["forfeit"] * (state.in_a_row == 2)
    for face in rules.die.faces if rules.has_walls or rules.bonus_throw else ():
        asked = rules, state.counters, state.turn, face
        found += ["wall" for _ in walls(*asked)]
        found += filter(None, (bonus(rules, route) for route in legal_routes(*asked)))
    return found


def outcome(state, placed):
    """The position, or the winners once the next place is taken."""
    if len(state.ranking) > placed:
        return None
    return position_of(state, 0).tolist()


def test_compiled_rules_give_the_same_moves_and_the_same_priority(samples):
    for game, tables, states, positions in samples:
        tree, faces = copied.expand(tables, positions), game.rules.die.faces
        for state, by_face in zip(states, tree.options, strict=True):
            for face, options in zip(faces, by_face, strict=True):
                thrown = game.apply(state, Throw(face)).state
                if state.tries_left and state.in_a_row and face is faces[copied.LATER_TRY]:
                    thrown = game.apply(thrown, Throw(game.rules.die.entering_face)).state
                while state.tries_left and 0 < thrown.tries_left < TRIES:
                    thrown = game.apply(thrown, Throw(face)).state
                moves = game.choices(thrown)
                real = [game.apply(thrown, move).state for move in moves] or [thrown]
                options = options[options >= 0]
                fast = [row if row[TURN] >= 0 else None for row in tree.children[options].tolist()]
                expected = [outcome(after, len(state.ranking)) for after in real]
                assert fast == expected, named(game.rules)
                if moves:
                    medium = computer.choose(game, thrown, Level.MEDIUM, random.Random())
                    assert moves[tree.merits[options].argmax()] == medium


@pytest.mark.slow
def test_the_samples_meet_walls_bonus_throws_and_forfeits():
    samples = sampled(long=True)
    count = Counter(
        kind for game, _, states, _ in samples for s in states for kind in met(game.rules, s)
    )
    assert min(count[kind] for kind in ("wall", "forfeit", *Bonus)) >= 20


@pytest.mark.parametrize("rules", NAMED_AND_ALONE, ids=named)
def test_compiled_games_open_as_real_ones_do(rules):
    assert openings(rules, 4)[0].tolist() == position_of(Ludo(FOUR, rules).opening(), 0).tolist()


def test_compiled_inputs_are_those_used_in_play(samples):
    for game, tables, _, positions in samples:
        listed = sparse.list_inputs(tables, positions)
        dense = np.zeros((len(positions), features.INPUTS))
        np.add.at(dense, (np.arange(len(positions))[:, None], listed.columns), listed.values)
        squares = np.array([np.roll(p[:TURN].reshape(4, 4), -p[TURN], axis=0) for p in positions])
        np.testing.assert_allclose(dense, features.inputs(game.rules, squares), atol=1e-4)
        assert (listed.racing == features.in_the_race(game.rules, squares)).all()


def test_compiled_look_ahead_gives_the_same_chances(samples):
    last = -15 if is_jitted(search.back_up) else -2
    for game, tables, states, positions in samples:
        shares = search.shares(network_for(game.rules), tables, positions[last:], depth=1)
        if game.rules.teams:
            shares += np.roll(shares, 2, axis=1)
        for state, by_seat in zip(states[last:], shares, strict=True):
            (chances,) = lookahead.rate(game, [state], len(state.ranking))
            assert chances == pytest.approx({c: by_seat[c.seat] for c in game.colours}, abs=2e-3)


@pytest.mark.slow
def test_the_gradient_is_the_slope_of_the_loss():
    _, tables, _, positions = sampled(long=False)[0]
    rng = np.random.default_rng(1)
    network = learning.untrained(16, 8, rng)
    targets = rng.dirichlet(np.ones(4), len(positions)).astype(np.float32)
    slopes, _ = learning.gradient(network, tables, positions, targets)

    def loss():
        return -(targets * np.log(search.shares(network, tables, positions), dtype=float)).sum()

    for weights, slope in zip(vars(network).values(), vars(slopes).values(), strict=True):
        steepest = np.unravel_index(np.abs(slope).argmax(), slope.shape)
        before = loss()
        weights[steepest] += 1e-3
        assert (loss() - before) / 1e-3 == pytest.approx(slope[steepest], rel=0.1)
        weights[steepest] -= 1e-3


@pytest.mark.slow
def test_training_follows_its_seed():
    def trained(seed):
        rng = np.random.default_rng(seed)
        network = learning.untrained(16, 8, rng)
        play = self_play.SelfPlay(tabulate([STANDARD]), self_play.standard_openings(rng), rng)
        list(learning.learn(network, play, rounds=1, rate=0.01, rng=rng))
        return network.first

    once = trained(1)
    assert np.array_equal(once, trained(1))
    assert not np.array_equal(once, trained(2))


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in RULE_SETS if name != "places"])
def test_the_shipped_networks_beat_medium_under_each_set_of_rules(name):
    rules = RULE_SETS[name]
    results = Arena(network_for(rules), rules, 4, Level.MEDIUM, depth=0).play(100, seed=1)
    skill = results.won - results.luck
    assert skill.mean() - 2 * skill.std() / 10 > (1 / 2 if rules.teams else 1 / 4)
