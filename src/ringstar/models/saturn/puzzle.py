"""One puzzle in play."""

import math
from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.game import Event
from ringstar.core.history import History
from ringstar.core.record import Record
from ringstar.core.seats import Player
from ringstar.games.saturn import events
from ringstar.games.saturn.advice import Advice
from ringstar.games.saturn.game import tipped
from ringstar.games.saturn.puzzles.game import PuzzleGame
from ringstar.games.saturn.puzzles.puzzle import Puzzle, Star
from ringstar.games.saturn.puzzles.solver import next_step
from ringstar.games.saturn.rig import Placement
from ringstar.games.saturn.state import SaturnState
from ringstar.models.saturn.model import SaturnModel
from ringstar.models.table import Activity


class PuzzleModel(SaturnModel):
    """A game of Saturn that can be begun again, and whose hints lead to the best score."""

    target_lost = Signal()
    """In place of a hint, if the best score is out of reach."""

    touches = math.inf

    def __init__(
        self,
        history: History[SaturnState, Placement],
        parent: QObject | None = None,
        *,
        helped: bool = False,
    ) -> None:
        super().__init__(Record(tuple(map(Player, history.game.colours)), history), parent)
        self.helped = helped
        """By a hint or an undo, in this try."""

    @property
    def game(self) -> PuzzleGame:
        assert isinstance(self._record.game, PuzzleGame)
        return self._record.game

    @property
    def puzzle(self) -> Puzzle:
        return self.game.puzzle

    @property
    def score(self) -> int:
        return self.game.score(self._shown)

    @property
    def stuck(self) -> bool:
        return self.table.activity is Activity.OVER and self.game.is_stuck(self._shown)

    @property
    def solved(self) -> bool:
        return self.table.activity is Activity.OVER and not self.stuck

    @property
    def stars(self) -> frozenset[Star]:
        """Of this try. Like the record, they run ahead of the picture."""
        return self.game.stars(self._record.history, helped=self.helped)

    @Slot()
    def try_again(self) -> None:
        self.helped = False
        self._store(replace(self._record, history=History(self.game)))
        self._jump()

    @Slot()
    def undo(self) -> None:
        """Take back the last ball that held, and any tips since."""
        if steps := self._record.history.in_force:
            self.helped = True
            self.go_to(max((n for n, step in enumerate(steps) if not tipped(step)), default=0))

    @Slot()
    def ask_for_hint(self) -> None:
        if self.choices and not self._adviser.busy:
            self.hint_started.emit()
            game, state = self.game, self._shown
            wanted = self.puzzle.best - self.score
            self._adviser.start(next_step, game.rig, state.load, game.left(state), wanted)

    @Slot(Placement)
    def _on_advised(self, step: Placement | None) -> None:  # type: ignore[override]
        self.helped = True
        self._store(self._record)
        if step:
            super()._on_advised(Advice(step, self.game.points(step)))
        else:
            self.target_lost.emit()

    def _duration(self, event: Event) -> float:
        return 0.0 if isinstance(event, events.NothingHolds) else super()._duration(event)
