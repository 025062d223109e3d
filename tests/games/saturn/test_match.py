"""The game file's optional `match` and `assistance`."""

import pytest

from ringstar.core.errors import InputError
from ringstar.core.record import write_record
from tests.saturn_positions import saturn


def test_neither_key_is_written_unless_it_is_used():
    written = write_record(saturn(assistance={"red": "gauge"}))
    assert not written.keys() & {"match", "assistance"}


def test_both_survive_an_ordinary_re_save():
    match = {"earlier": [{" Green": 18, "RED": "0"}]}
    written = write_record(saturn(match=match, assistance={"Red ": " GUIDE"}))
    assert written["match"] == {"earlier": [{"red": 0, "green": 18}]}
    assert written["assistance"] == {"red": "guide"}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"match": True}, "match must be a JSON object"),
        ({"match": {"earlier": 3}}, "match.earlier must be a list"),
        ({"match": {"earlier": [{"red": 1, "green": 1}] * 2}}, "the match has only 2"),
        ({"match": {"earlier": [{"red": 1}]}}, r"match.earlier\[0\].green is missing"),
        ({"match": {"earlier": [{"red": 1, "green": 19}]}}, "must be from 0 to 18, not 19"),
        ({"match": {"earlier": [{"red": 1, "green": 1, "blue": 1}]}}, "nobody plays blue"),
        ({"assistance": ["guide"]}, "assistance must be a JSON object"),
        ({"assistance": {"blue": "guide"}}, "nobody plays blue"),
        ({"assistance": {"red": "all"}}, "assistance.red must be one of gauge, preview, guide"),
    ],
)
def test_a_bad_value_is_named(keys, message):
    with pytest.raises(InputError, match=message):
        saturn(**keys)
