"""A whole game of Ludo against the computer, through AT-SPI."""

import re

import pytest

GOAL = 57
TO_ACT = "press Space|arrow keys|wins!"
COLOURS = {"Red": "red", "Gizmo": "green"}
ONE_MOVE = r"(Red|Gizmo) (?:moves|brings a counter out|reaches the goal)"


def begin(player):
    player.go_to("^Ludo")
    player.press("Enter", until="Start the game", kind="focus")
    player.go_to("Who plays Green")
    player.press("Down")  # from a person to a child
    player.press("Down")  # and on to the first computer
    player.go_to("^Standard")
    player.go_to("^Quick", key="Right")  # which has two counters each
    player.go_to("Start the game")
    return player.press("Enter", until=TO_ACT)


def counters(description):
    """Each player's squares, and the distances that were given for them."""
    squares, distances = {}, []
    for name, words in re.findall(r"(Red|Gizmo): (\d counter.*)", description):
        found = squares[COLOURS[name]] = []
        for count, square, distance, place in re.findall(
            r"(\d) counters? (?:on square (\d+), (\d+) from the goal|in the (start area|goal))",
            words,
        ):
            found += [int(square) if square else GOAL * (place == "goal")] * int(count)
            distances += [(int(square), int(distance))] if square else []
        found.sort()
    return squares, distances


def choose(player, description):
    """The move that ends nearest the goal. Gives the square that it leaves."""
    moves = re.findall("Possible move: (.*)", description)
    best = min(moves, key=lambda move: int([*re.findall(r"Then (\d+) from", move), 0][0]))
    player.go_to(re.escape(best.partition(". ")[0]), key="Right")
    return [origin(move) for move in moves], origin(best)


def origin(move):
    return int([*re.findall(r"^Counter on square (\d+)", move), 0][0])


@pytest.mark.slow
def test_a_whole_game_by_ear(player, replayed):
    said, choices = begin(player), []
    while "wins!" not in said:
        assert len(player.heard) < 10_000
        if "arrow keys" in said:
            description = player.press("d", until="Possible move")
            choices.append((*counters(description), *choose(player, description)))
            said = player.press("Enter", until=TO_ACT)
        else:
            said = player.press("Space", until=TO_ACT)
    news, labels = player.news, player.read("label")
    game, positions = replayed()

    steps = list(zip(positions, game["actions"], strict=False))
    real = [(at, act) for at, act in steps if at["turn"] == "red" and len(at["legal"]) > 1]
    assert len(choices) == len(real) > 1
    for (squares, distances, offered, chosen), (at, action) in zip(choices, real, strict=True):
        assert squares == at["counters"]
        assert distances == [(square, GOAL - square) for square, _ in distances]
        assert (sorted(offered), f"move {chosen}") == (at["legal"], action)

    movers = [at["turn"] for at, action in steps if action.startswith("move")]
    assert [COLOURS[name] for name in re.findall(ONE_MOVE, news)] == movers
    (winner,) = (name for name in COLOURS if COLOURS[name] == positions[-1]["ranking"][0])
    assert re.findall(r"(\w+) wins!", news) == [winner]
    assert counters("\n".join(labels))[0] == positions[-1]["counters"]

    player.press("l")
    player.go_to("^Move log")
    (log,) = player.read("text")
    assert f"{winner} wins!" in log
    assert re.findall(r"\w+ captures \w+", log) == re.findall(r"\w+ captures \w+", news)

    player.press("F1", until="Rules of Ludo", kind="focus")
    rules = " ".join(player.move("Tab") for _ in range(4))
    assert all(word in rules for word in ("globe", "star", "goal"))
