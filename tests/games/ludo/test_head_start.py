from itertools import combinations

import pytest

from ringstar.core.seats import Colour
from ringstar.games.ludo.house_rules import HouseRules
from ringstar.games.ludo.start import Start, chosen_start, read_start, who_is_ahead, write_start

ALL = tuple(Colour)


@pytest.mark.parametrize("counters", [1, 2, 3, 4])
@pytest.mark.parametrize("all_begin_out", [False, True])
def test_any_head_start_is_a_legal_start_that_is_known_again(counters, all_begin_out):
    rules = HouseRules(counters=counters, head_start=all_begin_out)
    for ahead in (some for count in range(5) for some in combinations(ALL, count)):
        start = read_start(write_start(chosen_start(ALL, rules, Colour.RED, ahead)), ALL, rules)
        assert who_is_ahead(start, rules) == set(ahead)


def test_another_position_is_no_head_start():
    start = Start(Colour.RED, {Colour.RED: (0, 0, 0, 57), Colour.GREEN: (0, 0, 0, 9)})
    assert not who_is_ahead(start, HouseRules())
