"""Saturn's part of the new-game dialog."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from ringstar.core.seats import Colour, Level, Player
from ringstar.games.catalogue import read_game
from ringstar.games.saturn import levelling
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.game import Saturn, SaturnRules
from ringstar.games.saturn.match import Match
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.rigfile import open_rig, standard_rig, write_rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.games.saturn.stock import Stock, stock_rigs
from ringstar.models.saturn.my_rigs import MyRigs
from ringstar.models.saturn.setup import SaturnSetup
from ringstar.models.settings import Settings
from ringstar.views.saturn.options import SaturnOptions
from tests.support import written
from tests.views.driving import dialog

PLAYERS = Player(Colour.RED, "Ida"), Player(Colour.YELLOW, computer=Level.EASY), Player(Colour.BLUE)
TILTED = Path(__file__).parents[2] / "data" / "saturn" / "tilted.ringstar-rig"
OURS = replace(standard_rig().with_ring(Size.LARGE, holes=9), name="Ours")


@pytest.fixture
def my_rigs(qapp):
    return MyRigs()


@pytest.fixture
def options(qtbot, my_rigs):
    settings = Settings()

    def make():
        widget = SaturnOptions(SaturnSetup(my_rigs, settings))
        qtbot.addWidget(widget)
        widget.set_players(PLAYERS)
        return widget

    return make


def choose(options, text):
    choices = options.customise()
    index = choices.rig.findText(text)
    assert index >= 0
    choices.rig.activated.emit(index)
    return choices


def test_untouched_it_levels_and_then_plays_the_game_that_the_command_line_does(options):
    game = options().build(PLAYERS, 5)
    level = replace(Saturn.new(game.colours, {}, 5), match=Match(games=3))
    assert game == replace(level, rig=levelling.uneven(level.rig, 5), levelling=True)
    assert level.rig in stock_rigs(Stock.ORDINARY, 3)


def test_computers_do_not_level_and_a_family_that_turns_it_off_is_not_asked_again(options):
    computers = tuple(replace(player, computer=Level.EASY) for player in PLAYERS)
    assert not options().build(computers, 5).levelling
    (first := options()).customise().levelling.click()
    assert not first.build(PLAYERS, 5).levelling
    game = options().build(PLAYERS, 5)
    assert game == replace(Saturn.new(game.colours, {}, 5), match=Match(games=3))


@pytest.mark.parametrize("way", ["workshop", "file", "kept", "last game"])
def test_a_rig_of_ones_own_is_played_as_it_hangs(options, my_rigs, way):
    tilted, chosen = open_rig(TILTED), options()
    if way == "workshop":
        chosen.use_rig(tilted)
    elif way == "file":
        chosen.findChild(SaturnSetup).open_rig(TILTED)
    elif way == "kept":
        my_rigs.keep(tilted, "Tilted")
        choose(chosen, "Tilted (your own)")
    else:
        chosen.restore(Saturn((Colour.RED, Colour.BLUE), Colour.RED, rig=tilted))
    game = chosen.build(PLAYERS, 1)
    assert (game.rig, game.levelling) == (tilted, False)
    for hole in (1, 6):
        placement = Placement(Size.LARGE, Size.LARGE, hole)
        assert placement in game.apply(game.opening(), placement).state.placed


def test_the_choices_make_the_game_and_come_back_from_it(options):
    chosen = options()
    chosen.choose_first(Colour.BLUE)
    chosen.cards.cards[2].click()
    choices = choose(chosen, "Knife-edge")
    for box in choices.rules.controls["finish_round"], choices.levelling:
        box.click()
    choices.assistance[Colour.BLUE].setCurrentText("Show good holes")
    game = chosen.build(PLAYERS, 5)
    assert (game.first, game.rules, game.match) == (Colour.BLUE, SaturnRules(2, True), None)
    assert (game.levelling, game.rig) == (True, levelling.uneven(shipped_rigs()["knife-edge"], 5))
    assert (game.assistance_for(Colour.BLUE), game.stock) == (Assistance.GUIDE, None)
    again = options()
    again.restore(game)
    assert again.build(PLAYERS, 5) == game
    assert again.customise().rig.currentText() == "Knife-edge"


def test_a_fresh_rig_comes_back_as_the_choice_and_not_as_that_rig(options):
    chosen, again = options(), options()
    choose(chosen, "A gentle fresh rig, for children")
    again.restore(chosen.build(PLAYERS, 1))
    assert again.customise().rig.count() == chosen.customise().rig.count()
    drawn = {levelling.as_made(again.build(PLAYERS[:2], seed).rig) for seed in range(20)}
    assert len(drawn) > 1
    assert drawn <= set(stock_rigs(Stock.GENTLE, 2))


def test_the_choices_stored_by_the_first_release_open_whole(options):
    stored = json.loads((Path(__file__).parents[2] / "data/formats/settings-v1.json").read_bytes())
    last, chosen = read_game(stored["last_saturn"]), options()
    chosen.set_players(last.players)
    chosen.restore(last.game)
    game = chosen.build(last.players, 1)
    assert chosen.customise().rig.currentText() == "Standard"
    assert replace(game, rig=last.game.rig, assistance={}) == last.game
    assert set(game.assistance.values()) == {Assistance.FEEL}


def test_each_rig_says_whom_it_favours_unless_the_options_change_that(options):
    chosen, lines = options(), {}
    for name in "A fresh rig", "Standard", "Forgiving", "Knife-edge":
        choices = choose(chosen, name)
        lines[name] = choices.rig_line.text()
    assert len(set(lines.values())) == 4
    assert "nearly always wins" in lines["Forgiving"]
    assert choices.rig.accessibleDescription() == lines["Knife-edge"]
    choices.rules.controls["finish_round"].click()
    assert "With these options" in choices.rig_line.text()


def test_who_begins_survives_a_change_of_seats(options):
    chosen = options()
    chosen.choose_first(Colour.BLUE)
    chosen.set_players(PLAYERS[1:])
    assert chosen.build(PLAYERS[1:], 1).first is Colour.BLUE
    chosen.set_players(PLAYERS[:2])
    assert chosen.build(PLAYERS[:2], 1).first is Colour.RED


@pytest.mark.parametrize(
    ("word", "level"),
    [("preview", "preview"), ("gauge", "gauge"), ("", "feel"), ("x-ray", "feel")],
)
def test_a_person_has_the_help_that_they_chose_or_else_feels(options, word, level):
    chosen = options()
    chosen.use_help(Colour.RED, "guide")
    chosen.use_help(Colour.RED, word)
    assert chosen.build(PLAYERS, 1).assistance_for(Colour.RED) == level


def test_a_rig_from_a_file_is_used_and_a_bad_one_changes_nothing(options, tmp_path):
    chosen = options()
    choices, setup = chosen.customise(), chosen.findChild(SaturnSetup)
    setup.open_rig(written(tmp_path / "ours.ringstar-rig", write_rig(OURS)))
    setup.open_rig(written(tmp_path / "bad.ringstar-rig", {**write_rig(OURS), "balls": []}))
    assert "bad.ringstar-rig: balls must have 3 entries" in dialog(chosen).text()
    assert choices.rig.currentText() == "Ours (your own)"
    assert chosen.build(PLAYERS, 1).rig == OURS


def test_a_kept_rig_is_listed_once_and_stays_chosen_if_it_is_removed(options, my_rigs):
    chosen = options()
    rows = chosen.customise().rig.count()
    my_rigs.keep(OURS, "Ours")
    choose(chosen, "Ours (your own)")
    chosen.use_rig(OURS)
    assert chosen.customise().rig.count() == rows + 2  # and a line under it
    my_rigs.remove("Ours")
    assert chosen.customise().rig.currentText() == "Ours (your own)"
    assert chosen.build(PLAYERS, 1).rig == OURS
