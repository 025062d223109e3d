"""When Saturn makes which sound."""

from PySide6.QtCore import Slot

from ringstar.core.game import Event
from ringstar.games.saturn import events
from ringstar.models.saturn.model import SaturnModel
from ringstar.views.common.sound import Sound, SoundCues


class SaturnCues(SoundCues):
    """A click for a ball set down or a ring levelled, and a knock when a ring meets the table."""

    def __init__(self, model: SaturnModel) -> None:
        super().__init__(model)
        model.event_shown.connect(self._on_shown)
        model.ring_touched.connect(self._on_touched)
        model.leveller.snapped.connect(self._on_snapped)

    @Slot(Event)
    def _on_shown(self, event: Event) -> None:
        if isinstance(event, events.Placed | events.Returned):
            self.sounded.emit(Sound.CLICK)

    @Slot()
    def _on_touched(self) -> None:
        self.sounded.emit(Sound.TABLE)

    @Slot()
    def _on_snapped(self) -> None:
        self.sounded.emit(Sound.CLICK)
