from dataclasses import fields, replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QInputDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QWidget,
)

from ringstar.core.seats import Colour, Player
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS, RULES, HouseRules
from ringstar.models.settings import REAL_DIE, Settings
from ringstar.views.common import theme
from ringstar.views.ludo.game_views import VIEWS
from ringstar.views.ludo.options import HouseRulesDialog
from tests.games.ludo.computer.positions import after
from tests.games.options import values
from tests.ludo_positions import position
from tests.views.driving import press

FOUR = tuple(map(Player, Colour))
CARDS = {name: rules for name, rules in PRESETS.items() if name != "teams"}


@pytest.fixture
def options(qtbot):
    widget = VIEWS.options(Settings())
    qtbot.addWidget(widget)
    widget.set_players(FOUR)
    return widget


def customise(options):
    options.findChild(QPushButton, "customise").click()
    return options.findChildren(HouseRulesDialog)[-1]


def test_every_preset_is_a_card_that_says_how_long_it_takes(options):
    minutes = {}
    for card, (name, rules) in zip(options.cards.cards, CARDS.items(), strict=True):
        card.click()
        assert card.title == {"danish": "Ordinary die"}.get(name, name.title())
        assert options.build(FOUR, 0).rules == rules
        minutes[name] = int(card.length.split()[1])
    assert minutes["quick"] < minutes["friendly"] < minutes["standard"]


def play(rules, actions, **squares):
    """The state after them, from a position with Red to throw. Green's square is Red's less 26."""
    record = position(rules=rules, **{"green": (), **squares})
    return after(record.game, record.history.state, *actions.split(", "))


def red(*args, **squares):
    """Where Red's foremost counter ends."""
    return play(*args, **squares).counters[Colour.RED][-1]


def legal(*args, **squares):
    return [route.origin for route in play(*args, **squares).routes]


def opening(rules):
    return Ludo(tuple(Colour), rules).opening().counters[Colour.RED]


def capturing(rules):
    """The moves on offer, and Green's counter after Red has landed on it."""
    squares = {"red": (2, 28), "green": (4,)}
    landed = play(rules, "throw 2, move 28", **squares)
    return legal(rules, "throw 2", **squares), landed.counters[Colour.GREEN][-1]


def overshooting(rules):
    return legal(rules, "throw 4", red=(56,)) and red(rules, "throw 4, move 56", red=(56,))


THREE_GLOBES = "throw globe, move 0, throw globe, move 0, throw globe"
# By rule: something to try on the board, and what comes of it for each choice as the form words it.
EFFECTS = {
    "die": (
        lambda rules: legal(rules, "throw 6", red=()),
        {"Globe and star": [], "Ordinary": [0]},
    ),
    "counters": (lambda rules: len(opening(rules)), {"1": 1, "2": 2, "3": 3, "4": 4}),
    "captures": (capturing, {"Normal": ([2, 28], 0), "Forced": ([28], 0), "None": ([2, 28], 4)}),
    "blocks": (
        lambda rules: legal(rules, "throw 4", red=(28,), green=(4, 4)),
        {"Can be passed": [28], "Are walls": []},
    ),
    "start_globes": (
        lambda rules: red(rules, "throw 1, move 13", red=(13,), green=(40,)),
        {"Safe for all": 0, "Safe for the owner": 14},
    ),
    "jump_to_last_star": (
        lambda rules: red(rules, "throw 1, move 43", red=(43,)),
        {"Go on to the goal": 57, "Stay there": 51},
    ),
    "overshoot": (overshooting, {"Bounce back": 54, "Cannot move": [], "Go in anyway": 57}),
    "third_in_a_row": (
        lambda rules: play(rules, THREE_GLOBES, red=()).turn,
        {"Nothing happens": "red", "Lose the turn": "green"},
    ),
    "head_start": (
        lambda rules: opening(rules)[-1],
        {"☐ One counter out": 0, "☑ One counter out": 1},
    ),
    "bonus_throw": (
        lambda rules: play(rules, "throw 1, move 56", red=(56,)).turn,
        {"☐ Bonus throw": "green", "☑ Bonus throw": "red"},
    ),
    "six_throws_again": (
        lambda rules: play(rules, "throw 6, move 2", red=(2,)).turn,
        {"☐ A six throws again": "green", "☑ A six throws again": "red"},
    ),
    "teams": (
        lambda rules: red(rules, "throw 1, move 26", red=(26,), yellow=(), green=(1,), blue=()),
        {"☐ Teams": 0, "☑ Teams": 27},
    ),
    "play_for_places": (
        lambda rules: play(rules, "throw 1, move 56", red=(56, 57, 57, 57), blue=()).turn,
        {"☐ Play for places": None, "☑ Play for places": "green"},
    ),
}


def choose(control, index):
    """Gives the choice as a player reads it."""
    if isinstance(control, QComboBox):
        control.setCurrentIndex(index)
        return control.currentText()
    if control.isChecked() != bool(index):
        control.click()
    return f"{'☐☑'[index]} {control.text()}"


