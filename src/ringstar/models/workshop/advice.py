"""What a builder might do next."""

from enum import Enum, auto

from ringstar.models.workshop.bench import Bench, Stored
from ringstar.models.workshop.report import Report


class NextStep(Enum):
    """The advice in the workshop's banner."""

    LIFT_RING = auto()
    MEND_MEASURE = auto()
    MEND_LOAD = auto()
    SHARE_FILE = auto()
    CHOOSE_KEPT = auto()
    ANSWER = auto()
    MAKE_FAIRER = auto()
    PLAY = auto()
    CHECK = auto()
    EXPLORE = auto()


def next_step(bench: Bench, report: Report) -> NextStep:
    if bench.fault:
        return NextStep.LIFT_RING if bench.fault.grounded else NextStep.MEND_MEASURE
    if report.asking:
        return NextStep.ANSWER
    if not bench.rest.hangs_free:
        return NextStep.MEND_LOAD
    if bench.rig == bench.origin.rig and (stored := bench.origin.stored):
        return NextStep.SHARE_FILE if stored is Stored.AS_FILE else NextStep.CHOOSE_KEPT
    if report.current:
        return NextStep.PLAY if report.players in report.fair_for else NextStep.MAKE_FAIRER
    return NextStep.EXPLORE if bench.rig == bench.origin.rig else NextStep.CHECK
