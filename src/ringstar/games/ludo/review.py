"""A game looked back on: how the chances ran, the costliest moves, and luck told from skill."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ringstar.core.seats import Colour, in_seat_order
from ringstar.games.ludo.coach import win_chances
from ringstar.games.ludo.computer.lookahead import Chances, RatedMove, rate_moves
from ringstar.games.ludo.game import Ludo, LudoStep
from ringstar.games.ludo.reasons import ExplainedMove, contrasted, reasons
from ringstar.games.ludo.state import LudoState, Throw

LEAST_COST = 0.005
"""A move that costs less is within the expert's own error, and is not listed."""
MOST_MISTAKES = 5
"""For each player, so that one who plays badly does not crowd out the others."""
BIG_COST = 0.05
LEAST_GAIN = 0.01
"""What a move must gain over the next best to earn praise."""
NOTABLE_LUCK = 0.1


@dataclass(frozen=True, slots=True)
class Remark:
    """A move that was played, beside the expert's better one, or the next best if it was that."""

    position: int
    """The number of steps before it: the move is `steps[position]`."""
    better: ExplainedMove
    lesser: ExplainedMove
    is_mistake: bool
    """Whether the lesser was played."""

    @property
    def colour(self) -> Colour:
        return self.better.route.colour

    @property
    def difference(self) -> float:
        return self.better.chance - self.lesser.chance


class Fortune(Enum):
    """How the throws treated a player over the whole game."""

    LUCKY = auto()
    EVEN = auto()
    UNLUCKY = auto()


@dataclass(frozen=True, slots=True)
class Split:
    """One player's luck, told from their skill."""

    luck: float
    """What all the throws, the opponents' too, gave to their chance of winning or took from it."""
    decisions: int
    """Moves at which there was a choice."""
    best_moves: int
    """Those of them that cost too little to list."""

    @property
    def fortune(self) -> Fortune:
        if abs(self.luck) < NOTABLE_LUCK:
            return Fortune.EVEN
        return Fortune.LUCKY if self.luck > 0 else Fortune.UNLUCKY


@dataclass(frozen=True, slots=True)
class Review:
    """What the expert finds in a whole game."""

    chances: tuple[Chances, ...]
    """By position in the history: at the opening, then after each step."""
    mistakes: tuple[Remark, ...]
    """Costliest first."""
    splits: dict[Colour, Split]
    good_moves: tuple[Remark, ...]
    """For each player, the one that mattered most."""

    def moves_of(self, people: Collection[Colour]) -> list[Remark]:
        """Their own moves, praise first. With no people at the table, everyone's."""
        moves = (*self.good_moves, *self.mistakes)
        return [move for move in moves if move.colour in people or not people]


def review(
    game: Ludo,
    steps: Sequence[LudoStep],
    progress: Callable[[float], None] = lambda done: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Review | None:
    """None if cancelled. Moves for the lesser places are not judged, as they change no win."""
    states = [game.opening(), *(step.state for step in steps)]
    chances = []
    decisions = []
    for position, state in enumerate(states):
        if cancelled():
            return None
        if len(state.routes) > 1 and not state.ranking and position < len(steps):
            rated = rate_moves(game, state)
            played = next(each for each in rated if each.move == steps[position].action)
            decisions.append(_Decision(position, played, *rated[:2]))
            chances.append(decisions[-1].best.chances)
        else:
            chances.append(win_chances(game, state))
        progress(position / len(states))

    mistakes, good_moves, splits = [], [], {}
    throws = [at for at, step in enumerate(steps) if isinstance(step.action, Throw)]
    for colour in in_seat_order({colour for state in states for colour in state.counters}):
        if cancelled():
            return None
        own = [decision for decision in decisions if decision.best.route.colour is colour]
        luck = sum(chances[at + 1][colour] - chances[at][colour] for at in throws)
        splits[colour] = Split(luck, len(own), sum(each.cost < LEAST_COST for each in own))
        for each in sorted(own, key=lambda each: -each.cost)[:MOST_MISTAKES]:
            if each.cost >= LEAST_COST:
                mistakes.append(_remark(game, states[each.position], each, is_mistake=True))
        best = max(own, key=lambda each: each.gain, default=None)
        if best and best.gain >= LEAST_GAIN:
            good_moves.append(_remark(game, states[best.position], best, is_mistake=False))
    mistakes.sort(key=lambda mistake: -mistake.difference)
    progress(1.0)
    return Review(tuple(chances), tuple(mistakes), splits, tuple(good_moves))


@dataclass(frozen=True, slots=True)
class _Decision:
    position: int
    played: RatedMove
    best: RatedMove
    next_best: RatedMove

    @property
    def gain(self) -> float:
        return self.played.chance - self.next_best.chance

    @property
    def cost(self) -> float:
        return self.best.chance - self.played.chance


def _remark(game: Ludo, state: LudoState, decision: _Decision, *, is_mistake: bool) -> Remark:
    """Each of its moves has the reason that sets it apart."""
    pair = (decision.best, decision.played) if is_mistake else (decision.played, decision.next_best)
    better, lesser = (ExplainedMove(m.route, m.chance, reasons(game, state, m.route)) for m in pair)
    return Remark(decision.position, *contrasted(game, state, better, lesser), is_mistake)
