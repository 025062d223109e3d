"""The scores of a game, and the standing of its match."""

from collections.abc import Mapping
from dataclasses import dataclass

from ringstar.core.seats import Colour
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.match import Scores
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.state import SaturnState


@dataclass(frozen=True)
class MatchStanding:
    """A match so far, with the game in hand counted."""

    game_number: int
    length: int
    totals: Scores
    leaders: tuple[Colour, ...]

    @property
    def is_last_game(self) -> bool:
        return self.game_number == self.length


@dataclass(frozen=True)
class Scoreboard:
    """Who has scored what, and where."""

    scores: Scores
    by_ring: Mapping[Colour, tuple[int, ...]]
    winners: tuple[Colour, ...]
    """Of this game, once it is over."""
    match: MatchStanding | None
    begins_next: Colour

    @property
    def ranking(self) -> list[Colour]:
        """Best first: by the totals in the last game of a match, and otherwise by this game."""
        points = self.match.totals if self.match and self.match.is_last_game else self.scores
        return sorted(points, key=lambda colour: -points[colour])


def scoreboard(game: Saturn, state: SaturnState) -> Scoreboard:
    scores, match = game.scores(state), game.match
    by_ring = {
        colour: tuple(
            sum(each.points for each in state.placements(colour) if each.ring is ring)
            for ring in Size
        )
        for colour in game.colours
    }
    standing = None
    if match:
        totals = match.totals(scores)
        standing = MatchStanding(match.game_number, len(scores), totals, match.leaders(scores))
    return Scoreboard(scores, by_ring, game.winners(state), standing, game.following(state).first)
