"""Both games on small, usual and upright screens, with the longest names."""

from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from ringstar.core.seats import Colour
from ringstar.models.settings import Seating
from ringstar.views.common.page.column import Column
from ringstar.views.common.page.header import ToolButton
from ringstar.views.common.page.seats import Seats
from ringstar.views.common.wording import LONGEST_NAME
from ringstar.views.common.wrapped import PaintedLabel
from ringstar.views.ludo.geometry import start_area
from ringstar.views.shell import styler
from tests.support import played_out, record

PLAYERS = [{"colour": colour, "name": colour[0] + "w" * (LONGEST_NAME - 1)} for colour in Colour]
BEGUN = {
    "saturn": record("saturn", players=PLAYERS),
    "ludo": record("ludo", players=PLAYERS, rules={"counters": 2}),
}
SCREENS = [(720, 500, 17)] + [
    pytest.param(*screen, marks=pytest.mark.slow)
    for screen in ((720, 500, 13), (800, 1280, 17), (1280, 800, 13))
]


class EventSpy(QObject):
    """Counts the layouts of the whole app, while it is entered."""

    def __enter__(self):
        self.count = 0
        QApplication.instance().installEventFilter(self)
        return self

    def __exit__(self, *failure):
        QApplication.instance().removeEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize)
        return False


def lay_out():
    """Until no layout is due. Each turn of the event loop reaches one further."""
    for _ in range(30):
        with EventSpy() as spy:
            QApplication.processEvents()
            QApplication.processEvents()
            seats = [each for each in QApplication.allWidgets() if isinstance(each, Seats)]
            timers = [timer for each in seats for timer in each.findChildren(QTimer)]
            due = [timer.remainingTime() for timer in timers if timer.isActive()]
            if due:
                QTest.qWait(max(due) + 1)
        if not (due or spy.count):
            return
    pytest.fail("The layout never comes to rest.")


def area(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def in_full_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def check(page, *parts):
    lay_out()
    buttons = [button for button in page.findChildren(ToolButton) if button.isVisible()]
    banner = [page.banner] * (page.seating is Seating.DESK)
    parts = (*banner, page.board, *buttons, *parts)
    assert [part for part in parts if not in_full_view(part)] == []
    assert [
        pair for pair in combinations(parts, 2) if area(pair[0]).intersects(area(pair[1]))
    ] == []
    assert min(page.board.width(), page.board.height()) > 0.5 * min(page.width(), page.height())
    labels = (label for label in page.findChildren(PaintedLabel) if label.isVisible())
    assert [each for each in labels if each.height() < each.heightForWidth(each.width())] == []


@pytest.mark.slow
@pytest.mark.parametrize(("width", "height", "text_px"), SCREENS)
@pytest.mark.parametrize("kind", BEGUN)
def test_nothing_is_covered_or_cut_off(window, monkeypatch, kind, width, height, text_px):
    monkeypatch.setattr(styler, "system_text_px", lambda: text_px)
    window.resize(width, height)
    window.settings.changed.emit()  # restyles without waiting for the resize to end
    window.play(played_out(BEGUN[kind], seed=2))
    page = window.open_page.page
    check(page, page.ending.podium, page.ending.rematch)
    window.menus.review.trigger()
    check(page, window.open_page.review_panel)
    window.menus.review.trigger()
    window.open_page.model.go_to(3)  # Saturn's last seat, whose card is the lowest
    turn = window.open_page.model.table.state.turn
    check(page, *([page.trays[turn]] if kind == "saturn" else []))
    for seating in (Seating.SOFA, Seating.ROUND):
        page.set_seating(seating)
        check(page, *page.cards.values())
        if kind == "saturn":
            assert area(Column.holding(page.gauge)).contains(area(page.gauge))
        for colour, tray in getattr(page, "trays", {}).items():
            assert area(page.cards[colour]).contains(area(tray))
    page.set_seating(Seating.DESK)
    check(page, *([page.trays[turn]] if kind == "saturn" else []))
    assert (window.width(), window.height()) == (width, height)


@pytest.mark.slow
@pytest.mark.parametrize("kind", BEGUN)
@pytest.mark.parametrize("seating", [Seating.DESK, Seating.ROUND])
def test_the_log_is_folded_away_until_it_is_asked_for(window, kind, seating):
    window.resize(720, 500)
    window.play(BEGUN[kind])
    page = window.open_page.page
    page.set_seating(seating)
    for shown in (False, True, False):
        lay_out()
        assert page.log.isVisible() == shown
        QTest.keyClick(page.board, Qt.Key.Key_L)


def test_page_down_reaches_the_end_of_a_result_that_does_not_fit(window, monkeypatch):
    monkeypatch.setattr(styler, "system_text_px", lambda: 17)
    window.resize(720, 500)
    window.settings.changed.emit()
    window.play(played_out(BEGUN["saturn"], seed=2))
    page = window.open_page.page
    note = page.ending.findChild(QLabel, "note")
    page.ending.show_tally("\n".join(["Tonight: Ida 1"] * 9))
    lay_out()
    assert not in_full_view(note)
    for _ in range(8):
        QTest.keyClick(page.board, Qt.Key.Key_PageDown)
    assert in_full_view(note)


@pytest.mark.parametrize("colours", [["red", "yellow"], list(Colour)])
def test_ludos_cards_lie_at_their_corners_and_a_hint_moves_nothing(window, colours):
    window.resize(1280, 800)
    window.play(record("ludo", [str(colour) for colour in colours]))
    page = window.open_page.page
    check(page, *page.cards.values())
    before = [area(part) for part in (page.board, *page.cards.values())]
    middle = area(page.board).center()
    assert abs(middle.x() - area(page).center().x()) <= 1
    for colour, card in page.cards.items():
        corner = page.board.to_widget.map(start_area(colour).center()).toPoint()
        ours, theirs = area(card).center() - middle, corner - page.board.rect().center()
        assert min(ours.x() * theirs.x(), ours.y() * theirs.y()) > 0
    page.hint_panel.show_pending()
    check(page, page.hint_panel, *page.cards.values())
    assert [area(part) for part in (page.board, *page.cards.values())] == before
