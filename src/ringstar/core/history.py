"""Every step of a game, and the position reached. Undo, redo and loading all move within it."""

from dataclasses import dataclass, replace
from typing import Generic, Self

from ringstar.core.game import ActionT, Game, StateT, Step


@dataclass(frozen=True)
class History(Generic[StateT, ActionT]):
    """The steps of a game so far, and how many of them have not been undone."""

    game: Game[StateT, ActionT]
    steps: tuple[Step[StateT, ActionT], ...] = ()
    position: int = 0
    """The number of steps in force; those after it are there to redo."""

    @property
    def state(self) -> StateT:
        return self.state_at(self.position)

    @property
    def in_force(self) -> tuple[Step[StateT, ActionT], ...]:
        return self.steps[: self.position]

    @property
    def at_end(self) -> bool:
        return self.position == len(self.steps)

    def state_at(self, position: int) -> StateT:
        return self.steps[position - 1].state if position else self.game.opening()

    def after(self, action: ActionT) -> Self:
        """The history with `action` played here, in place of anything there was to redo."""
        step = self.game.apply(self.state, action)
        return replace(self, steps=(*self.in_force, step), position=self.position + 1)

    def at(self, position: int) -> Self:
        return replace(self, position=max(0, min(position, len(self.steps))))
