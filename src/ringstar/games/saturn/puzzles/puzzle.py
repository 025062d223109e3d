"""A puzzle, its stars, and the files in which puzzles ship."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import astuple, dataclass
from enum import StrEnum
from pathlib import Path

from ringstar import assets
from ringstar.core import fields as read
from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.jsonfile import decode, read_bytes
from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.rig import SIZES_BY_WORD, Load, Placement, Rig, Size
from ringstar.games.saturn.rigfile import read_rig, write_rig
from ringstar.games.saturn.stability import rest_pose

MOST_BALLS = 6
RULES = SaturnRules()
"""A puzzle has no options."""


class Chapter(StrEnum):
    """The idea that a puzzle teaches, in the order of teaching."""

    LEAN = "lean"
    COUNTERWEIGHT = "counterweight"
    RINGS = "rings"
    ORDER = "order"
    SACRIFICE = "sacrifice"


class Star(StrEnum):
    """Each is for emptying the tray, and the last two ask one thing more."""

    SOLVED = "solved"
    CLEAN = "clean"
    """With no tip, hint or undo."""
    BEST = "best"


@dataclass(frozen=True)
class Puzzle:
    """A rig with some balls fixed on it, and a tray of balls to add."""

    rig: Rig
    fixed: Load
    tray: tuple[Size, ...]
    """Smallest first."""
    best: int
    chapter: Chapter = Chapter.LEAN
    id: str = ""
    """What its stars are remembered by."""


def shipped_folder() -> Path:
    return assets.resource("puzzles")


def read_puzzles(folder: Path, complain: Callable[[InputError], object]) -> list[Puzzle]:
    """The lines of its files, in order. One that is broken is complained of, and left out."""
    found: dict[str, Puzzle] = {}
    for path in sorted(folder.glob("*.jsonl")):
        try:
            data = read_bytes(path)
        except InputError as error:
            complain(error)
            continue
        lines = data.decode(json.detect_encoding(data), errors="replace").encode().splitlines()
        for number, line in enumerate(lines, start=1):
            try:
                puzzle = read_puzzle(decode(line)) if line.strip() else None
                if puzzle and found.setdefault(puzzle.id, puzzle) is not puzzle:
                    raise InputError("{name} is given twice", name=f"id {read.quote(puzzle.id)}")
            except InputError as error:
                complain(
                    InputError("{file}, line {line}: {cause}", file=path, line=number, cause=error)
                )
    return list(found.values())


def read_puzzle(fields: JsonObject) -> Puzzle:
    written = read.as_object(read.required(fields, "rig"), "rig")
    try:
        rig = read_rig(written)
    except InputError as error:
        raise InputError("rig: {cause}", cause=error) from error
    balls = read.as_list(read.required(fields, "tray"), "tray")
    if not 1 <= len(balls) <= MOST_BALLS:
        raise InputError("a tray takes 1 to {limit} balls", limit=MOST_BALLS)
    tray = tuple(sorted(_read_size(ball, "tray") for ball in balls))
    fixed = _read_fixed(read.as_list(read.optional(fields, "fixed", []), "fixed"), rig)
    best = read.as_whole(
        read.required(fields, "best"), "best", range(1, RULES.most_points(tray) + 1)
    )
    chapter = read.as_word(read.optional(fields, "chapter", Chapter.LEAN), "chapter", Chapter)
    name = read.fold(read.as_text(read.optional(fields, "id", ""), "id"))
    return Puzzle(rig, fixed, tray, best, chapter, name or _digest(rig, fixed, tray))


def write_puzzle(puzzle: Puzzle) -> JsonObject:
    return {
        "id": puzzle.id or _digest(puzzle.rig, puzzle.fixed, puzzle.tray),
        "chapter": puzzle.chapter,
        "fixed": [str(each).removeprefix("place ") for each in sorted(puzzle.fixed)],
        "tray": [ball.word for ball in puzzle.tray],
        "best": puzzle.best,
        "rig": write_rig(puzzle.rig),
    }


def _digest(rig: Rig, fixed: Load, tray: tuple[Size, ...]) -> str:
    return hashlib.sha256(json.dumps([astuple(rig), sorted(fixed), tray]).encode()).hexdigest()[:8]


def _read_size(value: object, name: str) -> Size:
    if (word := read.fold(read.as_text(value, name))) not in SIZES_BY_WORD:
        raise read.not_one_of(value, name, SIZES_BY_WORD)
    return SIZES_BY_WORD[word]


def _read_fixed(entries: list[object], rig: Rig) -> Load:
    load: Load = frozenset()
    for entry in entries:
        words = read.as_text(entry, "fixed").split()
        if len(words) != len(Placement._fields):
            raise InputError("expected {form}", form='"BALL RING HOLE" (small, medium, large)')
        ball, ring = (_read_size(word, "fixed") for word in words[:2])
        hole = read.as_whole(words[2], "HOLE", range(rig.rings[ring].holes))
        if Placement(ball, ring, hole) not in rig.placements(load, ball):
            raise InputError("hole {hole} of the {size} ring is taken", hole=hole, size=ring.word)
        load |= {Placement(ball, ring, hole)}
    if not rest_pose(rig, load).hangs_free:
        raise InputError("the fixed balls put a ring on the table")
    return load
