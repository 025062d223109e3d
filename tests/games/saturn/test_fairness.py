import pickle
from dataclasses import replace

import pytest

from ringstar.core.errors import InputError
from ringstar.games.saturn.fairness import fairness
from ringstar.games.saturn.rig import Ball, Size
from ringstar.games.saturn.rigfile import standard_rig


def test_the_standard_rig():
    shares = []
    report = fairness(standard_rig(), shares.append, games=20)
    assert (report.openings_that_hold, report.openings) == (88, 108)
    assert report.holding[Size.LARGE, Size.LARGE] == 2
    assert (report.perfect_play.margin, report.perfect_play.exact) == (3, True)
    assert report.first_player_wins > 0.5 > report.tipped_tries > 0
    assert sum(report.ring_use) == pytest.approx(1)
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert pickle.loads(pickle.dumps(report)) == fairness(standard_rig(), games=20)


def test_a_rig_on_which_nothing_holds():
    report = fairness(replace(standard_rig(), balls=(Ball(900, 40),) * 3), games=3)
    assert (report.openings_that_hold, report.perfect_play) == (0, None)
    assert (report.first_player_wins, report.shared_wins, report.ring_use) == (0.5, 1, (0, 0, 0))


def test_an_impossible_rig_is_refused():
    with pytest.raises(InputError, match="large ring lies on the table"):
        fairness(standard_rig().with_ring(Size.LARGE, trim_mm=3))


@pytest.mark.parametrize("share", [0.1, 0.8], ids=["simulating", "solving"])
def test_cancelling(share):
    shares = [0]
    assert fairness(standard_rig(), shares.append, lambda: shares[-1] > share, games=4) is None
    assert shares[-1] < 1
