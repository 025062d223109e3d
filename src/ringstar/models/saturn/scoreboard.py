"""The scores of a game, and the standing of its match."""

from dataclasses import dataclass

from ringstar.core.seats import Colour
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.match import Scores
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
    """Who has scored what."""

    scores: Scores
    winners: tuple[Colour, ...]
    """Of this game, once it is over."""
    match: MatchStanding | None
    begins_next: Colour
    first_out: Colour | None
    """Who was the first to have placed every ball."""


def scoreboard(game: Saturn, state: SaturnState) -> Scoreboard:
    scores, match = game.scores(state), game.match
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
    return Scoreboard(scores, game.winners(state), standing, begins_next, first_out)
