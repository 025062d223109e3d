"""How long games take, as `tools/game_lengths.py` measured it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ringstar import assets
from ringstar.core.fields import JsonObject
from ringstar.core.jsonfile import decode
from ringstar.core.seats import Player

FILE = assets.resource("lengths.json")


class Length(NamedTuple):
    """The seconds that a game takes on average, between people and between computers."""

    people: float
    computers: float

    def minutes(self, players: Sequence[Player], games: int = 1) -> int:
        """At this table, rounded as one would say it."""
        seconds = sum(self.computers if each.computer else self.people for each in players)
        minutes = games * seconds / len(players) / 60
        return max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)


def key(kind: str, rules: object, players: int) -> str:
    return f"{kind} {rules} {players}"


def shipped(kind: str, rules: object, players: int) -> Length:
    """`rules` is Saturn's balls of each size, or the name of a Ludo preset."""
    return Length(*_table()[key(kind, rules, players)])


@cache
def _table() -> JsonObject:
    return decode(FILE.read_bytes())
