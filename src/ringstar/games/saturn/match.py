"""A match: each player begins one game, and the scores are added up."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from ringstar.core import fields as read
from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.record import read_seated
from ringstar.core.seats import Colour

Scores = Mapping[Colour, int]


@dataclass(frozen=True)
class Match:
    """The scores of a match's earlier games.

    Its methods take the `scores` of the game being played.
    """

    earlier: tuple[Scores, ...] = ()

    @property
    def game_number(self) -> int:
        return len(self.earlier) + 1

    def is_last_game(self, scores: Scores) -> bool:
        return self.game_number == len(scores)

    def totals(self, scores: Scores) -> dict[Colour, int]:
        return {colour: sum(game[colour] for game in (*self.earlier, scores)) for colour in scores}

    def leaders(self, scores: Scores) -> tuple[Colour, ...]:
        totals = self.totals(scores)
        return tuple(colour for colour, total in totals.items() if total == max(totals.values()))

    def after(self, scores: Scores) -> Self:
        """The match with this game counted, or a new match if it was the last."""
        return type(self)(() if self.is_last_game(scores) else (*self.earlier, scores))


def read_match(value: object, colours: tuple[Colour, ...], best_score: int) -> Match:
    fields = read.as_object(value, "match")
    games = read.as_list(read.optional(fields, "earlier", []), "match.earlier")
    if len(games) >= len(colours):
        raise InputError(
            "match.earlier lists {count} games, but with this one the match has only {length}",
            count=len(games),
            length=len(colours),
        )
    return Match(
        tuple(
            _read_scores(game, f"match.earlier[{index}]", colours, best_score)
            for index, game in enumerate(games)
        )
    )


def write_match(match: Match) -> JsonObject:
    return {"earlier": [dict(scores) for scores in match.earlier]}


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
