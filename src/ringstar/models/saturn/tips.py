"""The tips that have been shown, and which of them are still marked on the rings."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.game import Event
from ringstar.games.saturn import events
from ringstar.games.saturn.game import SaturnStep, tipped
from ringstar.games.saturn.rig import Placement
from ringstar.games.saturn.tips import Tip, explain

if TYPE_CHECKING:
    from ringstar.models.saturn.model import SaturnModel


class TipMarks(QObject):
    """Explains each tip once it has been seen, and keeps it marked until a ball holds."""

    changed = Signal(Sequence)
    """With `marked`."""

    def __init__(self, model: "SaturnModel") -> None:
        super().__init__(model)
        self.marked: tuple[Tip, ...] = ()
        """The tips on the load that is on the rings now, the latest last."""
        self._model = model
        self._steps: Sequence[SaturnStep] = ()
        self._positions: dict[int, int] = {}
        model.event_started.connect(self._on_event_started)
        model.history_moved.connect(self._on_history_moved)

    def explain(self, event: events.Tipped | events.Returned) -> Tip | None:
        """None for an event that is not of this game."""
        history = self._model.record.history
        if history.steps is not self._steps:
            # By identity, since the same try can tip by another margin later in the game.
            self._steps = history.steps
            self._positions = {id(e): n for n, step in enumerate(self._steps) for e in step.events}
        position = self._positions.get(id(event))
        return None if position is None else self._explain(position)

    @Slot(Event)
    def _on_event_started(self, event: Event) -> None:
        if isinstance(event, events.Held):
            self._mark(())
        elif isinstance(event, events.Tipped) and (tip := self.explain(event)):
            pose = self._model.pose
            if tip.lay_at and event.ring in pose.touching:
                tip = replace(tip, lay_at=pose.lowest_point(event.ring))  # where it was seen to
            self._mark((*self.marked, tip))

    @Slot(Sequence)
    def _on_history_moved(self, steps: Sequence[SaturnStep]) -> None:
        latest: dict[Placement, int] = {}
        for position in reversed(range(len(steps))):
            if not tipped(steps[position]):
                break
            latest.setdefault(steps[position].action, position)
        self._mark(tuple(map(self._explain, sorted(latest.values()))))

    def _explain(self, position: int) -> Tip:
        history = self._model.record.history
        return explain(self._model.game, history.state_at(position), history.steps[position].action)

    def _mark(self, tips: tuple[Tip, ...]) -> None:
        if tips != self.marked:
            self.marked = tips
            self.changed.emit(tips)
