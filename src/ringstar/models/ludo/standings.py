"""How each player stands: the rows of the result."""

from collections.abc import Mapping
from dataclasses import dataclass

from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.games.ludo.game import Ludo
from ringstar.models.ludo.table import LudoTable

_CLEAR_LEAD = 0.05


@dataclass(frozen=True)
class LudoStanding:
    """One player's figures."""

    home: int
    squares_left: int
    captures: int
    place: int | None
    """From 1, once it is settled, and only in a game that is played for places."""


def standing(table: LudoTable, colour: Colour) -> LudoStanding:
    rules, ranking, squares = table.game.rules, table.state.ranking, table.state.counters[colour]
    placed = rules.play_for_places and not rules.teams and colour in ranking
    return LudoStanding(
        home=squares.count(board.GOAL),
        squares_left=sum(board.GOAL - square for square in squares),
        captures=table.captures.count(colour),
        place=ranking.index(colour) + 1 if placed else None,
    )


def standings(table: LudoTable) -> dict[Colour, LudoStanding]:
    """Those who have finished, in order, and then the rest by the way that they have left."""
    each = {colour: standing(table, colour) for colour in table.game.colours}
    rest = sorted(each, key=lambda colour: each[colour].squares_left)
    return {colour: each[colour] for colour in (*table.state.ranking, *rest)}


def places(table: LudoTable) -> dict[Colour, int]:
    """Partners share a place, as do losers with equally far to go."""
    each, ranking = standings(table), table.state.ranking
    if table.game.rules.teams:
        return {colour: 1 if colour in ranking else 2 for colour in each}
    rest = [row.squares_left for colour, row in each.items() if colour not in ranking]
    return {
        colour: 1
        + (
            ranking.index(colour)
            if colour in ranking
            else len(ranking) + rest.index(row.squares_left)
        )
        for colour, row in each.items()
    }


def favourites(game: Ludo, chances: Mapping[Colour, float]) -> tuple[Colour, ...]:
    """The player or team most likely to win, unless a rival is nearly as likely."""
    best = max(chances, key=chances.__getitem__)
    side = tuple(colour for colour in chances if not game.rules.opposed(best, colour))
    rival = max(chance for colour, chance in chances.items() if colour not in side)
    return side if chances[best] - rival >= _CLEAR_LEAD else ()


Standing = LudoStanding  # as released
