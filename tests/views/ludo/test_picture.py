from dataclasses import fields

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from ringstar.core.seats import Colour
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS, Blocks, HouseRules
from ringstar.views.common import theme
from ringstar.views.ludo.game_views import VIEWS
from ringstar.views.ludo.geometry import centre, fit, stacks
from tests.ludo_positions import position

RED, YELLOW, GREEN, BLUE = Colour


def painted(draw, width, height):
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        draw(painter, QRectF(image.rect()))
        assert painter.transform().isIdentity()
    return image


@pytest.mark.parametrize("size", [(800, 800), (1400, 600), (600, 1000)])
def test_a_picture_fills_its_rectangle_and_has_the_counters_in_place(size):
    record = position(red=(20,), blue=(3,))
    image = painted(lambda painter, area: VIEWS.draw(painter, area, record), *size)
    assert image.pixelColor(0, 0).alpha() == image.pixelColor(size[0] - 1, size[1] - 1).alpha() > 0
    for colour, square in ((RED, 20), (BLUE, 3)):
        beside_shape = fit(QRectF(image.rect())).map(centre(colour, square) + QPointF(0.28, 0))
        found, fill = image.pixelColor(beside_shape.toPoint()), theme.seat(colour).fill
        assert (found.hue(), found.saturation()) == pytest.approx((fill.hue(), 200), abs=25)


def test_colours_that_share_a_square_each_get_a_place_on_it():
    found = stacks({RED: (3, 3), YELLOW: (42,), GREEN: (29,), BLUE: (16,)})
    assert {stack.colour: stack.count for stack in found} == {RED: 2, YELLOW: 1, GREEN: 1, BLUE: 1}
    assert len({stack.centre.toTuple() for stack in found}) == 4
    assert all((stack.centre - centre(RED, 3)).manhattanLength() < 0.5 for stack in found)


def rules_text(rules):
    return " ".join(section.text for section in VIEWS.rules(Ludo(tuple(Colour), rules)))


def test_every_house_rule_changes_the_rules_page():
    variants = [
        HouseRules(**{field.name: value})
        for field in fields(HouseRules)
        for value in {bool: [True], int: [1]}.get(field.type, field.type)
        if value != field.default
    ]
    texts = {rules_text(rules) for rules in (HouseRules(), *variants)}
    assert len(texts) == len(variants) + 1


@pytest.mark.parametrize(
    "rules",
    [
        *PRESETS.values(),
        HouseRules(counters=1, teams=True),
        HouseRules(blocks=Blocks.WALL, bonus_throw=True, head_start=True),
    ],
)
def test_each_rule_has_its_own_drawing(rules):
    sections = VIEWS.rules(Ludo(tuple(Colour), rules))
    images = [painted(section.drawing, 160, 120) for section in sections if section.drawing]
    assert len(images) == len(sections) - 1
    assert len({bytes(image.constBits()) for image in images}) == len(images)