@pytest.mark.parametrize("field", fields(HouseRules), ids=lambda field: field.name)
def test_each_choice_in_the_form_has_its_effect_on_the_board(options, qtbot, field):
    trial, expected = EFFECTS[field.name]
    found, summaries = {}, set()
    for index, _ in enumerate(values(field)):
        dialog = customise(options)
        control = dialog.findChild(QWidget, field.name) or options.findChild(QWidget, field.name)
        words = choose(control, index)
        qtbot.keyClick(dialog, Qt.Key.Key_Return)
        found[words] = trial(options.build(FOUR, 0).rules)
        summaries.add(options.findChild(QLabel, "summary").text())
    assert found == expected
    if dialog.isAncestorOf(control):  # out of sight, so the summary must tell
        assert len(summaries - {"", "Standard rules"}) == len(expected)


def test_tab_goes_down_the_rules_and_then_to_their_name(options):
    dialog = customise(options)
    order = []
    for _ in RULES:
        order.append(dialog.focusWidget().objectName())
        dialog.focusNextChild()
    assert order == [*(name for name in RULES if name != "teams"), "name"]


def test_own_rules_are_restored_and_cancel_keeps_them(options):
    game = Ludo(tuple(Colour), HouseRules(counters=3, play_for_places=True))
    options.restore(game)
    dialog = customise(options)
    assert dialog.findChild(QComboBox, "counters").currentText() == "3"
    assert dialog.findChild(QCheckBox, "play_for_places").isChecked()
    dialog.findChild(QComboBox, "counters").setCurrentText("1")
    dialog.reject()
    assert [card.title for card in options.cards.cards if card.isChecked()] == ["Our own"]
    assert options.build(FOUR, 0) == game


def test_teams_are_a_switch_on_any_card_and_wait_for_four_players(options):
    teams = options.findChild(QCheckBox, "teams")
    teams.click()
    for card, rules in zip(options.cards.cards, CARDS.values(), strict=True):
        card.click()
        assert card.length
        assert options.build(FOUR, 0).rules == replace(rules, teams=True)
    assert not options.build(FOUR[:3], 0).rules.teams
    assert (teams.text(), teams.isEnabled(), teams.isChecked()) == ("Teams need four", False, False)
    assert options.build(FOUR, 0).rules.teams


def test_the_clock_and_the_real_die_are_chosen_here_and_remembered(qtbot):
    settings = Settings()
    first = VIEWS.options(settings)
    qtbot.addWidget(first)
    first.set_players(FOUR)
    first.findChild(QCheckBox, "real_die").click()
    for _ in range(2):
        qtbot.keyClick(first.findChild(QComboBox, "clock"), Qt.Key.Key_Down)
    assert not settings.get(REAL_DIE)  # until the game begins
    game = first.build(FOUR, 0)
    assert (game.minutes, settings.get(REAL_DIE)) == (15, True)
    again = VIEWS.options(settings)
    qtbot.addWidget(again)
    again.restore(game)
    assert "15" in again.findChild(QComboBox, "clock").currentText()
    assert again.findChild(QCheckBox, "real_die").isChecked()


def listed(options):
    return [card.title for card in options.cards.cards[len(CARDS) :]]


@pytest.mark.slow
def test_rules_are_named_renamed_and_removed(options, qtbot):
    manage = options.findChild(QPushButton, "manage")
    assert not manage.isVisibleTo(options)
    dialog = customise(options)
    dialog.findChild(QCheckBox, "bonus_throw").click()
    dialog.findChild(QLineEdit, "name").setText("<b>Gran")
    press(dialog, "Use these rules")
    assert listed(options) == ["<b>Gran"]
    assert options.findChild(QLabel, "summary").text() == "Bonus throw"
    assert manage.isVisibleTo(options)

    rename, remove = manage.menu().actions()
    rename.trigger()
    asking = options.findChild(QInputDialog)
    asking.setTextValue("Summer")
    asking.accept()
    assert listed(options) == ["Summer"]
    assert options.build(FOUR, 0).rules == HouseRules(bonus_throw=True)

    remove.trigger()
    assert listed(options) == ["Summer"]
    press(options.findChild(QMessageBox), "Remove")
    assert listed(options) == []


@pytest.mark.slow
def test_the_dialog_warns_before_it_changes_kept_rules(options):
    options.restore(Ludo(tuple(Colour), HouseRules(counters=3)))
    dialog = customise(options)
    note = dialog.findChild(QLabel, "name_help")
    assert "Our own" not in note.text()
    dialog.findChild(QCheckBox, "head_start").click()
    assert "This changes “Our own”" in note.text()
    dialog.findChild(QLineEdit, "name").setText("Other")
    assert "This changes" not in note.text()


@pytest.mark.slow
def test_the_help_describes_the_die_in_use(options):
    dialog = customise(options)
    dialog.findChild(QComboBox, "blocks").setCurrentText("Are walls")

    def helps():
        names = "die", "blocks", "head_start", "six_throws_again"
        return [dialog.findChild(QLabel, f"{name}_help").text() for name in names]

    assert all("globe" in text for text in helps())
    dialog.findChild(QComboBox, "die").setCurrentText("Ordinary")
    assert not any("globe" in text for text in helps())
    assert dialog.findChild(QComboBox, "die").accessibleDescription() == helps()[0]


@pytest.mark.slow
def test_the_dialog_fits_the_smallest_window(options):
    theme.apply(theme.LIGHT, 0.85)
    options.resize(720, 500)
    dialog = customise(options)
    assert dialog.width() <= 720
    assert dialog.height() <= 500
    scroll = dialog.findChild(QScrollArea)
    assert scroll.widget().minimumSizeHint().width() <= scroll.viewport().width()
