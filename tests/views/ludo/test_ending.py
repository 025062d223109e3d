"""The last moments of a game."""

from ringstar.core.game import GameEnded
from ringstar.core.seats import Colour
from ringstar.views.common.page.narrator import Prompt
from tests.support import record


def test_the_banner_is_the_winners_as_the_game_ends_and_no_trail_stays(seated):
    start = {"turn": "red", "counters": {"red": [56, 57, 57, 57], "green": [0, 0, 0, 7]}}
    table, shown = seated(record("ludo", start=start, actions=["throw 1"])), {}
    table.model.event_started.connect(
        lambda event: shown.setdefault(type(event), table.page.banner.prompt)
    )
    table.model.move(56)
    table.settle()
    assert shown[GameEnded] == Prompt(Colour.RED, "Red wins!", winners=(Colour.RED,))
    assert table.model.table.traces.trail == ()
