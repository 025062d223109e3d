from ringstar.core.seats import Colour, Player
from ringstar.games.saturn.holemap import hole_map
from ringstar.games.saturn.rig import EMPTY
from ringstar.models.playback import Speed
from tests.saturn_positions import HOLDS, LARGE, SMALL, TIPS, WHOLE_GAME, saturn, uneven

RED, GREEN = Colour.RED, Colour.GREEN


def test_a_ball_stays_in_hand_until_it_is_put_back_or_the_position_changes(begun):
    model = begun(saturn([HOLDS]), Speed.NONE)
    model.hand.pick(LARGE)
    model.set_player(Player(GREEN, "Bo"))
    assert (model.hand.balls.offer.colour, model.hand.balls.offer.ball) == (GREEN, LARGE)
    model.hand.put_back()
    assert model.hand.balls.offer is None
    model.hand.pick(LARGE)
    model.undo()
    assert model.hand.ball is None


def test_only_a_ball_that_may_be_placed_can_be_picked(begun):
    for record in (uneven(), saturn(WHOLE_GAME), saturn(WHOLE_GAME[:2])):
        hand = begun(record).hand
        hand.pick(LARGE)
        assert hand.ball is None


def test_a_last_ball_is_in_hand_and_stays_there(begun):
    hand = begun(saturn(WHOLE_GAME[:-1])).hand
    hand.put_back()
    assert (hand.ball, hand.balls.offer.ends_game) == (SMALL, True)


def test_an_offer_tells_the_outcome_only_to_those_with_assistance(begun):
    plain, guided = begun(saturn()), begun(saturn(assistance={"red": "guide"}))
    plain.hand.pick(LARGE)
    guided.hand.pick(LARGE)
    truth = {p: spare > 0 for p, spare in hole_map(plain.game.rig, EMPTY, LARGE).items()}
    assert (plain.hand.balls.offer.placements, plain.hand.balls.offer.forecasts) == ((*truth,), {})
    assert {p: each.hangs_free for p, each in guided.hand.balls.offer.forecasts.items()} == truth


def test_every_ball_is_in_one_place_throughout_a_turn(begun):
    model, seen = begun(saturn(), Speed.NONE), []
    model.hand.changed.connect(seen.append)
    model.place(TIPS)
    model.place(HOLDS)
    assert any(balls.in_flight for balls in seen)
    for balls in seen:
        in_trays = sum(map(len, balls.in_trays.values()))
        assert in_trays + len(balls.on_rings) + bool(balls.in_flight) == 6
