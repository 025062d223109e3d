"""What holds for every game, over seeded random play."""

from collections import Counter
from dataclasses import asdict, replace
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringstar.core.game import GameEnded
from ringstar.core.jsonfile import decode, encode
from ringstar.core.record import write_record
from ringstar.core.seats import Colour
from ringstar.games.catalogue import read_game
from ringstar.games.ludo.events import Travel
from ringstar.games.ludo.house_rules import HouseRules
from ringstar.games.ludo.moves import after_travel, opponents_on
from ringstar.games.saturn import levelling
from ringstar.games.saturn.game import tipped
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.rigfile import standard_rig, write_rig
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.swing import LONGEST_S, Swing
from tests.support import played_out, record

seeded = settings(derandomize=True, deadline=None, max_examples=40, database=None)
seeds = st.integers(0, 2**32)
seats = st.lists(st.sampled_from(Colour), min_size=2, max_size=4, unique=True)


@st.composite
def ludo_games(draw):
    colours = draw(seats)
    teams = st.booleans() if len(colours) == 4 else st.just(False)
    options = {key: st.from_type(type(value)) for key, value in asdict(HouseRules()).items()}
    rules = draw(st.fixed_dictionaries(options | {"counters": st.integers(1, 4), "teams": teams}))
    return played_out(record("ludo", colours, draw(seeds), rules=rules), draw(seeds))


@st.composite
def saturn_games(draw):
    colours = draw(seats)
    rules = {"balls_per_size": draw(st.integers(1, 3)), "finish_round": draw(st.booleans())}
    rig = levelling.levelled(levelling.uneven(standard_rig(), draw(seeds)))
    fields = write_rig(rig)
    first = draw(st.sampled_from(colours))
    return played_out(record("saturn", colours, rules=rules, rig=fields, first=first), draw(seeds))


any_game = ludo_games() | saturn_games()


@seeded
@given(any_game)
def test_no_position_is_stuck_and_someone_wins(game):
    last = game.history.steps[-1]
    assert last.state.turn is None
    assert last.events[-1] == GameEnded(game.game.winners(last.state))
    assert last.events[-1].winners
    assert not game.game.choices(last.state)


@seeded
@given(any_game, st.floats(0, 1))
def test_save_then_load_gives_the_same_game(game, share):
    game = replace(game, history=game.history.at(round(share * game.history.position)))
    assert read_game(decode(encode(write_record(game)))) == game


@seeded
@given(ludo_games())
def test_counters_move_only_as_the_events_say_and_never_share_with_opponents(game):
    rules, counters = game.game.rules, game.game.opening().counters
    for step in game.history.steps:
        travels = [event for event in step.events if isinstance(event, Travel)]
        counters = reduce(after_travel, travels, counters)
        assert counters == step.state.counters
        for colour, squares in counters.items():
            assert len(squares) == rules.counters
            assert all(0 <= square <= 57 for square in squares)
            assert not any(opponents_on(rules, counters, colour, square) for square in squares)


@seeded
@given(saturn_games())
def test_every_ball_is_in_its_tray_or_alone_in_a_hole(game):
    saturn = game.game
    for step in game.history.steps:
        state = step.state
        assert len({(p.ring, p.hole) for p in state.placed}) == len(state.placed)
        assert saturn.rest_pose(state).hangs_free
        for colour in saturn.colours:
            balls = saturn.tray(state, colour) + [p.ball for p in state.placements(colour)]
            assert Counter(balls) == dict.fromkeys(Size, saturn.rules.balls_per_size)


@pytest.mark.slow
@settings(seeded, max_examples=12)
@given(saturn_games())
def test_the_swing_ends_as_the_verdict_says(game):
    rig, history = game.game.rig, game.history
    for index, step in list(enumerate(history.steps))[-6:]:
        before = history.state_at(index).load
        swing = Swing(rig, before | {step.action}, rest_pose(rig, before).angles)
        for _ in range(round((LONGEST_S + 0.5) * 30)):
            swing.advance(1 / 30)
            assert min(swing.pose.clearances) > -0.1
        assert swing.done
        if tipped(step):
            assert swing.pose.touching
        else:
            assert swing.pose == rest_pose(rig, step.state.load)
