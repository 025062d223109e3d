"""Times the reading of game files at and beyond the limits."""

import json
import time

from ringstar.core.errors import InputError
from ringstar.core.jsonfile import MAX_BYTES, decode
from ringstar.core.record import FORMAT, MAX_ACTIONS, VERSION
from ringstar.games.catalogue import read_game

START = {"turn": "red", "counters": {"red": [0, 0, 0, 56], "green": [0, 0, 0, 56]}}
# Each can go on for ever: a bounce back to the same square, and a ball that tips.
ROUNDS = {"ludo": ["throw 2", "move 56"], "saturn": ["place large large 3"] * 2}


def game(kind: str, actions: int) -> bytes:
    players = [{"colour": "red"}, {"colour": "green"}]
    heading = {"format": FORMAT, "version": VERSION, "game": kind, "players": players}
    return json.dumps(
        {**heading, "start": START, "actions": ROUNDS[kind] * (actions // 2)}
    ).encode()


def main() -> None:
    files = {
        f"{kind}, {n:,} actions": game(kind, n) for kind in ROUNDS for n in (10_000, MAX_ACTIONS)
    }
    files["too many actions"] = game("ludo", 4 * MAX_ACTIONS)
    files["too large"] = b" " * (MAX_BYTES + 1)
    files["too deep, after 4.8 MB of lists"] = b"[" + b"[]," * 1_600_000 + b"[" * 33 + b"]" * 34
    files["too deep, after 4.8 MB of objects"] = b"[" + b"{}," * 1_600_000 + b"[" * 33 + b"]" * 34
    for name, data in files.items():
        start, outcome = time.perf_counter(), "read"
        try:
            read_game(decode(data))
        except InputError as error:
            outcome = f"refused: {error}"
        print(f"{name:36}{time.perf_counter() - start:6.2f} s  {outcome}")


if __name__ == "__main__":
    main()
