"""An unexpected error goes to a log and a dialog, rather than to a console that nobody sees."""

import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtWidgets import QApplication, QMessageBox

from ringstar.models import failures
from ringstar.views.common import dialogs


class CrashReporter(QObject):
    """Logs each uncaught exception, and tells the player of it once."""

    _caught = Signal(str)

    def __init__(self, log: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._log = log
        self._last = ""
        self.box: QMessageBox | None = None
        # Queued, since the error may have come from the middle of a paint.
        self._caught.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """For `sys.excepthook`."""
        details = "".join(traceback.format_exception(kind, error, trace))
        if details == self._last:
            return  # an error in a paint comes again with every frame
        self._last = details
        failures.log(details, self._log)
        self._caught.emit(details)

    @Slot(str)
    def _tell(self, details: str) -> None:
        if self.box:
            return
        advice = self.tr(
            "Every move is saved as it is made. If Ringstar misbehaves, quit, start it again"
            " and choose Continue.\n\nThe details are in {file}"
        )
        self.box = dialogs.tell(
            QApplication.activeWindow(),
            self.tr("Something went wrong in Ringstar."),
            advice.format(file=self._log),
        )
        self.box.setDetailedText(details)
        self.box.finished.connect(self._on_dismissed)

    @Slot()
    def _on_dismissed(self) -> None:
        self.box = None
