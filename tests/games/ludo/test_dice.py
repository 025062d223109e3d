from collections import Counter

import pytest

from ringstar.games.ludo.events import Threw
from ringstar.games.ludo.game import Ludo, seeded_face
from ringstar.games.ludo.house_rules import PRESETS, Die
from tests.games.ludo.computer.positions import FOUR, played

# What a fair die's chi-squared exceeds once in a thousand times, by degrees of freedom.
CHI_SQUARED_LIMIT = {5: 20.52, 35: 66.62}


def is_even(counts, cells):
    expected = sum(counts.values()) / cells
    chi_squared = sum(count**2 for count in counts.values()) / expected - expected * cells
    return chi_squared < CHI_SQUARED_LIMIT[cells - 1]


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["standard", "danish"])
def test_faces_are_even_for_every_seat(preset):
    game = Ludo(FOUR, PRESETS[preset])
    counts = {colour: Counter() for colour in FOUR}
    for seed in range(30):
        for step in played(game, seed):
            if isinstance(throw := step.events[0], Threw) and not throw.roll_off:
                counts[throw.colour][throw.face] += 1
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
