import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QPushButton

from ringstar.core.seats import Colour, Player
from ringstar.games.ludo import house_rules as values
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS, HouseRules
from ringstar.views.ludo.game_views import VIEWS
from ringstar.views.ludo.house_rules_dialog import HouseRulesDialog

FOUR = tuple(map(Player, Colour))


@pytest.fixture
def options(qtbot):
    widget = VIEWS.options()
    qtbot.addWidget(widget)
    widget.set_players(FOUR)
    return widget


def customise(options):
    options.findChild(QPushButton, "customise").click()
    return options.findChild(HouseRulesDialog)


def test_every_preset_is_offered(options, qtbot):
    presets = options.findChild(QComboBox, "preset")
    for name, rules in PRESETS.items():
        assert presets.currentText() == name.title()
        assert options.build(FOUR, 0).rules == rules
        qtbot.keyClick(presets, Qt.Key.Key_Down)


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [
        ("die", "Ordinary", values.Die.PIPS),
        ("counters", "1", 1),
        ("counters", "3", 3),
        ("captures", "Forced", values.Captures.FORCED),
        ("captures", "None", values.Captures.NONE),
        ("start_globes", "Safe for the owner", values.StartGlobes.OWNER_ONLY),
        ("jump_to_last_star", "Stay there", values.JumpToLastStar.STAY),
        ("overshoot", "Cannot move", values.Overshoot.EXACT),
        ("overshoot", "Go in anyway", values.Overshoot.ALLOW),
        ("six_throws_again", None, True),
        ("teams", None, True),
        ("play_for_places", None, True),
    ],
)
def test_each_choice_sets_its_rule(options, qtbot, field, text, value):
    dialog = customise(options)
    if text:
        dialog.findChild(QComboBox, field).setCurrentText(text)
    else:
        dialog.findChild(QCheckBox, field).click()
    qtbot.keyClick(dialog, Qt.Key.Key_Return)
    assert options.build(FOUR, 0).rules == HouseRules(**{field: value})


def test_own_rules_are_restored_and_cancel_keeps_them(options):
    game = Ludo(tuple(Colour), HouseRules(counters=3, play_for_places=True))
    options.restore(game)
    dialog = customise(options)
    assert dialog.rules() == game.rules
    dialog.findChild(QComboBox, "counters").setCurrentText("1")
    dialog.reject()
    assert options.findChild(QComboBox, "preset").currentText() == "Our own"
    assert options.build(FOUR, 0) == game


def test_teams_wait_for_four_players_and_say_so(options):
    warning = options.findChild(QLabel, "warning")
    options.restore(Ludo(tuple(Colour), PRESETS["teams"]))
    options.set_players(FOUR[:3])
    assert warning.isVisibleTo(options)
    assert not options.build(FOUR[:3], 0).rules.teams
    options.set_players(FOUR)
    assert not warning.isVisibleTo(options)
    assert options.build(FOUR, 0).rules.teams
