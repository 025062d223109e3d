"""The win, shown on the table, and the ways on from it."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLabel

from ringstar.core.seats import Colour
from ringstar.games.catalogue import open_game
from ringstar.models.playback import Speed
from ringstar.models.settings import SEATING, SPEED, Seating
from ringstar.views.common import theme
from ringstar.views.common.page.column import Column
from tests.ludo_positions import settle
from tests.support import DATA, played_out, record
from tests.views.common.test_game_page import type_key
from tests.views.common.test_layouts import area, lay_out
from tests.views.common.test_table_mode import FOUR, GAMES, PaintSpy, at_table
from tests.views.touch import tap_button, touch

RED, YELLOW, GREEN, BLUE = Colour


@pytest.mark.slow
def test_a_team_wins_on_the_table_in_its_colours(window):
    window.settings.set(SPEED, Speed.FAST)
    window.play(open_game(DATA / "faults" / "team-win.ringstar"))
    page, model = window.open_page.page, window.open_page.model
    settle(model)
    lay_out()
    card, team = page.ending, {YELLOW, BLUE}
    tap_button(card, "Rematch")
    assert window.open_page.page is page  # too soon to have been meant
    assert not area(page.board).intersects(area(card))
    assert set(card.confetti.colours) == team
    image = page.banner.grab().toImage()
    row = {image.pixel(x, image.height() // 2) for x in range(image.width())}
    assert {colour for colour in Colour if theme.seat(colour).fill.rgb() in row} == team
    assert "Wenke\N{NO-BREAK SPACE}1" in card.findChild(QLabel, "tally").text()
    window.settings.set(SEATING, Seating.ROUND)
    assert {colour for colour, plate in page.cards.items() if plate.lit} == team
    assert {plate.words for plate in page.cards.values()} == {"Ulf and Wenke win as a team!"}
    assert {c: plate.place for c, plate in page.cards.items()} == {
        RED: 2,
        YELLOW: 1,
        GREEN: 2,
        BLUE: 1,
    }
    assert [plate.partner for plate in page.cards.values()] == [GREEN, BLUE, RED, YELLOW]


@pytest.mark.slow
def test_a_match_goes_on_with_one_tap(window):
    page, _ = at_table(window, played_out(record("saturn", FOUR, match={})))
    tap_button(page, "Next game")
    assert window.open_page.model.game.match.game_number == 2


@pytest.mark.parametrize("table", [False, True], ids=["desk", "table"])
def test_a_won_game_comes_to_rest(window, table):
    window.settings.set(SEATING, Seating.ROUND if table else Seating.DESK)
    window.play(played_out(record("ludo", FOUR[:2], rules={"counters": 1})))
    assert window.open_page.page.ending.isVisible()
    lay_out()
    spy = PaintSpy(window)
    lay_out()
    assert not spy.painted


@pytest.mark.slow
def test_enter_plays_again_but_not_while_it_is_hurried_or_held(window):
    window.play(played_out(GAMES["ludo"]))
    page = window.open_page.page
    clock = page.ending.findChild(QTimer, options=Qt.FindChildOption.FindDirectChildrenOnly)
    type_key(Qt.Key.Key_Return)
    clock.stop()
    type_key(Qt.Key.Key_Space)
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.NoModifier, autorep=True)
    QApplication.sendEvent(page, held)
    type_key(Qt.Key.Key_Return)
    assert window.open_page.page is page
    clock.stop()
    type_key(Qt.Key.Key_Return)
    assert window.open_page.model.table.state.turn


@pytest.mark.parametrize("winner", [YELLOW, GREEN])
def test_the_result_faces_the_winner_and_is_tapped_where_it_is_seen(window, winner):
    start = {"turn": winner.value, "counters": {"red": [5], winner.value: [56]}}
    keys = {"rules": {"counters": 1}, "start": start, "actions": ["throw 1", "move 56"]}
    page, _ = at_table(window, record("ludo", ["red", winner.value], **keys))
    card, seen = Column.holding(page.ending), window.grab().toImage()

    def where_seen(widget, point):
        offset = widget.mapTo(card, point) - card.rect().center()
        turned = {YELLOW: QPoint(-offset.y(), offset.x()), GREEN: -offset}[winner]
        return area(card).center() + turned

    rematch = page.ending.rematch
    near_its_end = where_seen(rematch, QPoint(theme.em(0.5), rematch.height() // 2))
    assert seen.pixelColor(near_its_end).lightness() > theme.Materials.wood_dark.lightness()
    for phase in ("press", "release"):
        touch(window, phase, near_its_end)
    assert window.open_page.page is not page


def test_playing_on_can_be_read_at_the_smallest_table(window):
    window.resize(720, 500)
    start = {"turn": "red", "counters": {"red": [56], "green": [5], "blue": [5]}}
    keys = {"rules": {"counters": 1}, "start": start, "actions": ["throw 1", "move 56"]}
    page, _ = at_table(window, record("ludo", ["red", "green", "blue"], **keys))
    assert page.ending.play_on.isVisible()
    assert page.ending.play_on.sizeHint().width() <= page.ending.width()
