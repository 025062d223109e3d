"""Keeps the game that is being played: in its autosave, and in the household's books."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from ringstar.core.record import AnyRecord, Record
from ringstar.core.seats import Player
from ringstar.models.document import Document
from ringstar.models.game_model import AnyModel
from ringstar.models.household.model import Household, RunningTally
from ringstar.models.next_game import is_between_games


class Scorekeeper(QObject):
    """Seats a document's people, makes its model, and follows that for as long as it is open."""

    changed = Signal()
    """The tally may be another."""

    def __init__(
        self,
        document: Document,
        household: Household,
        make_model: Callable[[AnyRecord], AnyModel],
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self.document, self._household = document, household
        household.update_names(document)
        if document.autosave is None and is_between_games(document.record):
            document.store(document.record)  # there is a game to play, so it is under Continue
        household.note_play(document.record, document.record)
        self.model = make_model(document.record)
        self.model.setParent(self)
        self.model.record_changed.connect(self._keep)
        household.changed.connect(self.changed)

    @property
    def tally(self) -> RunningTally | None:
        return self._household.running_tally(self.document)

    @Slot(Player)
    def set_player(self, typed: Player) -> None:
        self.model.set_player(self._household.people.typed(typed))

    @Slot(Record)
    def _keep(self, record: AnyRecord) -> None:
        before = self.document.record
        self.document.store(record)
        self._household.note_play(before, record)
        QTimer.singleShot(0, self, self._update_names)  # not in the middle of the model's move

    @Slot()
    def _update_names(self) -> None:
        """Another copy of the app may have renamed or forgotten someone at this table."""
        players = self.model.record.players
        for old, new in zip(players, self._household.people.roster.current(players), strict=True):
            if new is not old and self.document.autosave:
                self.model.set_player(new)
