"""Whole games whose results were computed by a separate implementation of the rules."""

import pytest

from ringstar.cli.reading import position
from ringstar.games.catalogue import read_game
from tests.support import cases

FILES = (
    "ludo/evenings.jsonl",
    "ludo/games.jsonl",
    "ludo/house-rules.jsonl",
    "ludo/more-house-rules.jsonl",
    "ludo/third-in-a-row.jsonl",
    "saturn/games.jsonl",
)


@pytest.mark.parametrize(
    "case", [case for name in FILES for case in cases(name)], ids=lambda case: case["name"]
)
def test_replay_ends_as_expected(case):
    found = position(read_game(case["record"]))
    for key, expected in case["expect"].items():
        measured = key in ("angles_deg", "clearances_mm")
        assert found[key] == (pytest.approx(expected, abs=0.01) if measured else expected), key
