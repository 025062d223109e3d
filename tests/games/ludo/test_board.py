from itertools import pairwise

import pytest

from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.games.ludo.game import seeded_face
from ringstar.games.ludo.house_rules import Die

RED_PLACES = {1: (6, 13), 5: (6, 9), 6: (5, 8), 11: (0, 8), 12: (0, 7), 13: (0, 6), 14: (1, 6)}
RED_PLACES |= {51: (7, 14), 52: (7, 13), 56: (7, 9)}


def test_reds_squares_lie_where_the_rules_say():
    assert {square: board.grid_place(Colour.RED, square) for square in RED_PLACES} == RED_PLACES


@pytest.mark.parametrize("colour", Colour)
def test_each_way_round_is_unbroken_and_never_crosses_itself(colour):
    places = [board.grid_place(colour, square) for square in range(1, 58)]
    assert len(set(places)) == 57
    assert all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(places))


@pytest.mark.parametrize("marked", [board.GLOBES, board.STARS])
def test_all_colours_share_their_globes_and_stars(marked):
    cells = {frozenset(board.cell(colour, square) for square in marked) for colour in Colour}
    assert len(cells) == 1


def test_a_saved_seed_keeps_its_throws():
    throws = " ".join(seeded_face(Die.GLOBE_STAR, 20417, number) for number in range(10))
    assert throws == "4 6 4 star globe globe 4 4 2 2"
