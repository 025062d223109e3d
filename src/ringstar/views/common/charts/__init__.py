"""Charts. `plots` loads pyqtgraph and NumPy, so import it only when one is due."""

from functools import partial
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

DRAWN_AFTER_MS = 200  # the import blocks painting, so what has just opened goes first


def warm_up(owner: QObject) -> None:
    """Load the plots in a moment, while the players wait for something else."""
    QTimer.singleShot(DRAWN_AFTER_MS, owner, partial(import_module, f"{__name__}.plots"))
