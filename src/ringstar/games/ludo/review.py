"""A game looked back on: how the chances ran, the costliest moves, and luck told from skill."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ringstar.core.seats import Colour
from ringstar.games.ludo import coach
from ringstar.games.ludo.coach import Advice
from ringstar.games.ludo.computer.lookahead import Chances, RatedMove, rate_moves
from ringstar.games.ludo.game import Ludo, LudoStep
from ringstar.games.ludo.state import LudoState

LEAST_COST = 0.005
"""A move that costs less is within the expert's own error, and is not listed."""
MOST_MISTAKES = 20


@dataclass(frozen=True, slots=True)
class Mistake:
    """A move that was played, beside the better one that the expert would have made."""

    position: int
    """The number of steps before it: the move is `steps[position]`."""
    colour: Colour
    played: Advice
    better: Advice

    @property
    def cost(self) -> float:
        return self.better.chance - self.played.chance


@dataclass(frozen=True, slots=True)
class Split:
    """What made one player's result: start + luck + skill + others, all as chances of winning."""

    start: float
    luck: float
    """What all the throws gave or took, the opponents' too."""
    skill: float
    """What the player's own moves cost beside the best ones: zero or less."""
    others: float
    """What the others' lesser moves gave or took, a partner's too."""
    result: float
    """1 or 0 once the winner is known."""
    decisions: int
    """Moves at which there was a choice."""
    best_moves: int
    """Those of them that cost too little to list."""


@dataclass(frozen=True, slots=True)
class Review:
    """What the expert finds in a whole game."""

    chances: tuple[Chances, ...]
    """By position in the history: at the opening, then after each step."""
    mistakes: tuple[Mistake, ...]
    """Costliest first."""
    splits: dict[Colour, Split]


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
            decisions.append(_decision(game, position, state, steps[position]))
            chances.append(decisions[-1].best.chances)
        else:
            chances.append(coach.win_chances(game, state))
        progress(position / len(states))

    mistakes = []
    for decision in sorted(decisions, key=lambda each: -each.cost)[:MOST_MISTAKES]:
        if cancelled():
            return None
        if decision.cost >= LEAST_COST:
            mistakes.append(_mistake(game, states[decision.position], decision))
    splits = {colour: _split(colour, chances, decisions) for colour in game.colours}
    progress(1.0)
    return Review(tuple(chances), tuple(mistakes), splits)


@dataclass(frozen=True, slots=True)
class _Decision:
    position: int
    played: RatedMove
    best: RatedMove

    @property
    def cost(self) -> float:
        return self.best.chance - self.played.chance


def _decision(game: Ludo, position: int, state: LudoState, step: LudoStep) -> _Decision:
    rated = rate_moves(game, state)
    return _Decision(position, next(each for each in rated if each.move == step.action), rated[0])


def _mistake(game: Ludo, state: LudoState, decision: _Decision) -> Mistake:
    played, better = (
        Advice(rated.route, rated.chance, coach.reasons(game, state, rated.route))
        for rated in (decision.played, decision.best)
    )
    return Mistake(decision.position, decision.best.colour, played, better)


def _split(colour: Colour, chances: list[Chances], decisions: list[_Decision]) -> Split:
    own = [decision for decision in decisions if decision.best.colour is colour]
    skill = sum(-decision.cost for decision in own)
    others = sum(
        decision.played.chances[colour] - decision.best.chances[colour]
        for decision in decisions
        if decision.best.colour is not colour
    )
    start, result = chances[0][colour], chances[-1][colour]
    # Between decisions, nothing but the die changes the chances.
    luck = result - start - skill - others
    best_moves = sum(decision.cost < LEAST_COST for decision in own)
    return Split(start, luck, skill, others, result, len(own), best_moves)
