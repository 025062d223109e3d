from dataclasses import replace

import pytest

from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.rigfile import check_rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.games.saturn.tuning.fairer import make_fairer
from ringstar.games.saturn.tuning.report import Verdict

OURS = replace(shipped_rigs()["forgiving"].with_ring(Size.LARGE, outer_radius_mm=155), name="Ours")


@pytest.mark.slow
def test_a_lopsided_rig_is_made_fair_and_keeps_its_name_and_sizes():
    shares = []
    found = make_fairer(OURS, 2, SaturnRules(), shares.append, effort=1_500_000, games=200)
    assert (found.before.verdict, found.after.verdict) == (Verdict.LOPSIDED, Verdict.FAIR)
    assert found.improved
    check_rig(found.rig)
    assert (found.rig.name, found.rig.rings[Size.LARGE].outer_radius_mm) == ("Ours", 155)
    assert (shares, shares[-1]) == (sorted(shares), 1)


def test_with_no_better_rig_found_the_given_one_comes_back():
    found = make_fairer(OURS, 2, SaturnRules(), effort=0, games=20)
    assert (found.rig, found.improved) == (OURS, False)


def test_cancelling_stops_the_search():
    shares = [0]
    assert (
        make_fairer(OURS, 3, SaturnRules(), shares.append, lambda: shares[-1] > 0.07, games=5)
        is None
    )
    assert shares[-1] < 0.2
