"""Made-up fairness figures, for tests that need no games played."""

from ringstar.games.saturn.computer.search import Analysis
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.tuning.report import RigReport, TableReport
from ringstar.games.saturn.tuning.styles import GameSums, Style


def _tables(*wins):
    tallies = (GameSums(100, each, 0, 1000, (93, 279, 558)) for each in wins)
    return {len(each.wins): TableReport(dict.fromkeys(Style, each)) for each in tallies}


FAIR = _tables((64, 36), (40, 30, 30), (30, 25, 25, 20))
LOPSIDED = _tables((100, 0), (83, 15, 2), (75, 21, 3, 1))


def rig_figures(margin=3, exact=True, fair_for=(2,)):
    tables = {n: (FAIR if n in fair_for else LOPSIDED)[n] for n in FAIR}
    best = Analysis(Placement(Size.SMALL, Size.SMALL, 0), margin, exact)
    return RigReport(tables, 108, {(Size.SMALL, Size.SMALL): 88}, best)
