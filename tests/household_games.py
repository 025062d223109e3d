"""Short games between named people."""

import shutil

from ringstar.core.record import new_seed
from ringstar.games.catalogue import open_game
from tests.support import DATA, record

OLD = DATA / "household"
"""Its finished/ holds autosaves as the first release wrote them."""

RED_WINS = ["throw 1", "move 56"]
GREEN_WINS = ["throw 4", "move 56", "throw 1", "move 56"]
RED_WINS_LATE = ["throw 4", "move 56", "throw 2", "move 54", "throw 1", "move 54", *RED_WINS]
"""After the first half of `GREEN_WINS`."""


def seats(**names):
    return [{"colour": colour, "name": name} for colour, name in names.items()]


def last_lap(actions=(), seed=None, players=None, **keys):
    """Ludo, with everyone one square from winning and red to throw."""
    players = players or seats(red="Ida", green="Bo")
    start = {"turn": "red", "counters": {each["colour"]: [56, 57, 57, 57] for each in players}}
    keys = {"players": players, "start": start, "actions": list(actions)} | keys
    return record("ludo", seed=seed or new_seed(), **keys)


def saturn(actions=(), players=None, **keys):
    players = players or seats(red="Ida", green="Bo")
    return record("saturn", seed=new_seed(), players=players, actions=list(actions), **keys)


def shelve_old(home, *names):
    folder = home / "games" / "finished"
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        shutil.copy(OLD / "finished" / f"{name}.ringstar", folder)
    return folder


def moves(folder):
    games = {path.name: open_game(path) for path in folder.rglob("*.ringstar")}
    return {name: (game.seed, game.history) for name, game in games.items()}


def files_with(folder, text):
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.name for path in files if text.encode() in path.read_bytes())
