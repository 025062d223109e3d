import json
import subprocess
import sys

import pytest

from ringstar.cli import main
from tests.support import game_file, written

GAME = game_file(
    "saturn",
    players=[{"colour": "red", "name": "Ida\x1b[2J"}, {"colour": "green"}],
    actions=["place large large 0", "place large large 3", "place small small 1"],
    position=2,
)


def test_json_gives_the_position_in_force(tmp_path, capsys):
    assert main(["replay", str(written(tmp_path / "a.ringstar", GAME)), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["verdicts"] == ["valid", "tipped"]
    assert (found["turn"], found["scores"]) == ("red", {"red": 9, "green": 0})


def test_people_get_words_and_no_control_codes(tmp_path, capsys):
    main(["replay", str(written(tmp_path / "a.ringstar", GAME))])
    printed = capsys.readouterr().out
    assert printed.startswith("Saturn after 2 actions: Ida [2J (red) to play\n")
    assert "  green: 0\n" in printed


@pytest.mark.parametrize("content", [None, "{", json.dumps(GAME | {"first": "pink"})])
def test_bad_input_gets_one_line_naming_the_file(tmp_path, capsys, content):
    path = tmp_path / "bad.ringstar"
    if content:
        path.write_text(content)
    assert main(["replay", str(path)]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert error.startswith(f"ringstar: {path}: ")


def test_lines_are_answered_one_by_one_and_a_bad_one_stops_nothing():
    command = [sys.executable, "-m", "ringstar", "replay", "--lines"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def answer(line):
            process.stdin.write(line + b"\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        assert "not JSON" in answer(b"nonsense")["error"]
        assert "5 MB" in answer(b"x" * 11_000_000)["error"]
        assert answer(json.dumps(GAME).encode())["turn"] == "red"
    assert process.returncode == 0


def test_replay_loads_no_qt(tmp_path):
    script = (
        "import sys, ringstar.cli as c; c.main(sys.argv[1:]); sys.exit('PySide6' in sys.modules)"
    )
    path = written(tmp_path / "a.ringstar", GAME)
    assert subprocess.run([sys.executable, "-c", script, "replay", path]).returncode == 0
