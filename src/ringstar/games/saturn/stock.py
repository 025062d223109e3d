"""Fresh rigs: the stock of fair rigs that new games draw from."""

import hashlib
from enum import StrEnum
from functools import cache
from pathlib import Path

from ringstar import assets
from ringstar.core.jsonfile import decode
from ringstar.games.saturn.rig import Rig
from ringstar.games.saturn.rigfile import read_rig


class Stock(StrEnum):
    """A kind of fresh rig. Each has its own rigs for two, three and four players."""

    ORDINARY = "ordinary"
    GENTLE = "gentle"
    """For children: fewer balls tip."""

    def file(self, players: int) -> Path:
        """One rig file a line."""
        return assets.resource("stock", f"{self}-{players}.jsonl")


@cache
def stock_rigs(stock: Stock, players: int) -> tuple[Rig, ...]:
    """All are level, and have no bias."""
    return tuple(read_rig(decode(line)) for line in stock.file(players).read_bytes().splitlines())


def fresh_rig(stock: Stock, players: int, seed: int, unlike: Rig | None = None) -> Rig:
    """The rig that the seed draws, which is never the one named as `unlike` is."""
    rigs = [rig for rig in stock_rigs(stock, players) if not unlike or rig.name != unlike.name]
    # A hash, since Python's own choices may change from one version to the next.
    return rigs[int.from_bytes(hashlib.sha256(f"{seed}:rig".encode()).digest()) % len(rigs)]


def rig_after(stock: Stock, players: int, rig: Rig) -> Rig:
    """For a match's next game. It goes through the stock in turn, so that no rig comes twice."""
    rigs = stock_rigs(stock, players)
    place = next((place for place, each in enumerate(rigs) if each.name == rig.name), -1)
    return rigs[(place + 1) % len(rigs)]
