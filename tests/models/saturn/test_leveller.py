import random
from dataclasses import replace
from itertools import permutations

import pytest

from ringstar.core.history import History
from ringstar.core.seats import Colour, Level, Player
from ringstar.games.saturn import levelling
from ringstar.games.saturn.match import Match
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.stock import Stock, stock_rigs
from ringstar.models.playback import Speed, pace
from ringstar.models.saturn.leveller import Leveller
from tests.saturn_positions import HOLDS, LARGE, MEDIUM, WHOLE_GAME, saturn, uneven


def slide_to(leveller, ring, off_deg):
    """Drag the weight to where its ring would lean by that much."""
    shares = [n / 500 for n in range(-500, 501)]

    def miss(share):
        rig = leveller._moved(ring, share * levelling.rail_mm(leveller.rig, ring))
        return abs(leveller._off_deg(rig, ring) - off_deg)

    leveller.slide(ring, min(shares, key=miss))


def with_game(record, **changes):
    return replace(record, history=History(replace(record.game, **changes)))


@pytest.mark.parametrize("order", list(permutations(Size)))
def test_in_any_order_each_ring_clicks_and_then_play_begins_exactly_level(begun, order):
    model, clicks = begun(uneven(seed=5), Speed.NONE), []
    model.leveller.clicked.connect(clicks.append)
    for ring in order:
        model.place(HOLDS)
        assert (model.game.levelling, model.record.history.position) == (True, 0)
        slide_to(model.leveller, ring, 0.7)
        assert all(abs(model.pose.lean_deg(each)) < 0.3 for each in clicks)
        model.leveller.let_go()
    assert clicks == list(order)
    assert model.choices
    assert model.pose.angles == pytest.approx((0, 0, 0), abs=1e-9)
    again = model.rematch().game
    assert (again.rig, again.levelling) == (model.game.rig, False)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_following_the_arrows_levels_every_stock_rig_in_two_rounds(qapp, players):
    pace.speed = Speed.NONE
    for seed, rig in enumerate(stock_rigs(Stock.ORDINARY, players)):
        leveller = Leveller(levelling.uneven(rig, seed))
        for ring in 2 * random.Random(seed).sample(list(Size), 3):
            leveller.lean(ring, 0)
            leveller.let_go()
        assert leveller.sway.pose.angles == pytest.approx((0, 0, 0), abs=1e-9)


def test_the_notch_holds_a_hand_that_overshoots_a_little_and_lets_go_of_one_that_goes_on(begun):
    leveller, leans, clicks = begun(uneven()).leveller, [], []
    leveller.clicked.connect(lambda: clicks.append(len(leans)))
    for off in (5, 2, -1.8, -2.8, -4, -2, -1):
        slide_to(leveller, MEDIUM, off)
        leans.append(round(leveller.off_deg(MEDIUM), 1))
    assert leans == [5, 2, 0, 0, -4, -2, 0]
    assert clicks == [2, 6]


def test_play_begins_within_a_second_of_the_last_click(begun):
    model = begun(uneven())
    model.leveller.level()
    model.leveller.helper.skip()
    assert model.game.levelling
    model.leveller.sway.advance(1.0)
    assert model.choices


def test_a_weight_that_is_taken_up_again_at_the_last_moment_still_tilts_its_ring(begun):
    model = begun(uneven())
    model.leveller.level()
    model.leveller.helper.skip()
    slide_to(model.leveller, MEDIUM, 5)
    model.leveller.sway.skip()
    assert model.game.levelling
    assert abs(model.pose.lean_deg(MEDIUM)) == pytest.approx(5, abs=0.5)


def test_a_ring_swings_after_its_weight_and_play_waits_for_the_hand_and_the_rest(begun):
    model = begun(uneven())
    leveller, leans = model.leveller, []
    for ring in Size:
        leveller.let_go()
        slide_to(leveller, ring, 0)
    while leveller.sway.busy:
        leveller.sway.advance(1 / 60)
        leans.append(model.pose.lean_deg(LARGE))
    assert min(leans) < -0.1 < 0.1 < max(leans)  # it overshoots
    assert model.game.levelling
    leveller.let_go()
    leveller.sway.skip()
    assert not model.game.levelling


def test_a_weight_that_is_let_go_is_saved(begun):
    model, saved = begun(uneven()), []
    model.record_changed.connect(saved.append)
    model.leveller.slide(LARGE, 1)
    model.leveller.let_go()
    assert levelling.weight_share(saved[-1].game.rig, LARGE) == pytest.approx(1)


def test_what_looks_level_counts_as_level(begun):
    rig = levelling.levelled(uneven().game.rig)
    nearly = rig.rings[LARGE].trim_mm + 0.1 * levelling.trim_per_degree(rig, LARGE)
    model = begun(with_game(uneven(), rig=levelling.with_trim(rig, LARGE, nearly)), Speed.NONE)
    assert (model.game.levelling, model.game.rig) == (False, rig)


@pytest.mark.parametrize(
    ("earlier", "likes", "people", "levelled"),
    [
        (1, True, True, True),
        (0, True, True, False),
        (1, False, True, False),
        (1, True, False, False),
    ],
)
def test_only_a_new_match_among_people_who_like_it_is_levelled(
    begun, earlier, likes, people, levelled
):
    record = saturn(WHOLE_GAME)
    match = Match(2, (dict.fromkeys(record.game.colours, 0),) * earlier)
    game = replace(record.game, match=match, stock=Stock.ORDINARY)
    record = replace(record, history=replace(record.history, game=game))
    if not people:
        players = tuple(Player(Colour(each), computer=Level.EASY) for each in game.colours)
        record = replace(record, players=players)
    model = begun(record)
    model.likes_levelling = lambda: likes
    again = model.rematch().game
    assert again.levelling is levelled
    assert (again.rig != levelling.as_made(again.rig)) is levelled
