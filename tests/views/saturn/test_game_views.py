import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from ringstar.core.seats import Colour, Level, Player
from ringstar.games.saturn import levelling
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.match import Match
from ringstar.games.saturn.rigfile import standard_rig, write_rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.models.settings import Settings
from ringstar.views.saturn.game_views import VIEWS
from tests.saturn_positions import LARGE, WHOLE_GAME, saturn
from tests.support import written
from tests.views.driving import dialog

PLAYERS = Player(Colour.RED, "Ida"), Player(Colour.YELLOW, computer=Level.EASY), Player(Colour.BLUE)


@pytest.fixture
def options(qtbot):
    def make():
        widget = VIEWS.options(Settings())
        qtbot.addWidget(widget)
        widget.set_players(PLAYERS)
        return widget

    return make


def painted(drawing, width, height):
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        drawing(painter, QRectF(image.rect()))
    return image


def test_the_choices_make_the_game_and_come_back_from_it(options):
    chosen = options()
    chosen.first.setCurrentIndex(2)
    chosen.balls.setCurrentIndex(1)
    chosen.finish_round.click()
    chosen.match.click()
    chosen.rig.activated.emit(2)
    chosen.assistance[Colour.BLUE].show_level(Assistance.GUIDE)
    game = chosen.build(PLAYERS, 5)
    assert (game.first, game.rules, game.match) == (Colour.BLUE, SaturnRules(2, True), Match())
    assert (game.levelling, game.rig) == (True, levelling.uneven(shipped_rigs()["knife-edge"], 5))
    assert game.assistance_for(Colour.BLUE) is Assistance.GUIDE
    again = options()
    again.restore(game)
    assert again.build(PLAYERS, 5) == game
    assert again.rig.currentText() == "Knife-edge"


def test_who_begins_survives_a_change_of_seats(options):
    chosen = options()
    chosen.first.setCurrentIndex(2)
    chosen.set_players(PLAYERS[1:])
    assert chosen.build(PLAYERS[1:], 1).first is Colour.BLUE
    chosen.set_players(PLAYERS[:2])
    assert chosen.build(PLAYERS[:2], 1).first is Colour.RED


def test_a_rig_from_a_file_is_used_and_a_bad_one_changes_nothing(options, tmp_path):
    chosen, own = options(), replace(standard_rig().with_ring(LARGE, holes=9), name="Ours")
    chosen.open_rig(written(tmp_path / "ours.ringstar-rig", write_rig(own)))
    chosen.open_rig(written(tmp_path / "bad.ringstar-rig", {**write_rig(own), "balls": []}))
    assert "bad.ringstar-rig: balls must have 3 entries" in dialog(chosen).text()
    assert chosen.rig.currentText() == "Ours (your own)"
    assert chosen.build(PLAYERS, 1).rig == levelling.uneven(own, 1)


@pytest.mark.parametrize("size", [(900, 400), (400, 900), (60, 60)])
def test_a_picture_fills_any_shape_and_shows_the_position(size):
    empty, full = (
        painted(lambda painter, area, game=game: VIEWS.draw(painter, area, game), *size)
        for game in (saturn(), saturn(WHOLE_GAME))
    )
    assert empty != full
    assert all(
        full.pixelColor(x, y).alpha() == 255 for x in (0, size[0] - 1) for y in (0, size[1] - 1)
    )


def test_the_rules_follow_the_game_and_state_ringstars_readings():
    usual = " ".join(section.text for section in VIEWS.rules(None))
    game = saturn(rules={"finish_round": True}).game
    assert "one more turn" not in usual
    assert any("one more turn" in section.text for section in VIEWS.rules(game))
    assert "Ringstar’s readings" in usual
    assert "unofficial" in usual
    drawings = [section.drawing for section in VIEWS.rules(None) if section.drawing]
    assert len({bytes(painted(drawing, 240, 180).constBits()) for drawing in drawings}) == 5


def test_options_rules_and_pictures_need_no_pyqtgraph():
    check = "import sys, ringstar.views.saturn.game_views; sys.exit('pyqtgraph' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
