"""A match: each player begins equally often, and the scores are added up."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from ringstar.core import fields as read
from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.record import read_seated
from ringstar.core.seats import Colour

Scores = Mapping[Colour, int]

_USUAL_GAMES = {2: 4, 3: 3, 4: 4}
_MOST_GAMES = 12


@dataclass(frozen=True)
class Match:
    """The scores of a match's earlier games.

    Its methods take the `scores` of the game being played.
    """

    games: int
    earlier: tuple[Scores, ...] = ()
    one_rig: bool = False
    """Even a fresh rig stays to the end. Such a match has one game for each player."""
    cut_short: bool = False
    """The players have agreed that the game in hand is the last."""

    @classmethod
    def between(cls, players: int) -> Self:
        """A new match, long enough to give each player about ten turns."""
        return cls(games=_USUAL_GAMES[players])

    @property
    def game_number(self) -> int:
        return len(self.earlier) + 1

    @property
    def length(self) -> int:
        return self.game_number if self.cut_short else self.games

    @property
    def is_last_game(self) -> bool:
        return self.game_number == self.length

    def totals(self, scores: Scores) -> dict[Colour, int]:
        return {colour: sum(game[colour] for game in (*self.earlier, scores)) for colour in scores}

    def leaders(self, scores: Scores) -> tuple[Colour, ...]:
        totals = self.totals(scores)
        return tuple(colour for colour, total in totals.items() if total == max(totals.values()))

    def after(self, scores: Scores) -> Self:
        """The match with this game counted, or a new match if it was the last."""
        earlier = () if self.is_last_game else (*self.earlier, scores)
        return replace(self, earlier=earlier, cut_short=False)


def read_match(value: object, colours: tuple[Colour, ...], best_score: int) -> Match:
    fields = read.as_object(value, "match")
    games = _read_length(read.optional(fields, "games", len(colours)), len(colours))
    earlier = read.as_list(read.optional(fields, "earlier", []), "match.earlier")
    if len(earlier) >= games:
        raise InputError(
            "match.earlier lists {count} games, but with this one the match has only {length}",
            count=len(earlier),
            length=games,
        )
    scores = (
        _read_scores(game, f"match.earlier[{index}]", colours, best_score)
        for index, game in enumerate(earlier)
    )
    last = read.as_flag(read.optional(fields, "last", False), "match.last")
    return Match(games, tuple(scores), one_rig=fields.get("games") is None, cut_short=last)


def write_match(match: Match) -> JsonObject:
    length = {} if match.one_rig else {"games": match.games}
    last = {"last": True} if match.cut_short else {}
    return {**length, "earlier": [dict(scores) for scores in match.earlier], **last}


def _read_length(value: object, players: int) -> int:
    games = read.as_whole(value, "match.games", range(players, _MOST_GAMES + 1))
    if games % players:
        raise InputError(
            "match.games is {count}, so {players} players cannot begin equally often",
            count=games,
            players=players,
        )
    return games


def _read_scores(value: object, name: str, colours: tuple[Colour, ...], best: int) -> Scores:
    written: JsonObject = {
        read_seated(colour, name, colours): score
        for colour, score in read.as_object(value, name).items()
    }
    return {
        colour: read.as_whole(
            read.required(written, colour, f"{name}.{colour}"), f"{name}.{colour}", range(best + 1)
        )
        for colour in colours
    }
