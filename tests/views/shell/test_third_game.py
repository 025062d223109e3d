"""The recipe in docs/code.md: two registrations, and the window knows a new game."""

import json

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from ringstar.cli import main
from ringstar.core.seats import Colour
from ringstar.games.catalogue import GAMES
from ringstar.views.shell import catalogue
from ringstar.views.shell.catalogue import picture
from tests.support import game_file, record, written
from tests.views.driving import dialog, pick_file, press


@pytest.fixture(autouse=True)
def registered(monkeypatch, tmp_path, qapp, inline_workers):
    monkeypatch.setitem(GAMES, "sticks", "tests.tiny_game:Sticks")
    listing = catalogue.Listing(
        title=lambda: "Sticks",
        tagline=lambda: "Take the last one.",
        picture=tmp_path / "sticks.jpg",
        views="tests.tiny_game:VIEWS",
    )
    monkeypatch.setitem(catalogue.LISTINGS, "sticks", listing)
    picture(record("sticks"), QSize(400, 200)).save(str(listing.picture))


def take(window, count):
    board = window.open_page.page.board
    (target,) = (target for target in board.targets if target.key == count)
    middle = target.shape.boundingRect().center().toPoint()
    QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=middle)


@pytest.mark.slow
def test_it_is_played_saved_reopened_and_undone_in_the_window(launch, tmp_path):
    window = launch()
    press(window.start_page, "Sticks")
    press(dialog(window), "Start the game")
    take(window, 2)
    take(window, 1)
    window.menus.save_as.trigger()
    pick_file(window, tmp_path / "two left.ringstar")

    window = launch()
    window.files.open(tmp_path / "two left.ringstar")
    page = window.open_page.page
    assert page.board.sticks == 2
    window.menus.undo.trigger()
    assert (page.board.sticks, page.banner.prompt.colour) == (3, Colour.GREEN)
    take(window, 2)
    take(window, 1)
    assert page.ending.isVisible()
    assert page.log.toPlainText().endswith("Red wins!")

    window.menus.review.trigger()
    assert window.open_page.review_panel.charts[0].series == {None: [5, 3, 1, 0]}


def test_a_computer_plays_it(window):
    window.play(record("sticks", players=[{"colour": c, "computer": "easy"} for c in Colour]))
    assert window.open_page.page.ending.isVisible()


def test_its_rules_are_shown(window):
    window.play(record("sticks"))
    window.menus.rules.trigger()
    labels = dialog(window).tabs.currentWidget().findChildren(QLabel)
    assert "Take the last stick." in [label.text() for label in labels]


def test_the_command_line_replays_it(tmp_path, capsys):
    file = written(tmp_path / "game.ringstar", game_file("sticks", actions=["2", "1"]))
    assert main(["replay", "--json", str(file)]) == 0
    assert json.loads(capsys.readouterr().out)["sticks"] == 2


def test_an_unknown_game_is_not_taken_for_another():
    with pytest.raises(KeyError):
        catalogue.views("chess")
