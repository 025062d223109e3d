import json

import pytest

from ringstar import assets
from ringstar.cli import main
from ringstar.games import tournament

KNIFE_EDGE = str(assets.resource("rigs", "knife-edge.ringstar-rig"))


@pytest.fixture
def match(monkeypatch, capsys):
    monkeypatch.setattr(tournament, "cores", lambda: 1)

    def run(*options):
        usual = ["--game", "saturn", "--players", "easy,random", "--games", "12", "--seed", "-4"]
        return main(["match", *usual, *options]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "options", [[], ["--game", "Ludo", "--rules", "counters=1, overshoot=Allow"]]
)
def test_json_goes_out_and_the_progress_bar_does_not(match, options):
    status, out, err = match("--json", *options)
    found = json.loads(out)
    assert (status, found["games"], sum(found["wins"])) == (0, 12, 12)
    for won, (low, high) in zip(found["wins"], found["intervals"], strict=True):
        assert low <= won / 12 <= high
    assert "0/12" in err
    assert match("--json", *options)[1] == out


def test_a_table_for_people(match):
    title, _, easy, random = match()[1].splitlines()
    assert title == "Saturn, 12 games, seed -4"
    assert (easy.split()[0], random.split()[0]) == ("easy", "random")


def test_the_rig_and_rules_reach_the_games(match, monkeypatch):
    games = []
    monkeypatch.setattr(
        tournament.Tournament, "play", lambda self, _: games.append(self.game) or ()
    )
    match("--rig", KNIFE_EDGE, "--rules", "finish_round=true")
    assert (games[0].rig.name, games[0].rules.finish_round) == ("Knife-edge", True)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--game", "chess"], '--game must be one of saturn, ludo, not "chess"'),
        (["--players", "easy"], "2 to 4 players, not 1"),
        (["--players", "easy,easy,easy,easy,easy"], "2 to 4 players, not 5"),
        (["--players", "easy,hard"], "--players must be one of"),
        (["--games", "0"], "--games must be from 1 to"),
        (["--games", "-1"], "--games must be from 1 to 10000000, not -1"),
        (["--games", "many"], "--games must be a whole number"),
        (["--seed", "x"], "--seed must be a whole number"),
        (["--rules", "teams"], "--rules takes KEY=VALUE"),
        (["--rules", "teams=true"], 'unknown rule "teams"'),
        (["--rules", "balls_per_size=1,balls_per_size=2"], "is given twice"),
        (["--game", "ludo", "--rules", "teams=true"], "teams need four players"),
        (["--game", "ludo", "--rig", KNIFE_EDGE], "only Saturn is played on a rig"),
        (["--rig", "absent.ringstar-rig"], "absent.ringstar-rig: "),
    ],
)
def test_bad_input(match, options, message):
    status, out, err = match(*options)
    assert (status, out) == (2, "")
    assert message in err
