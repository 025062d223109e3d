"""VoiceOver passes over some roles, so no words may be found on those alone."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from tests.household_games import RED_WINS, last_lap
from tests.support import record
from tests.views.driving import dialog, ludo, press

Role, Text = QAccessible.Role, QAccessible.Text
# As `shouldBeIgnored` in Qt's qcocoaaccessibility.mm has them.
IGNORED = (Role.Border, Role.Client, Role.Pane, Role.ToolBar)


def showing(parent):
    for child in map(parent.child, range(parent.childCount())):
        if child and not child.state().invisible:
            yield child
            yield from showing(child)


def words(item):
    return item.text(Text.Name) + item.text(Text.Description)


def is_heard(item):
    if item.role() not in IGNORED or not words(item):
        return True
    inside = [words(part) for part in showing(item) if part.role() not in IGNORED]
    # The name of a group is no loss, if what it holds can be read.
    return any(inside) and item.text(Text.Description) in ("", *inside)


def unheard(top):
    items = showing(QAccessible.queryAccessibleInterface(top))
    return [words(item) for item in items if not is_heard(item)]


def results(window):
    window.play(last_lap(RED_WINS))
    window.open_results()


def click(window, name):
    window.open_page.page.findChild(QAbstractButton, name).click()


SCREENS = {
    "start": lambda w: (w.play(ludo()), w.go_to_start_page()),
    "new Saturn": lambda w: w.new_game("saturn"),
    "Saturn's choices": lambda w: (w.new_game("saturn"), press(dialog(w), "Customise…")),
    "new Ludo": lambda w: w.new_game("ludo"),
    "house rules": lambda w: (w.new_game("ludo"), press(dialog(w), "Customise…")),
    "rules": lambda w: w.menus.rules.trigger(),
    "about": lambda w: w.menus.about.trigger(),
    "levelling": lambda w: w.play(record("saturn", levelling=True)),
    "Saturn": lambda w: w.play(record("saturn")),
    "lesson": lambda w: (w.play(record("saturn")), press(w, "Show me")),
    "this rig": lambda w: (w.play(record("saturn")), w.open_page.page.rig_action.trigger()),
    "Ludo": lambda w: w.play(ludo()),
    "players": lambda w: (w.play(ludo()), w.menus.players.trigger()),
    "result": lambda w: w.play(last_lap(RED_WINS)),
    "review": lambda w: (w.play(last_lap(RED_WINS)), press(w, "Review the game")),
    "workshop": lambda w: w.open_workshop(),
    "My rigs": lambda w: (w.open_workshop(), w.open_page.page.files.choose_rig()),
    "results": results,
    "head to head": lambda w: (results(w), w.open_page.page.podium.blocks[0].click()),
    "rename": lambda w: (SCREENS["head to head"](w), click(w, "rename")),
}


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS)
def test_no_words_are_only_on_a_role_that_voiceover_ignores(window, inline_workers, screen):
    SCREENS[screen](window)
    QApplication.processEvents()
    assert unheard(dialog(window) or window) == []


def test_the_check_finds_a_named_plain_widget(window):
    lost = QWidget(window, accessibleName="Score")
    lost.show()
    assert unheard(window) == ["Score"]
