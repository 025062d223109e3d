import json

import pytest

from ringstar.cli import main
from ringstar.core.jsonfile import decode
from ringstar.games.catalogue import read_game
from ringstar.games.saturn.levelling import is_level
from ringstar.games.saturn.rig import Size


@pytest.fixture
def new(capsys):
    def run(game, players="red,yellow", *options):
        return main(["new", "--game", game, "--players", players, *options]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("game", ["saturn", "ludo"])
def test_the_same_seed_gives_the_same_file_and_none_gives_another(new, game):
    seeded = new(game, "red,blue", "--seed", "7")
    assert (seeded[0], json.loads(seeded[1])["seed"]) == (0, 7)
    assert new(game.title(), " Blue, RED", "--seed", "7") == seeded
    assert new(game) != new(game)


def test_the_rules_reach_the_file(new):
    out = new("ludo", "red,green", "--rules", "Counters=2, overshoot=Exact")[1]
    assert json.loads(out)["rules"] == {"counters": 2, "overshoot": "exact"}


@pytest.mark.parametrize("players", ["red,yellow", "red,yellow,green", "red,yellow,green,blue"])
def test_saturn_comes_on_a_fresh_rig_that_is_level_and_ready(new, players):
    games = [
        read_game(decode(new("saturn", players, "--seed", str(seed))[1].encode())).game
        for seed in range(20)
    ]
    assert len({game.rig for game in games}) > 10
    for game in games:
        assert game.choices(game.opening())
        assert all(is_level(game.rest_pose(game.opening()), ring) for ring in Size)


@pytest.mark.parametrize(("players", "games"), [("red,blue", 4), ("red,green,blue", 3)])
def test_saturn_is_a_single_game_that_is_felt_unless_a_match_is_asked_for(new, players, games):
    single = json.loads(new("saturn", players, "--seed", "7")[1])
    assert ("match" in single, set(single["assistance"].values())) == (False, {"feel"})
    match = json.loads(new("saturn", players, "--seed", "7", "--match")[1])
    assert match == single | {"match": {"games": games, "earlier": []}}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["chess"], "--game must be one of"),
        (["ludo", "red,blue", "--match"], "only Saturn is played as a match"),
        (["ludo", "red"], "2 to 4 players, not 1"),
        (["ludo", "red,red"], "two players are red"),
        (["ludo", "red,pink"], '--players must be one of red, yellow, green, blue, not "pink"'),
        (["ludo", "red,blue", "--rules", "teams=true"], "teams need four players"),
        (["saturn", "red,blue", "--rules", "counters=2"], 'unknown rule "counters"'),
    ],
)
def test_bad_input(new, arguments, message):
    status, out, err = new(*arguments)
    assert (status, out) == (2, "")
    assert message in err
