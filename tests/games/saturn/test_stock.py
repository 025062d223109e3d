"""The fresh rigs. `python -m tools.saturn_stock.figures` measures them at length."""

import math
from dataclasses import replace

import pytest

from ringstar.core.errors import InputError
from ringstar.core.history import History
from ringstar.core.jsonfile import read_file
from ringstar.core.record import write_record
from ringstar.core.seats import Colour
from ringstar.games.catalogue import read_game
from ringstar.games.saturn.game import Saturn, SaturnRules
from ringstar.games.saturn.levelling import as_made, levelled, uneven
from ringstar.games.saturn.match import Match
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.stock import Stock, fresh_rig, stock_rigs
from ringstar.games.saturn.tuning.report import seated
from ringstar.games.saturn.tuning.simulator import simulate
from ringstar.games.saturn.tuning.styles import STYLE_EYES, total
from tests.saturn_positions import WHOLE_GAME, saturn
from tests.support import DATA

TWO = Colour.RED, Colour.GREEN
STOCKS = [(stock, players) for stock in Stock for players in (2, 3, 4)]


@pytest.mark.parametrize(("stock", "players"), STOCKS)
def test_every_rig_is_its_own_and_of_wood_and_can_be_levelled(stock, players):
    rigs = stock_rigs(stock, players)
    assert len({rig.name for rig in rigs}) == len({rig.rings for rig in rigs}) == len(rigs)
    assert len(rigs) >= (30 if stock is Stock.ORDINARY else 6)
    for seed, rig in enumerate(rigs):
        assert rig == as_made(rig)
        assert rest_pose(levelled(uneven(rig, seed))).angles == pytest.approx((0, 0, 0), abs=1e-9)
        for ring in rig.rings:
            area = math.pi * (ring.outer_radius_mm**2 - ring.inner_radius_mm**2)
            assert 0.3 < 1000 * ring.mass_g / (area * ring.thickness_mm) < 1.35


@pytest.mark.slow
@pytest.mark.parametrize(("players", "least"), [(2, 0.7), (3, 0.7), (4, 0.6)])
def test_the_stock_is_fair_and_uses_every_ring(players, least):
    games = [seated(rig, players, SaturnRules()) for rig in stock_rigs(Stock.ORDINARY, players)]
    by_rig = [simulate(game, STYLE_EYES, 40, seed) for seed, game in enumerate(games)]
    for tally in map(total, zip(*by_rig, strict=True)):
        assert tally.weakest_share >= least
        assert min(tally.ring_use) >= 0.12


def test_the_seed_draws_the_rig_and_any_rig_can_come():
    drawn = [fresh_rig(Stock.ORDINARY, 3, seed) for seed in range(400)]
    assert drawn[7] == Saturn.new((*TWO, Colour.BLUE), {}, 7).rig
    assert set(drawn) == set(stock_rigs(Stock.ORDINARY, 3))


def test_only_a_file_that_says_so_has_a_fresh_rig():
    plain = saturn()
    assert (plain.game.rig, plain.game.stock) == (standard_rig(), None)
    assert "fresh" not in write_record(plain)
    fresh = replace(plain, history=History(Saturn.new(TWO, {"finish_round": True}, 1)))
    assert read_game(write_record(fresh)).game == fresh.game
    assert saturn(fresh=" Gentle").game.stock is Stock.GENTLE
    with pytest.raises(InputError, match="fresh must be one of ordinary, gentle"):
        saturn(fresh=True)


def test_a_rematch_draws_another_rig_ready_to_play():
    over = saturn(WHOLE_GAME).history.state
    rig = levelled(uneven(fresh_rig(Stock.GENTLE, 2, 0), 0))
    game = Saturn(TWO, Colour.RED, rig=rig, stock=Stock.GENTLE)
    rematches = {game.rematch(over, seed) for seed in range(99)}
    assert {each.rig for each in rematches} == set(stock_rigs(Stock.GENTLE, 2)) - {as_made(rig)}
    assert {(each.first, each.levelling) for each in rematches} == {(Colour.GREEN, False)}
    assert game.following(over) == replace(game, first=Colour.GREEN)


def test_a_chosen_rig_stays_and_a_match_keeps_its_fresh_one_to_the_end():
    chosen, over = saturn().game, saturn(WHOLE_GAME).history.state
    assert chosen.rematch(over, 1) == chosen.following(over)
    first = replace(Saturn.new(TWO, {}, 1), match=Match(2, one_rig=True))
    second = first.rematch(over, 2)
    assert (second.rig, second.match.game_number) == (first.rig, 2)
    assert second.rematch(over, 3).rig != first.rig


def test_a_match_is_concluded_and_won_only_after_its_last_game():
    history = read_file(DATA / "faults" / "match-after-one-game.ringstar", read_game).history
    game, over = history.game, history.state
    assert (over.turn, game.concluded(over), game.overall_winners(over)) == (None, False, ())
    assert game.progress(over) == 0.5
    last = saturn(WHOLE_GAME, match={"earlier": [{"red": 0, "green": 9}]}).history
    assert last.game.winners(last.state) == (Colour.RED,)
    assert last.game.overall_winners(last.state) == (Colour.GREEN,)
    shares = [last.game.progress(step.state) for step in last.steps]
    assert (shares, shares[-1]) == (sorted(shares), 1)
