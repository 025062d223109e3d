import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

from ringstar.core.errors import InputError
from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.rig import Ball, Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.tuning.report import TableReport, Verdict, rig_report
from ringstar.games.saturn.tuning.styles import GameSums, Style


def table(*wins, shared=0):
    return TableReport(
        {s: GameSums(100, w, shared, 9, (1, 2, 3)) for s, w in zip(Style, wins, strict=True)}
    )


@pytest.mark.slow
def test_standard_favours_the_first_seat_unless_the_round_is_finished():
    shares = []
    report = rig_report(standard_rig(), SaturnRules(), shares.append, games=50)
    assert (report.openings_that_hold, report.openings, report.perfect_play.margin) == (88, 108, 3)
    assert [(each.players, each.favoured) for each in report.tables.values()] == [
        (2, 0),
        (3, 0),
        (4, 0),
    ]
    assert report.tables[4].verdict is Verdict.LOPSIDED
    assert (shares, shares[-1]) == (sorted(shares), 1)
    assert pickle.loads(pickle.dumps(report)) == report
    finished = rig_report(standard_rig(), SaturnRules(finish_round=True), games=50).tables[2]
    assert finished.by_style[Style.MEDIUM][1] > 0.7


@pytest.mark.parametrize(
    ("report", "verdict"),
    [
        (table((75, 25), (50, 50), (25, 75)), Verdict.FAIR),
        (table((76, 24), (50, 50), (50, 50)), Verdict.UNEVEN),
        (table((90, 10), (90, 10), (50, 50)), Verdict.LOPSIDED),
        (table((50, 50), (50, 50), (50, 50), shared=90), Verdict.NO_GAME),
    ],
)
def test_the_verdict(report, verdict):
    assert (report.verdict, report.fair) == (verdict, verdict is Verdict.FAIR)


def test_a_rig_on_which_nothing_holds_is_no_game():
    report = rig_report(replace(standard_rig(), balls=(Ball(900, 40),) * 3), SaturnRules(), games=5)
    assert {each.verdict for each in report.tables.values()} == {Verdict.NO_GAME}


def test_an_impossible_rig_is_refused_and_a_report_can_be_cancelled():
    with pytest.raises(InputError, match="lies on the table"):
        rig_report(standard_rig().with_ring(Size.LARGE, trim_mm=3), SaturnRules())
    shares = [0]
    assert rig_report(standard_rig(), SaturnRules(), shares.append, lambda: shares[-1] > 0) is None
    assert shares[-1] < 0.1


def test_numpy_waits_for_the_job_and_numba_is_never_needed():
    script = """
import sys
from ringstar.games.saturn.tuning import fairer
assert "numpy" not in sys.modules
import ringstar.games.saturn.tuning.simulator
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
