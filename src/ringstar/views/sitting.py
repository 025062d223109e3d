"""One open game: its document, model and page, joined up."""

from PySide6.QtCore import QObject, Slot

from ringstar.models.document import Document
from ringstar.models.settings import REDUCED_MOTION, SPEED, Settings
from ringstar.views import catalogue


class Sitting(QObject):
    """Deleting it deletes all three."""

    def __init__(self, document: Document, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.kit = catalogue.kit(document.record.game.kind)
        self.document = document
        self.model = self.kit.model(document.record)
        self.page = self.kit.page(self.model, settings)
        self._settings = settings
        document.setParent(self)
        self.model.setParent(self)
        self.model.record_changed.connect(document.store)
        settings.changed.connect(self._apply_settings)
        self._apply_settings()

    def close(self) -> None:
        self.model.close()
        self.document.close()
        self.page.hide()
        self.page.deleteLater()
        self.deleteLater()

    @Slot()
    def _apply_settings(self) -> None:
        self.model.set_speed(self._settings.get(SPEED))
        self.model.set_reduced_motion(self._settings.get(REDUCED_MOTION))
