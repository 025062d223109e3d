"""A whole game of Saturn between two people, from levelling on, through AT-SPI."""

import re

import pytest

SIZES = ("small", "medium", "large")
TO_ACT = r"Pick a ball|Enter touches it|wins!|share the win"
LEANS = ("hardly", "a little", "clearly", "heavily", "right down")
HOLE = r"(\w+) ring, hole (\d+), at \d+ o’clock"


def level(player):
    """Once by hand, and then by asking. No ring may be called level before it is."""
    before = leans(player.press("d", until="leans"))
    assert len(before) == 3
    assert not any("are level" in words for words in (player.news, *player.read("label")))
    way = "Right" if "Right levels" in player.go_to("^Large ring: weight") else "Left"
    player.press(way, until="Large ring leans")
    assert leans(player.press("d", until="Small ring")).get("Large", 0) < before["Large"]
    player.go_to("^Level for me")
    return player.press("Space", until=TO_ACT)


def leans(description):
    return {ring: float(by) for ring, by in re.findall(r"(\w+) ring leans ([\d.]+)", description)}


def placed(words):
    found = re.findall(HOLE + r"\. (\w+) ball, placed by (\w+)", words)
    return {(action(ball, ring, n), name.lower()) for ring, n, ball, name in found}


def action(ball, ring, number):
    return f"place {ball} {ring} {int(number) - 1}".lower()


def scores(words):
    return {name.lower(): int(n) for name, n in re.findall(r"(Red|Green)[:,] (\d+) point", words)}


def clearances(words):
    found = re.findall(r"(\w+) ring [\w ]+: ([\d.]+) mm to spare", words)
    return {SIZES.index(ring.lower()): float(length) for ring, length in found}


def place(player, description, *, rashly):
    """Touch three new holes, and go back to the one that leant least, or most."""
    name = re.match(r"(\w+)’s turn", description)[1]
    weights = re.findall(r"\d", re.search(name + r": .*by weight: ([\d, and]+)", description)[1])
    weight = weights[-1 if rashly else 0]
    if "Pick a ball" in description:  # a last ball is picked already
        player.press(weight, until="Enter touches it")

    def go_to(hole):
        player.go_to(re.escape(re.match(HOLE, hole)[0]), key="Right")

    def free():
        return [hole for hole in player.read("push button") if re.match(HOLE + r".*\d point", hole)]

    untouched = [hole for hole in free() if "lean" not in hole][:: -1 if rashly else 1]
    for left, hole in zip(("2 touch", "1 touch", "0 touch"), untouched, strict=False):
        go_to(hole)
        player.press("Enter", until=f"The rings .*lean.* {left}.*Enter again lets go")
    touched = [hole for hole in free() if "lean" in hole]
    best = (max if rashly else min)(
        touched, key=lambda hole: [w in hole for w in LEANS].index(True)
    )
    player.press("Escape", until="Enter aims at it")
    go_to(best)
    player.press("Enter", until="Enter again lets go")
    return action(SIZES[int(weight) - 1], *re.match(HOLE, best).group(1, 2))


@pytest.mark.slow
def test_a_whole_game_by_ear(player, replayed):
    player.go_to("^Saturn Load")
    player.press("Enter", until="Start the game", kind="focus")
    player.go_to("^Match of 4 games")
    assert "One game" in player.move("Right")
    player.go_to("^Start the game")
    player.press("Enter", until="First, level the rings")
    said, turns = level(player), []
    while "win" not in said:
        assert len(turns) < 30
        description = player.press("d", until="by weight")
        tree = " ".join(player.read("label")), " ".join(player.read("push button"))
        chosen = place(player, description, rashly=len(turns) < 2)
        said = player.press("Enter", until=TO_ACT)
        turns.append((description, *tree, chosen, said))
    game, positions = replayed()

    assert [chosen for *_, chosen, _ in turns] == game["actions"]
    verdicts, on_rings = positions[-1]["verdicts"], set()
    assert set(verdicts) == {"valid", "tipped"}
    for turn, at, verdict in zip(turns, positions[:-1], verdicts, strict=True):
        description, labels, buttons, chosen, _ = turn
        assert description.lower().startswith(at["turn"])
        assert placed(description) == placed(buttons) == on_rings
        assert scores(description) == at["scores"]
        assert scores(" ".join(re.findall(r"\w+, \d+ point", labels))) == at["scores"]
        true = pytest.approx(dict(enumerate(at["clearances_mm"])), abs=1)
        assert clearances(description) == true
        # The description is on show too, with all three rings.
        _, _, _, on_gauge = re.findall(r"([\d.]+) mm to spare", labels)
        assert float(on_gauge) in clearances(description).values()
        if verdict == "valid":
            on_rings.add((chosen, at["turn"]))
    outcomes = re.findall(r"It holds|Tipped!", player.news)
    assert outcomes == [{"valid": "It holds", "tipped": "Tipped!"}[each] for each in verdicts]
    assert all(winner.title() in said for winner in positions[-1]["winners"])
    assert player.go_to("^Rematch")
