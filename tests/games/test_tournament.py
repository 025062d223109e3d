import pytest

from ringstar.core.seats import Colour, Level
from ringstar.games import tournament
from ringstar.games.catalogue import GAMES


def set_up(kind, players):
    rules = {"counters": 1} if kind == "ludo" else {}
    return GAMES[kind].read_setup(tournament.seats(players), {"rules": rules})


@pytest.mark.parametrize("kind", GAMES)
def test_results_depend_on_the_seed_and_not_on_the_workers(kind):
    def results(seed, workers):
        levels = (Level.RANDOM,) * 3
        return list(tournament.Tournament(set_up(kind, 3), levels, seed).results(20, workers))

    assert results(1, workers=1) == results(1, workers=2) != results(2, workers=1)


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize("colour", Colour)
def test_any_seat_can_begin(kind, colour):
    assert tournament.begun_by(set_up(kind, 4), colour).opening().turn is colour


@pytest.mark.slow
def test_players_take_turns_to_begin():
    # Whoever begins wins between experts.
    experts = tournament.Tournament(set_up("saturn", 2), (Level.EXPERT,) * 2, seed=0)
    assert list(experts.results(2, workers=1)) == [(Colour.RED,), (Colour.GREEN,)]


def test_a_shared_win_is_split():
    results = [(Colour.RED,), (Colour.RED, Colour.GREEN)]
    assert tournament.wins(tournament.seats(3), results) == [1.5, 0, 0.5]


@pytest.mark.parametrize(
    ("won", "games", "expected"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))]
)
def test_intervals(won, games, expected):
    assert tournament.interval(won, games) == pytest.approx(expected, abs=1e-4)
