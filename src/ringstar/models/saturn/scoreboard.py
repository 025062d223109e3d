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
    games: tuple[Scores, ...] = ()
    """Each game's scores, with the game in hand last."""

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
    first_out: Colour | None
    """Who was the first to have placed every ball."""

    @property
    def places(self) -> dict[Colour, int]:
        """By the totals in a match's last game, and otherwise by this game. Ties share a place."""
        points = self.match.totals if self.match and self.match.is_last_game else self.scores
        return {colour: 1 + sum(n > own for n in points.values()) for colour, own in points.items()}

    @property
    def ranking(self) -> list[Colour]:
        return sorted(self.scores, key=self.places.__getitem__)


def scoreboard(game: Saturn, state: SaturnState) -> Scoreboard:
    scores, match = game.scores(state), game.match
    by_ring = {
        colour: tuple(
            game.points(*(each for each in state.placements(colour) if each.ring is ring))
            for ring in Size
        )
        for colour in game.colours
    }
    standing = None
    if match:
        standing = MatchStanding(
            match.game_number,
            match.length,
            match.totals(scores),
            match.leaders(scores),
            (*match.earlier, scores),
        )
    # Latest first, so that a player's first mention is their last ball.
    by_last_ball = reversed(dict.fromkeys(reversed(list(state.placed.values()))))
    first_out = next((colour for colour in by_last_ball if not game.tray(state, colour)), None)
    begins_next = game.following(state).first
    return Scoreboard(scores, by_ring, game.winners(state), standing, begins_next, first_out)
