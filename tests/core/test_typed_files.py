"""Files as people edit them: read as they were meant, or refused with the cause and its line."""

import json

import pytest

from ringstar.cli.reading import position
from ringstar.core.errors import InputError
from ringstar.core.jsonfile import decode, encode
from ringstar.games.catalogue import open_game, read_game
from ringstar.games.saturn.rigfile import read_rig, standard_rig, write_rig
from ringstar.models.settings import APPEARANCE, MUTED, VOLUME, Settings
from tests.support import DATA, written

SAMPLES = sorted((DATA / "formats").glob("*.ringstar*"))


def shouted(value):
    if isinstance(value, dict):
        return {f" {key.upper()}": shouted(inner) for key, inner in value.items()}
    return [shouted(inner) for inner in value] if isinstance(value, list) else value


def test_capital_keys():
    game = open_game(DATA / "faults" / "capital-keys.ringstar")
    found = position(game)
    assert (game.players[0].name, found["counters"]["red"]) == ("Ida", [0, 1])
    assert (found["turn"], found["awaiting"]) == ("red", "throw")


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_every_key_may_be_in_any_case(path):
    read, clean = read_rig if "rig" in path.suffix else read_game, json.loads(path.read_bytes())
    assert read(decode(json.dumps(shouted(clean)).encode())) == read(clean)


def test_settings_typed_by_hand(tmp_path):
    fields = {"format": "ringstar-settings", "version": 1, "volume": "50"}
    fields |= {"appearance": "Dark ", "muted": "TRUE"}
    settings = Settings(written(tmp_path / "settings.json", shouted(fields)))
    assert [settings.get(each) for each in (VOLUME, APPEARANCE, MUTED)] == [50, "dark", True]


def test_keys_that_differ_only_in_case_get_a_message():
    with pytest.raises(InputError, match='"seed" and "Seed" are the same key'):
        decode(b'{"seed": 1, "Seed": 1}')


@pytest.mark.parametrize("typed", ["52,5", "52.5", " 52,50"])
def test_a_measure_in_quotes_takes_either_decimal_mark(typed):
    assert read_rig(write_rig(standard_rig()) | {"pivot_height_mm": typed}).pivot_height_mm == 52.5


def test_a_measure_that_could_be_thousands_gets_a_message():
    with pytest.raises(InputError, match="thousands or decimals"):
        read_rig(write_rig(standard_rig()) | {"pivot_height_mm": "52,500"})


@pytest.mark.parametrize(
    ("second_line", "cause"),
    [
        ('"b": 2', "line 2, column 6: a comma or a quotation mark is missing"),
        ('"b": [2,],', "line 2, column 8: there is a comma too many"),
        ('"b": 2,5,', "line 2, column 8: write decimals with a point"),
        ('"b" 2,', "line 2, column 5: a colon is missing"),
        ("'b': 2,", "line 2, column 1: quotation marks must be straight and double"),
        ('"b": \u201cIda\u201d,', "line 2, column 6: quotation marks must be straight"),
        ('"b": "Ida,', "line 2, column 11: a closing quotation mark is missing"),
        ('"b": "C:\\Games",', "a backslash in a text must be written twice"),
        ('"b": True,', "line 2, column 6: a number, true, false or a text"),
        ("b: 2,", "line 2, column 1: a key in double quotation marks"),
        ("// ours", "line 2, column 1: JSON allows no comments"),
        ('"b": [2},', "the brackets do not match"),
        ('"b": 2},', "line 2, column 8: there is more after the closing bracket"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_not_called_cut_off(second_line, cause):
    with pytest.raises(InputError) as caught:
        decode(f'{{"a": 1,\n{second_line}\n"c": 3}}\n'.encode())
    assert cause in str(caught.value)
    assert "cut off" not in str(caught.value)


def test_an_old_encoding_is_named_with_its_line():
    with pytest.raises(InputError, match="line 2 is not UTF-8 text"):
        decode('{"a": 1,\n"name": "Åse"}'.encode("cp1252"))


def test_a_file_cut_anywhere_is_called_cut_off():
    whole = encode({"a": [True, False, None, -1.5e-7], "b": {"name": 'Å "😀" \\ \x01'}}).strip()
    for length in range(1, len(whole)):
        with pytest.raises(InputError, match="cut off"):
            decode(whole[:length])


def test_a_comment_at_the_top_is_named():
    with pytest.raises(InputError, match="line 1, column 1: JSON allows no comments"):
        decode(b"// ours\n{}")
