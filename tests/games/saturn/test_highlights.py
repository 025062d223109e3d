import pytest

from ringstar.core.seats import Colour
from ringstar.games.saturn.highlights import Feat, Highlight, highlights
from ringstar.games.saturn.rig import Placement
from tests.saturn_positions import LARGE, MEDIUM, SMALL, TIPS, WHOLE_GAME, saturn

RED, GREEN = Colour.RED, Colour.GREEN


def of(placements):
    record = saturn(placements)
    return highlights(record.game, record.history.steps)


def test_a_game_has_highlights_only_once_it_is_over():
    assert of(WHOLE_GAME[:-1]) == ()
    assert of(WHOLE_GAME) == (Highlight(Feat.BEST_BALL, RED, WHOLE_GAME[0], 9),)


def test_only_a_winner_who_never_tipped_is_said_not_to_have():
    assert Feat.NEVER_TIPPED not in [each.feat for each in of((TIPS, TIPS, *WHOLE_GAME))]
    assert of((*WHOLE_GAME[:3], TIPS._replace(ball=MEDIUM), WHOLE_GAME[4]))[0] == Highlight(
        Feat.NEVER_TIPPED, RED
    )


def test_a_comeback_is_measured_after_the_winners_own_turns():
    small, medium = Placement(SMALL, SMALL, 0), Placement(MEDIUM, MEDIUM, 0)
    tip = TIPS._replace(ball=MEDIUM)
    played = small, WHOLE_GAME[0], tip, tip, WHOLE_GAME[1], tip, medium
    assert of(played)[0] == Highlight(Feat.COMEBACK, RED, figure=9 - 1)


def test_a_close_call_and_a_counterweight():
    close, opened = Placement(MEDIUM, LARGE, 6), Placement(LARGE, LARGE, 8)
    rest = Placement(MEDIUM, SMALL, 0), Placement(SMALL, SMALL, 5)
    first, second = of((WHOLE_GAME[0], close, TIPS._replace(ball=MEDIUM), opened, *rest))
    assert (first.feat, first.colour) == (Feat.CLOSE_CALL, GREEN)
    assert first.figure == pytest.approx(2.3, abs=0.05)
    assert second == Highlight(Feat.COUNTERWEIGHT, GREEN, opened, 9)
