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
)

from ringstar.core.seats import Colour, Player
from ringstar.games.ludo import house_rules as values
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS, HouseRules
from ringstar.models.settings import Settings
from ringstar.views.common import theme
from ringstar.views.ludo.game_views import VIEWS
from ringstar.views.ludo.house_rules_dialog import HouseRulesDialog
from tests.views.driving import press

FOUR = tuple(map(Player, Colour))


@pytest.fixture
def options(qtbot):
    widget = VIEWS.options(Settings())
    qtbot.addWidget(widget)
    widget.set_players(FOUR)
    return widget


def customise(options):
    options.findChild(QPushButton, "customise").click()
    return options.findChild(HouseRulesDialog)


def test_every_preset_is_a_card_that_says_how_long_it_takes(options):
    minutes = {}
    for card, (name, rules) in zip(options.cards.cards, PRESETS.items(), strict=True):
        card.click()
        assert card.title == {"danish": "Ordinary die"}.get(name, name.title())
        assert options.build(FOUR, 0).rules == rules
        minutes[name] = int(card.length.split()[1])
    assert minutes["quick"] < minutes["friendly"] < minutes["standard"]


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
        ("blocks", "Are walls", values.Blocks.WALL),
        ("bonus_throw", None, True),
        ("head_start", None, True),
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
    assert [card.title for card in options.cards.cards if card.isChecked()] == ["Our own"]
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


def listed(options):
    return [card.title for card in options.cards.cards[len(PRESETS) :]]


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
