"""What follows a game of Saturn: the rest of its match, a rematch and the review."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from ringstar.core.history import History
from ringstar.core.seats import Colour
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.review import review
from ringstar.views.saturn.game_views import VIEWS
from ringstar.views.saturn.render.sketch import Hole
from tests.saturn_positions import (
    LARGE,
    TIPS,
    WHOLE_GAME,
    saturn,
)
from tests.support import played_out
from tests.views.driving import press
from tests.views.saturn.test_page import podium
from tests.views.touch import choose

RED, GREEN = Colour.RED, Colour.GREEN


@pytest.mark.slow
def test_a_match_leads_on_to_its_next_game_and_then_names_its_winner(saturn_table):
    first = saturn_table(saturn(WHOLE_GAME, match={}))
    assert first.page.banner.prompt.headline == "Red wins game 1 of 2"
    assert (first.page.ending.isVisible(), first.page.ending.podium.isVisible()) == (True, False)
    earlier = {"earlier": [{"red": 4, "green": 14}]}
    last = saturn_table(saturn(WHOLE_GAME, match=earlier))
    assert last.page.banner.prompt.headline == "Green wins the match!"
    assert last.page.ending.podium.isVisible()
    assert podium(last) == [(GREEN, 1, 25), (RED, 2, 18)]


def test_the_seats_carry_the_match_and_its_last_game_is_announced(saturn_table):
    match = {"games": 4, "earlier": [{"red": 4, "green": 14}] * 3}
    page = saturn_table(saturn(WHOLE_GAME[:2], match=match)).page
    assert page.banner.prompt.instruction.startswith("Game 4 of 4.")
    assert "Last game" in page.banner.accessibleName()
    red = 9
    assert page.cards[RED].figure == str(12 + red)
    assert f"4+4+4+{red}" in page.cards[RED].heading.accessibleName()


@pytest.mark.slow
def test_the_review_shows_the_hole_tried_beside_the_better_one(saturn_table):
    table = saturn_table(saturn([WHOLE_GAME[0], TIPS]))
    reviewer = VIEWS.reviewer(table.page)
    (moment,) = reviewer.findings(
        review(table.model.game, table.model.record.history.steps)
    ).moments
    assert moment.text.splitlines()[1:] == [
        "Tipped: large ball on the large ring",
        "Better: another hole in that ring",
    ]
    table.model.go_to(moment.position)
    plain = table.board.grab().toImage()
    reviewer.point_out(moment.better)
    marked = table.board.grab().toImage()
    for hole, ghosted in ((3, True), (7, True), (11, False)):
        at = table.board.sketch.hole_point(Hole(LARGE, hole)).toPoint()
        assert (marked.pixel(at) != plain.pixel(at)) is ghosted


@pytest.mark.slow
def test_the_review_lists_every_tip(saturn_table):
    table = saturn_table(saturn([TIPS] * 7 + list(WHOLE_GAME)))
    found = review(table.model.game, table.model.record.history.steps)
    moments = VIEWS.reviewer(table.page).findings(found).moments
    assert sum("Tipped" in moment.text for moment in moments) == 7


def test_a_reopened_match_leads_to_its_next_game_on_the_same_rig(window):
    window.play(first := saturn(WHOLE_GAME, match={}))
    QApplication.processEvents()
    press(window.open_page.page, "Next game")
    game = window.open_page.model.game
    assert (game.match.game_number, game.rig) == (2, first.game.rig)


@pytest.mark.slow
@pytest.mark.parametrize(("button", "same"), [("Rematch", False), ("Same rig again", True)])
def test_the_result_of_a_fresh_rig_offers_another_or_the_same(window, button, same):
    game = Saturn.new((RED, GREEN), {}, 1)
    window.play(played_out(replace(saturn(), history=History(game))))
    QApplication.processEvents()
    press(window.open_page.page, button)
    assert (window.open_page.model.game.rig == game.rig) is same


def test_a_match_can_end_with_the_game_in_hand(saturn_table):
    table = saturn_table(saturn(WHOLE_GAME[:-1], match={"games": 4}))
    choose(table.page, GREEN, "Last game…", "Last game")
    assert "Last game" in table.page.banner.accessibleName()
    assert not table.model.table.evening.can_call_last_round
    table.place(WHOLE_GAME[-1])
    assert table.page.banner.prompt.headline == "Red wins the match!"
    assert table.model.record.game.concluded(table.state)
