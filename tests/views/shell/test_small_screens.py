"""The shell's pages and dialogs fit a small and an upright window, with large text too."""

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea, QWidget

from ringstar.core.seats import Colour
from ringstar.models.settings import LANGUAGE, MUTED, Language
from ringstar.views.common import theme
from ringstar.views.shell import styler
from tests.household_games import RED_WINS, last_lap, seats
from tests.support import record
from tests.views.driving import dialog

LONG_NAMES = seats(**{colour: f"{colour.title()} Wilhelmina-Mariana"[:24] for colour in Colour})


def cut_off(top):
    """The texts in it that lack room, or that lie outside it where nothing scrolls to them."""
    QApplication.processEvents()
    QApplication.processEvents()
    areas = (a for a in top.findChildren(QScrollArea) if a.objectName() != "people")  # any number
    found = [area for area in areas if area.horizontalScrollBar().isVisible()]
    for widget in top.findChildren(QWidget):
        if isinstance(widget, QLabel | QAbstractButton) and widget.isVisible() and widget.text():
            needed, parent = widget.minimumSizeHint(), widget.parentWidget()
            height = max(widget.heightForWidth(widget.width()), 0) or needed.height()
            if widget.width() < needed.width() or widget.height() < height:
                found.append(widget.text())
            if not parent.rect().contains(QRect(widget.mapTo(parent, QPoint()), widget.size())):
                found.append(widget.text())
    return found


@pytest.mark.slow
@pytest.mark.parametrize("size", [QSize(720, 500), QSize(800, 1280)], ids=["small", "upright"])
def test_everything_fits_in_german_at_125_percent(owner, monkeypatch, size):
    monkeypatch.setattr(styler, "system_text_px", lambda: 17)
    owner.settings.set(MUTED, True)
    owner.settings.set(LANGUAGE, Language.GERMAN)
    QApplication.processEvents()
    window = owner.window
    window.resize(size)
    window.findChild(styler.Styler).restyle()
    window.household.people.note_new_game(record("saturn", players=LONG_NAMES))
    for actions in ([], [], [], RED_WINS):
        window.play(last_lap(actions, players=LONG_NAMES))

    def check_dialog():
        shown = dialog(window)
        assert cut_off(shown) == []
        assert shown.size().boundedTo(size) == shown.size(), shown
        shown.reject()

    menu = window.open_page.page.seat_menu
    correct, _, *questions = menu.acts(Colour.RED).values()
    for ask in questions:
        ask()
        assert cut_off(menu.sheet) == []
    correct()
    check_dialog()
    window.go_to_start_page()
    assert (cut_off(window.start_page), window.size()) == ([], size)
    for action in (*window.menus.new_by_kind.values(), window.menus.rules, window.menus.about):
        action.trigger()
        check_dialog()
    window.open_results()
    for step in (lambda: None, window.open_page.page.podium.blocks[0].click):
        step()
        assert (cut_off(window.open_page.page), window.size()) == ([], size)
    for name in ("rename", "forget"):
        window.open_page.page.findChild(QAbstractButton, name).click()
        check_dialog()


def test_text_grows_with_the_window_only_once_its_dialog_has_closed(window, qtbot):
    window.menus.about.trigger()
    before = theme.em()
    window.resize(1920, 1200)
    window.findChild(styler.Styler).restyle()
    assert theme.em() == before
    dialog(window).reject()
    qtbot.waitUntil(lambda: theme.em() > before)
