"""What lies over the board faces its reader, and hides nothing else."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QPushButton

from ringstar.core.seats import Colour
from ringstar.models.settings import LESSON_OFFERED, Seating
from ringstar.views.common import theme
from ringstar.views.common.page.column import Column
from ringstar.views.common.page.facing import frame
from tests.saturn_positions import uneven
from tests.support import record
from tests.views.common.test_layouts import area, lay_out
from tests.views.common.test_table_mode import FOUR, GAMES, at_table

RED, YELLOW, GREEN, BLUE = Colour


@pytest.mark.parametrize("size", [(900, 860), (760, 900), (720, 500), (1280, 800)])
def test_the_gauge_hides_neither_the_levelling_card_nor_anyones_touches(window, size):
    window.resize(*size)
    page, _ = at_table(window, uneven())
    assert not area(page.gauge).intersects(area(page.levelling))
    for colour in Colour:
        page.board.face(colour.seat)
        tokens = frame(area(page.board), colour.seat)[1].mapRect(page.board.touches_box).toRect()
        assert area(page.board).adjusted(-1, -1, 1, 1).contains(tokens)
        assert not area(page.gauge).intersects(tokens)


@pytest.mark.parametrize("first", FOUR)
def test_a_note_makes_way_for_the_touches_and_the_gauge(window, first):
    game = record("saturn", FOUR, first=first, assistance=dict.fromkeys(FOUR, "feel"))
    page, model = at_table(window, game)
    window.settings.set(LESSON_OFFERED, False)
    for note in (page.hint_note, page.note):
        note.say("The large ball on the large ring scores 9, and leaves them no more than 2.")
    for size in [(900, 860), (760, 900), (720, 500), (1280, 800)]:
        window.resize(*size)
        lay_out()
        onto = frame(area(page.board), model.table.state.turn.seat)[1]
        tokens = onto.mapRect(page.board.touches_box).toRect()
        for note in (page.lesson_offer, page.hint_note, page.note):
            seen = note.turned.onto().mapRect(note.rect()).translated(area(note).topLeft())
            assert note.isVisible()
            assert area(page.board).contains(seen)
            assert not seen.intersects(tokens)
            assert not seen.intersects(area(page.gauge))
            assert not note.findChild(Column).verticalScrollBar().isVisible()
            assert all(b.width() >= b.sizeHint().width() for b in note.findChildren(QPushButton))


def test_a_note_grows_with_the_text(window):
    page, _ = at_table(window, GAMES["ludo"])
    page.set_seating(Seating.DESK)
    page.note.say("Ida’s move is taken back.")
    lay_out()
    page.stage.setFixedSize(page.stage.size())
    theme.apply(theme.LIGHT, 1.5)
    lay_out()
    assert page.note.text.width() >= page.note.text.sizeHint().width()


def test_the_touches_turn_to_the_player_though_nothing_else_on_the_board_changes(
    window, monkeypatch
):
    page, _ = at_table(window, record("saturn", ["yellow", "blue"]))
    page.board.face(0)
    repaints = []
    monkeypatch.setattr(page.board, "update", lambda: repaints.append(page.board.turns))
    page.spectacle.set_seating(Seating.ROUND)
    assert repaints == [YELLOW.seat]


def test_a_hint_faces_whoever_asked_and_is_repainted_where_it_is_seen(window):
    start = {"turn": "green", "counters": {"red": [0, 0, 0, 0], "green": [0, 0, 3, 7]}}
    page, _ = at_table(window, record("ludo", start=start, actions=["throw 1"]))
    panel = page.hint_panel
    panel.show_pending()
    lay_out()
    panel.note.setStyleSheet("background: magenta")
    lay_out()
    upside_down = area(Column.holding(panel)).center() * 2 - area(panel.note).center()
    on_screen = window.screen().grabWindow(window.winId()).toImage()
    assert on_screen.pixelColor(upside_down - QPoint(theme.em(3), 0)).name() == "#ff00ff"
    seen_at = area(Column.holding(panel)).center() * 2 - area(panel).center()
    assert seen_at.y() - area(page.cards[GREEN]).bottom() < panel.height() / 2 + theme.em(1)
