"""Reading game files: re-saves read the same, and anything else gets its cause named."""

import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringstar.core.errors import InputError
from ringstar.core.jsonfile import decode, encode
from ringstar.core.record import write_record
from ringstar.games.catalogue import read_game
from ringstar.games.saturn.rigfile import read_rig, standard_rig, write_rig
from ringstar.games.saturn.stability import rest_pose
from tests.support import game_file

RIG = write_rig(standard_rig())
START = {"turn": "red", "counters": {"red": [0, 0, 9, 57], "green": [0, 0, 0, 3]}}
LUDO = game_file(
    "ludo",
    players=[{"colour": "red", "name": "Åse 李 😀"}, {"colour": "green", "computer": "medium"}],
    rules={"overshoot": "exact", "six_throws_again": True},
    start=START,
    seed=7,
    actions=["throw globe", "move 0", "throw star", "move 9"],
)
SATURN = game_file("saturn", seed=7, first="green", rig=RIG, actions=["place large large 0"])


def changed(fields, path, value):
    fields = copy.deepcopy(fields)
    parent = fields
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    return fields


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
def test_encodings_line_ends_and_key_order(encoding):
    text = json.dumps(LUDO, indent="\t", sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert read_game(decode(text.encode(encoding))) == read_game(LUDO)


@pytest.mark.parametrize(
    ("clean", "path", "value"),
    [
        (LUDO, ["players", 0, "colour"], " RED "),
        (LUDO, ["players", 1, "computer"], "Priority"),
        (LUDO, ["players"], LUDO["players"][::-1]),
        (LUDO, ["actions", 0], "  Throw\tGLOBE "),
        (LUDO, ["rules", "overshoot"], "Exact "),
        (LUDO, ["rules", "six_throws_again"], " TRUE"),
        (LUDO, ["rules", "counters"], "4"),
        (LUDO, ["start", "counters"], {"Green ": [3, 0, 0, 0], "RED": [57, 9.0, 0, 0]}),
        (LUDO, ["comment"], {"by": "someone"}),
        (LUDO, ["version"], 1.0),
        (LUDO, ["position"], None),
        (SATURN, ["game"], "Saturn"),
        (SATURN, ["first"], "GREEN"),
        (SATURN, ["actions", 0], "Place  LARGE large 0"),
        (SATURN, ["rig", "rings", 0, "wood"], "oak"),
    ],
)
def test_other_spellings(clean, path, value):
    assert read_game(changed(clean, path, value)) == read_game(clean)


@pytest.mark.parametrize(
    ("clean", "path", "value", "cause"),
    [
        (LUDO, ["actions", 1], "move 8", 'action 2, "move 8": red has no counter on 8'),
        (LUDO, ["actions", 1], "move 57", "red may not move from 57 with a globe, only from 0, 9"),
        (LUDO, ["actions", 0], "throw 3", "this die shows only 1, 2, star, 4, globe, 6"),
        (LUDO, ["actions", 0], "move 9", "red must throw first"),
        (LUDO, ["actions", 1], "throw 1", "red must move first"),
        (LUDO, ["actions", 0], "roll", 'action 1, "roll": expected'),
        (LUDO, ["actions", 0], 6, "action 1, 6: an action must be text"),
        (LUDO, ["actions"], ["throw 1"] * 100_001, "more than 100,000 actions"),
        (LUDO, ["position"], 5, "position must be from 0 to 4, not 5"),
        (LUDO, ["version"], 2, "newer Ringstar"),
        (LUDO, ["version"], True, "version must be a whole number"),
        (LUDO, ["format"], "ringstar-rig", 'format must be "ringstar-game"'),
        (LUDO, ["game"], "chess", "game must be one of saturn, ludo"),
        (LUDO, ["players"], [{"colour": "red"}], "2 to 4 players"),
        (LUDO, ["players", 1], {"colour": "Red"}, "two players are red"),
        (LUDO, ["players", 1], {"name": "Bo"}, "players[1].colour is missing"),
        (LUDO, ["rules", "overshot"], "exact", 'unknown rule "overshot"'),
        (LUDO, ["rules", "counters"], 5, "rules.counters must be from 1 to 4"),
        (LUDO, ["rules", "teams"], True, "teams need four players"),
        (LUDO, ["start", "turn"], "blue", "nobody plays blue"),
        (LUDO, ["start", "counters"], {"red": [0] * 4}, "start.counters.green is missing"),
        (LUDO, ["start", "counters", "red"], [0, 0], "must have 4 entries, not 2"),
        (LUDO, ["start", "counters", "red"], [0, 0, 0, 58], "from 0 to 57, not 58"),
        (LUDO, ["start", "counters", "red"], [0, 0, 0, 29], "red on 29 shares a cell with green"),
        (LUDO, ["start", "counters", "green"], [57] * 4, "already won"),
        (SATURN, ["first"], "blue", "nobody plays blue"),
        (SATURN, ["levelling"], True, "still being levelled"),
        (SATURN, ["actions"], ["place small large 14"], "holes 0 to 13"),
        (SATURN, ["actions"], ["place small large 0"] * 2, "hole 0 of the large ring is taken"),
        (SATURN, ["actions"], [f"place small small {n}" for n in range(3)], "no small ball left"),
        (SATURN, ["rig", "balls"], RIG["balls"][:2], "rig: balls must have 3 entries"),
        (SATURN, ["rig", "balls", 0, "diameter_mm"], 12, "wider than the holes"),
        (SATURN, ["rig", "rings", 0, "mass_g"], float("nan"), "finite number"),
        (SATURN, ["rig", "rings", 0, "mass_g"], 10**400, "finite number"),
        (SATURN, ["rig", "rings", 0, "drop_mm"], 0, "rings[0].drop_mm must be positive"),
        (SATURN, ["rig", "rings", 0, "outer_radius_mm"], 90, "overlaps the medium ring"),
        (SATURN, ["rig", "rings", 0, "outer_radius_mm"], 60, "narrower than its holes"),
        (SATURN, ["rig", "rings", 0, "holes"], 40, "holes of the small ring overlap"),
        (SATURN, ["rig", "rings", 2, "holes"], 65, "from 1 to 64"),
        (SATURN, ["rig", "rings", 2, "trim_mm"], 6.5, "within its drop"),
        (SATURN, ["rig", "rings", 2, "trim_mm"], 3, "large ring lies on the table"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_names_its_cause(clean, path, value, cause):
    with pytest.raises(InputError) as caught:
        read_game(changed(clean, path, value))
    assert cause in str(caught.value)


def test_a_finished_player_cannot_have_the_turn():
    counters = {"red": [57] * 4, "green": [0] * 4, "blue": [0] * 4}
    start = {"turn": "red", "counters": counters}
    with pytest.raises(InputError, match="already finished"):
        read_game(game_file("ludo", counters, rules={"play_for_places": True}, start=start))


def test_rings_may_lie_on_the_table_while_levelling():
    fields = changed(SATURN, ["rig", "rings", 2, "trim_mm"], 3) | {"levelling": True, "actions": []}
    assert not rest_pose(read_game(fields).game.rig).hangs_free


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (encode(LUDO)[:-9], "cut off"),
        (b'{"name": "\xe5se"}', "not UTF-8"),
        (b"[]", "must be a JSON object"),
        (b'{"seed": 1, "seed": 2}', '"seed" is given twice'),
        (b" " * 5_000_001, "larger than 5 MB"),
        (b'{"a":' * 33 + b"1" + b"}" * 33, "32 levels"),
        (b"[" * 1_000_000, "32 levels"),
        (b'{"seed": ' + b"9" * 9000 + b"}", "too many digits"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_json_names_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        decode(data)


def test_32_levels_are_allowed():
    assert "a" in decode(b'{"a":' * 32 + b"1" + b"}" * 32)


def test_brackets_in_text_are_no_nesting():
    fields = {"a": "\\", "b": '"' + "[" * 40 + "]" * 40}
    assert decode(json.dumps(fields).encode()) == fields


def paths(value, path=()):
    children = value.items() if isinstance(value, dict) else ()
    for key, child in enumerate(value) if isinstance(value, list) else children:
        yield (*path, key)
        yield from paths(child, (*path, key))


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
) | st.floats(-200, 200)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=1500, database=None)
@given(st.data())
def test_a_fuzzed_file_gives_a_game_or_one_line_of_error(data):
    fields, read, write = data.draw(
        st.sampled_from(
            [
                (LUDO, read_game, write_record),
                (SATURN, read_game, write_record),
                (RIG, read_rig, write_rig),
            ]
        )
    )
    for _ in range(data.draw(st.integers(1, 2))):
        fields = changed(
            fields, data.draw(st.sampled_from(list(paths(fields)))), data.draw(anything)
        )
    try:
        content = read(decode(json.dumps(fields).encode()))
    except InputError as error:
        message = str(error)
    else:
        assert read(decode(encode(write(content)))) == content
        return
    assert 0 < len(message) < 400
    assert "\n" not in message
