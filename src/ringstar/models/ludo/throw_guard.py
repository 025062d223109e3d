"""Keeps the clicks and keys that skip an animation from throwing for the next player."""

from PySide6.QtCore import QDeadlineTimer, QObject, Slot

from ringstar.core.seats import Colour
from ringstar.games.ludo.house_rules import Face
from ringstar.models.ludo.model import LudoModel

QUIET_MS = 500


class ThrowGuard(QObject):
    """Passes people's throws on to the model, unless they come just after another's was skipped.

    The player who skipped their own throw may throw again at once.
    """

    def __init__(self, model: LudoModel) -> None:
        super().__init__(model)
        self._model = model
        self._skipped: Colour | None = None
        self._quiet = QDeadlineTimer(0)
        model.skipped.connect(self._on_skipped)

    @Slot()
    def throw(self) -> None:
        """For a click on the die."""
        if self._is_meant():
            self._model.throw()

    @Slot()
    def throw_by_key(self) -> None:
        """The same key serves everyone, so it throws only after a break in the pressing."""
        if self._is_meant():
            self._model.throw()
        else:
            self._quiet.setRemainingTime(QUIET_MS)

    @Slot(Face)
    def enter_throw(self, face: Face) -> None:
        if self._is_meant():
            self._model.enter_throw(face)

    def _is_meant(self) -> bool:
        return self._quiet.hasExpired() or self._model.table.state.turn is self._skipped

    @Slot(Colour)
    def _on_skipped(self, colour: Colour) -> None:
        self._skipped = colour
        self._quiet.setRemainingTime(QUIET_MS)
