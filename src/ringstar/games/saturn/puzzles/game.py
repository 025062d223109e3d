"""A puzzle as a game of Saturn, in which everybody plays from one tray."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Self

from ringstar.core.game import GameEnded
from ringstar.core.history import History
from ringstar.core.seats import Colour
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.game import Saturn, SaturnStep, tipped
from ringstar.games.saturn.puzzles.puzzle import Puzzle, Star
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.state import SaturnState


@dataclass(frozen=True)
class PuzzleGame(Saturn):
    """Holding, tipping, points and turns are Saturn's. All win together, and nobody loses."""

    puzzle: Puzzle = field(kw_only=True)

    @classmethod
    def of(cls, puzzle: Puzzle, people: int = 1) -> Self:
        colours = tuple(Colour)[:people]
        feel = dict.fromkeys(colours, Assistance.FEEL)
        return cls(colours, colours[0], rig=puzzle.rig, assistance=feel, puzzle=puzzle)

    def opening(self) -> SaturnState:
        state = SaturnState({}, self.first, fixed=self.puzzle.fixed)
        return state if self.can_place(state, self.first) else replace(state, turn=None)

    def left(self, state: SaturnState) -> tuple[Size, ...]:
        used = Counter(placement.ball for placement in state.placed)
        return tuple((Counter(self.puzzle.tray) - used).elements())

    def tray(self, state: SaturnState, colour: Colour) -> list[Size]:
        return list(self.left(state))

    def score(self, state: SaturnState) -> int:
        return sum(self.scores(state).values())

    def is_stuck(self, state: SaturnState) -> bool:
        return state.turn is None and bool(self.left(state))

    def would_end(self, state: SaturnState) -> bool:
        return False  # the last ball needs no warning

    def winners(self, state: SaturnState) -> tuple[Colour, ...]:
        return () if self.left(state) else self.colours

    def apply(self, state: SaturnState, action: Placement) -> SaturnStep:
        """Being stuck is no end, since a ball can be taken back."""
        step = super().apply(state, action)
        return replace(step, events=tuple(each for each in step.events if each != GameEnded(())))

    def stars(self, history: History[SaturnState, Placement], *, helped: bool) -> frozenset[Star]:
        """`helped` is by a hint or an undo."""
        earned = {
            Star.SOLVED: True,
            Star.CLEAN: not helped and not any(map(tipped, history.in_force)),
            Star.BEST: self.score(history.state) >= self.puzzle.best,
        }
        return frozenset(star for star in Star if earned[star] and not self.left(history.state))
