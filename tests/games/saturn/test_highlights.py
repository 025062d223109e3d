import random

from ringstar.core.seats import Colour
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.highlights import Feat, Highlight, highlights
from ringstar.games.saturn.rig import Placement
from tests.saturn_positions import MEDIUM, SMALL, TIPS, WHOLE_GAME, saturn
from tools.saturn_stock.matches import play_by_eye

RED, GREEN = Colour.RED, Colour.GREEN


def of(placements):
    record = saturn(placements)
    return highlights(record.game, record.history.steps)


def test_an_ordinary_game_has_no_highlight():
    assert of(WHOLE_GAME) == ()


def test_a_comeback_is_measured_after_the_winners_own_turns():
    small, medium = Placement(SMALL, SMALL, 0), Placement(MEDIUM, MEDIUM, 0)
    tip = TIPS._replace(ball=MEDIUM)
    played = small, WHOLE_GAME[0], tip, tip, WHOLE_GAME[1], tip, medium
    assert of(played) == (Highlight(Feat.COMEBACK, RED, 9 - 1),)
    assert of(played[:-1]) == ()


def test_few_games_on_fresh_rigs_have_one_and_a_close_call_is_very_close():
    found = []
    for seed in range(60):
        game = Saturn.new((RED, GREEN, Colour.BLUE), {}, seed)
        found += highlights(game, play_by_eye(game, random.Random(seed)))
    close = [each.figure for each in found if each.feat is Feat.CLOSE_CALL]
    assert 0 < len(close) <= len(found) <= 12
    assert 0 < min(close) <= max(close) < 0.4
