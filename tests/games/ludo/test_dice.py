import math
from collections import Counter
from fractions import Fraction

import pytest

from ringstar.games.ludo.dice import fair_range, tallies
from ringstar.games.ludo.game import Ludo, seeded_face
from ringstar.games.ludo.house_rules import PRESETS, Die, Face
from ringstar.games.ludo.state import Throw
from tests.games.ludo.computer.positions import FOUR, GREEN, RED, played

# What a fair die's chi-squared exceeds once in a thousand times, by degrees of freedom.
CHI_SQUARED_LIMIT = {5: 20.52, 35: 66.62}


def is_even(counts, cells):
    expected = sum(counts.values()) / cells
    chi_squared = sum(count**2 for count in counts.values()) / expected - expected * cells
    return chi_squared < CHI_SQUARED_LIMIT[cells - 1]


def test_counts_leave_out_the_roll_off():
    game = Ludo((RED, GREEN))
    state, steps = game.opening(), []
    for face in "6", "1", "2", "star", "2", "4":
        steps.append(game.apply(state, Throw(Face(face))))
        state = steps[-1].state
    red, green = tallies(game, steps).values()
    assert red.counts == dict(zip(Die.GLOBE_STAR.faces, [0, 2, 1, 0, 0, 0], strict=True))
    assert (red.throws, red.fair) == (3, (0, 2))
    assert green.throws == green.counts[Face.FOUR] == 1


@pytest.mark.parametrize("throws", [0, 1, 6, 20, 21, 60, 300])
def test_the_fair_range_is_the_narrowest_with_both_tails_under_one_in_forty(throws):
    exact = [
        Fraction(math.comb(throws, count) * 5 ** (throws - count), 6**throws)
        for count in range(throws + 1)
    ]
    low, high = fair_range(throws)
    assert sum(exact[:low]) <= Fraction(1, 40) < sum(exact[: low + 1])
    assert sum(exact[high + 1 :]) <= Fraction(1, 40) < sum(exact[high:])


def test_the_fair_range_of_a_very_long_game():
    reach = 1.96 * math.sqrt(60_000 * 5 / 36)
    assert fair_range(60_000) == pytest.approx((10_000 - reach, 10_000 + reach), abs=1.5)


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["standard", "danish"])
def test_faces_are_even_for_every_seat(preset):
    game = Ludo(FOUR, PRESETS[preset])
    counts = {colour: Counter() for colour in FOUR}
    for seed in range(30):
        for colour, tally in tallies(game, played(game, seed)).items():
            counts[colour].update(tally.counts)
    assert all(is_even(seat, 6) for seat in counts.values())


@pytest.mark.slow
@pytest.mark.parametrize("gap", [1, 2, 3, 4])
def test_a_throw_says_nothing_of_a_later_one(gap):
    faces = [seeded_face(Die.GLOBE_STAR, 20417, number) for number in range(72_000)]
    assert is_even(Counter(zip(faces[:: gap + 1], faces[gap :: gap + 1], strict=True)), 36)


def test_neighbouring_seeds_throw_independently():
    faces = [seeded_face(Die.PIPS, seed, 0) for seed in range(36_000)]
    assert is_even(Counter(zip(faces[::2], faces[1::2], strict=True)), 36)


def test_the_check_would_catch_a_loaded_die():
    assert not is_even(Counter({1: 1000, 2: 1000, 3: 1000, 4: 1000, 5: 1000, 6: 1200}), 6)
