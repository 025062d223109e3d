import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ringstar.models import folders
from tests.saturn_positions import HOLDS, saturn, uneven
from tests.views.driving import dialog, press


def stored():
    return sorted(
        (path, path.read_bytes()) for path in (folders.data_folder() / "games").rglob("*.ringstar")
    )


@pytest.mark.slow
def test_the_lesson_is_played_with_enter_alone_and_stores_no_game(window, qtbot):
    window.play(saturn())
    page, before, headings = window.open_page.page, stored(), []
    press(page, "Show me")
    lesson = dialog(window)
    qtbot.waitUntil(lesson.isActiveWindow)
    assert lesson.page.board.hinted
    for _ in range(9):
        headings.append(lesson.page.banner.prompt.headline)
        QTest.keyClick(lesson.windowHandle(), Qt.Key.Key_Return)
    assert list(dict.fromkeys(headings)) == [
        "1 of 5: A touch",
        "2 of 5: The pins",
        "3 of 5: Letting go",
        "4 of 5: The low side",
        "5 of 5: The high side",
        "It holds!",
    ]
    assert dialog(window) is None
    assert page.lesson_offer.isHidden()
    assert stored() == before
    assert not window.open_page.model.record.history.steps


def test_a_lesson_declined_is_not_offered_on_another_day(launch):
    first = launch()
    first.play(saturn())
    press(first.open_page.page, "No, thanks")
    second = launch()
    second.play(saturn())
    assert first.open_page.page.lesson_offer.isHidden()
    assert second.open_page.page.lesson_offer.isHidden()


def test_the_lesson_is_offered_to_a_person_until_they_press_a_hole(window):
    window.play(uneven())
    page, model = window.open_page.page, window.open_page.model
    assert page.lesson_offer.isHidden()
    model.leveller.level()
    assert not page.lesson_offer.isHidden()
    model.hand.pick(HOLDS.ball)
    assert page.lesson_offer.isHidden()
    page.board.activated.emit(page.board.targets[0].key)
    model.hand.put_back()
    assert page.lesson_offer.isHidden()
