"""The next step, as the workshop's banner words it."""

from PySide6.QtCore import QCoreApplication

from ringstar.core.text import isolated
from ringstar.models.workshop.advice import NextStep
from ringstar.models.workshop.bench import Bench


def advice_text(step: NextStep, bench: Bench) -> str:
    text = {
        NextStep.LIFT_RING: QCoreApplication.translate(
            "WorkshopPage", "Level the rings, raise the pivot or lessen the drop."
        ),
        NextStep.MEND_MEASURE: QCoreApplication.translate(
            "WorkshopPage", "Change that measure again, or undo."
        ),
        NextStep.MEND_LOAD: QCoreApplication.translate(
            "WorkshopPage", "The test balls tip the rig. Take one out, or add a counterweight."
        ),
        NextStep.SHARE_FILE: QCoreApplication.translate(
            "WorkshopPage", "Saved as {file}. Anyone with Ringstar can open it."
        ),
        NextStep.CHOOSE_KEPT: QCoreApplication.translate(
            "WorkshopPage", "Kept in My rigs. Any new game can choose it."
        ),
        NextStep.KEEP_OR_UNDO: QCoreApplication.translate(
            "WorkshopPage", "This is the fairer rig. Keep it, or undo to get yours back."
        ),
        NextStep.MAKE_FAIRER: QCoreApplication.translate(
            "WorkshopPage", "Change a measure and check again, or let Ringstar make it fairer."
        ),
        NextStep.PLAY: QCoreApplication.translate(
            "WorkshopPage", "Happy with the figures? Play on this rig, or save it to share."
        ),
        NextStep.CHECK: QCoreApplication.translate(
            "WorkshopPage", "When it feels right, check its fairness and play on it."
        ),
        NextStep.EXPLORE: QCoreApplication.translate(
            "WorkshopPage", "Drag a gold handle, or click a hole to try a ball in it."
        ),
    }[step]
    return text.format(file=isolated(bench.origin.file.name) if bench.origin.file else "")
