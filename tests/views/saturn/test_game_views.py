import subprocess
import sys

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from ringstar.views.saturn.game_views import VIEWS
from tests.saturn_positions import WHOLE_GAME, saturn


def painted(drawing, width, height):
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        drawing(painter, QRectF(image.rect()))
    return image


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
    assert len({bytes(painted(drawing, 240, 180).constBits()) for drawing in drawings}) == 6


@pytest.mark.slow
def test_options_rules_and_pictures_do_without_the_page():
    check = (
        "import sys, ringstar.views.saturn.game_views as views;"
        "page = 'ringstar.views.saturn.page';"
        "assert page not in sys.modules; views.VIEWS.preload(); assert page in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
