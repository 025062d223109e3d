"""People are known by name alone. A rename reaches their games without rewriting any file."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ringstar.core.seats import Player


class Renaming(NamedTuple):
    """A name that changed at some moment, in seconds since 1970. No new name means forgotten."""

    old: str
    new: str
    at: float


def name_key(name: str) -> str:
    """The same for names that differ only in letter case, spaces or how an accent is encoded."""
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())


def is_named_person(player: Player) -> bool:
    return player.computer is None and bool(player.name.strip())


def as_known_now(
    players: tuple[Player, ...], played_at: float, renamings: Sequence[Renaming]
) -> tuple[Player, ...]:
    """A game's players after the renamings since. Whoever takes a name later is someone else."""
    for old, new, at in renamings:
        if at >= played_at:
            players = tuple(
                replace(player, name=new)
                if is_named_person(player) and name_key(player.name) == name_key(old)
                else player
                for player in players
            )
    return players
