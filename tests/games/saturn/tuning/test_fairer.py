from dataclasses import replace

import pytest

from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.rigfile import check_rig, standard_rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.games.saturn.tuning import simulator
from ringstar.games.saturn.tuning.fairer import make_fairer
from ringstar.games.saturn.tuning.knobs import Measure
from ringstar.games.saturn.tuning.report import Verdict
from ringstar.games.saturn.tuning.styles import GameSums
from ringstar.models.workshop.dials import PIVOT, changed_dials

OURS = replace(shipped_rigs()["forgiving"].with_ring(Size.LARGE, outer_radius_mm=155), name="Ours")


@pytest.mark.slow
def test_a_lopsided_rig_is_made_fair_by_one_measure():
    shares = []
    found = make_fairer(OURS, 2, SaturnRules(), shares.append, games=200)
    assert (found.before.verdict, found.after.verdict) == (Verdict.LOPSIDED, Verdict.FAIR)
    check_rig(found.rig)
    assert (found.rig.name, changed_dials(OURS, found.rig)) == ("Ours", [PIVOT])
    assert (shares, shares[-1]) == (sorted(shares), 1)


@pytest.fixture
def games_by(monkeypatch):
    """Puts a formula for the first of two seats' share in place of the games."""

    def use(share):
        def simulate(game, eyes, games, seed):
            wins = (games * share(game.rig), games * (1 - share(game.rig)))
            return (GameSums(games, wins, 0, 6 * games, (2 * games,) * 3),) * len(eyes)

        monkeypatch.setattr(simulator, "simulate", simulate)

    return use


def changes(**options):
    found = make_fairer(standard_rig(), 2, SaturnRules(), **options).rig
    return {str(dial): dial.read(found) for dial in changed_dials(standard_rig(), found)}


def test_the_least_change_that_is_fair_is_taken_unless_it_is_locked(games_by):
    games_by(lambda rig: 0.6 if rig.pivot_height_mm < 45 or rig.rings[2].drop_mm > 11 else 0.9)
    assert changes() == {"pivot_height_mm": 42}
    assert changes(locked=[(Measure.PIVOT, Size.SMALL)]) == {"large drop_mm": 12}
    assert changes(locked=[(Measure.PIVOT, Size.SMALL), (Measure.DROP, Size.LARGE)]) == {}


def test_two_measures_change_only_where_no_one_is_enough(games_by):
    def share(rig):
        steps = (rig.pivot_height_mm < 45) + (rig.rings[2].drop_mm > 11)
        return (0.9, 0.89, 0.6)[steps]

    games_by(share)
    assert changes() == {"pivot_height_mm": 42, "large drop_mm": 12}


def test_with_no_better_rig_found_the_given_one_comes_back():
    found = make_fairer(OURS, 2, SaturnRules(), effort=0, games=20)
    assert (found.rig, found.after) == (OURS, found.before)


def test_cancelling_stops_the_search():
    shares = [0]
    assert (
        make_fairer(OURS, 3, SaturnRules(), shares.append, lambda: shares[-1] > 0.07, games=5)
        is None
    )
    assert shares[-1] < 0.2
