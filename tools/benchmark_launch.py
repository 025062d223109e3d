"""Measures start-up and memory beside Debian's pentobi and an empty PySide6 window.

It watches an X server's pixels, and needs Linux with Xvfb, xdotool and pentobi. It starts a server
of its own. A screen counts as drawn once 95% of a grid of its pixels have their final colours.
"""

import argparse
import compileall
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

import ringstar

WIDTH, HEIGHT = 1400, 900
CARDS = {"Saturn": ("330", "350"), "Ludo": ("950", "350")}
FIRST_MOVE = {"Saturn": ("1", "Right", "Return", "Return"), "Ludo": ("space",)}
WATCH_S, IDLE_S = 2.5, 5.0
LAUNCHES = 5
BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
app, window = QApplication([]), QMainWindow()
window.resize(1280, 800)
window.show()
app.exec()
"""
# The computer is to choose, and then the person.
WITH_COMPUTER: dict[str, dict[str, object]] = {
    "Saturn": {"first": "green"},
    "Ludo": {
        "start": {"turn": "green", "counters": {"red": [0, 0, 2, 6], "green": [0, 0, 3, 7]}},
        "actions": ["throw 1"],
    },
}


class Screen:
    def __init__(self, folder: Path) -> None:
        file = folder / "Xvfb_screen0"
        header = file.stat().st_size - WIDTH * HEIGHT * 4
        self._grid = np.memmap(file, np.uint32, "r", header, (HEIGHT, WIDTH))[::16, ::16]

    def time(self, cause: Callable[[], object]) -> float:
        """Seconds from `cause` until the part of the screen that it changes is drawn."""
        before, start, frames = self._grid.copy(), time.perf_counter(), []
        cause()
        while (passed := time.perf_counter() - start) < WATCH_S:
            frames.append((passed, self._grid.copy()))
            time.sleep(0.004)
        final = frames[-1][1]
        changed = final != before
        if changed.mean() < 0.03:
            sys.exit("Nothing was drawn.")
        return next(at for at, frame in frames if (frame == final)[changed].mean() >= 0.95)


@contextmanager
def x_server(folder: Path) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-noreset"]
    with subprocess.Popen(
        [*command, "-fbdir", folder], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout
            os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
            yield Screen(folder)
        finally:
            server.terminate()


@contextmanager
def launched(screen: Screen, command: list[str]) -> Iterator[tuple[int, float]]:
    """The program's process id, and how long it took to draw its first screen."""
    started: list[subprocess.Popen[bytes]] = []
    try:
        seconds = screen.time(
            lambda: started.append(subprocess.Popen(command, stderr=subprocess.DEVNULL))
        )
        yield started[0].pid, seconds
    finally:
        for process in started:
            process.kill()
            process.wait()
        time.sleep(0.3)


def xdotool(*words: str) -> Callable[[], object]:
    return lambda: subprocess.run(["xdotool", *words], check=True)


def resident_mib(pid: int) -> float:
    return (
        int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
    )


def family(pid: int) -> list[int]:
    listings = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for listing in listings for child in listing.read_text().split()]
    return [pid, *(each for child in children for each in family(child))]


def pss_mib(pid: int) -> float:
    """With every child process. A shared page counts by its share."""
    total_kib = 0
    for each in family(pid):
        with suppress(OSError, IndexError):  # it has just ended
            rollup = Path(f"/proc/{each}/smaps_rollup").read_text()
            total_kib += int(re.findall(r"^Pss:\s+(\d+)", rollup, re.MULTILINE)[0])
    return total_kib / 1024


def idle_percent(pid: int) -> float:
    def used_ns() -> int:
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads)

    before = used_ns()
    time.sleep(IDLE_S)
    return 100 * (used_ns() - before) / 1e9 / IDLE_S


def measure(screen: Screen, command: list[str], pentobi: str) -> Iterator[tuple[str, float]]:
    for _turn in range(LAUNCHES):  # in turn, since the machine's speed drifts
        with launched(screen, [pentobi]) as (pid, seconds):
            yield "Pentobi: launch, s", seconds
            yield "Pentobi: PSS, MiB", pss_mib(pid)
        with launched(screen, [sys.executable, "-c", BARE_WINDOW]) as (_, seconds):
            yield "A bare window: launch, s", seconds
        shutil.rmtree(os.environ["RINGSTAR_HOME"], ignore_errors=True)
        with launched(screen, command) as (_, seconds):
            yield "Ringstar: launch, s", seconds
    for game, card in CARDS.items():
        shutil.rmtree(os.environ["RINGSTAR_HOME"], ignore_errors=True)
        with launched(screen, command) as (pid, _):
            yield (
                f"{game}: card to dialog, s",
                screen.time(xdotool("mousemove", *card, "click", "1")),
            )
            xdotool("mousemove", str(WIDTH // 2), str(HEIGHT // 2))()  # the focus follows it
            yield f"{game}: Start to game drawn, s", screen.time(xdotool("key", "Return"))
            play_first_move(game)
            if not any('"actions": ["' in file.read_text() for file in autosaves()):
                sys.exit(f"The first move of {game} was not made.")
            if "libQt6Multimedia" not in Path(f"/proc/{pid}/maps").read_text():
                sys.exit(
                    "Sound did not load, which flatters memory. Install libpulse0, libva-drm2."
                )
            yield f"{game}: idle CPU, %", idle_percent(pid)
            yield f"{game}: PSS in play, MiB", pss_mib(pid)
        yield from measure_memory(screen, command, game)


def measure_memory(screen: Screen, command: list[str], game: str) -> Iterator[tuple[str, float]]:
    """Through a computer's move, a hint and a review."""
    home = Path(os.environ["RINGSTAR_HOME"])
    shutil.rmtree(home)
    file = home.with_name("game.ringstar")
    players = [{"colour": "red"}, {"colour": "green", "computer": "expert"}]
    heading = {"format": "ringstar-game", "version": 1, "game": game, "players": players, "seed": 1}
    file.write_text(json.dumps(heading | WITH_COMPUTER[game]))
    with launched(screen, [*command, str(file)]) as (pid, _):
        samples = []
        throw = [("space", 3)] * (game == "Ludo")
        for key, seconds in (("Shift_L", 8), *throw, ("h", 4), ("ctrl+r", 6)):
            xdotool("key", key)()
            for _ in range(10 * seconds):
                time.sleep(0.1)
                samples.append(pss_mib(pid))
        if not any(autosaves()):
            sys.exit(f"The computer did not move in {game}.")
        yield f"{game}: PSS in review, MiB", samples[-1]
        yield f"{game}: PSS at most, MiB", max(samples)


def play_first_move(game: str) -> None:
    if game == "Saturn":
        xdotool("key", "space", "sleep", "4")()  # Level for me
    for key in FIRST_MOVE[game]:
        xdotool("key", key, "sleep", "0.8")()
    time.sleep(7 if game == "Saturn" else 2)


def autosaves() -> Iterator[Path]:
    return Path(os.environ["RINGSTAR_HOME"]).rglob("*.ringstar")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--app", help="an installed ringstar, in place of this checkout")
    options = parser.parse_args()
    pentobi = shutil.which("pentobi", path=f"{os.defpath}:/usr/games") or sys.exit(
        "Install pentobi."
    )
    compileall.compile_dir(Path(ringstar.__file__).parent, quiet=1)  # as an install would
    command = [options.app] if options.app else [sys.executable, "-m", "ringstar"]
    figures = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, x_server(Path(scratch)) as screen:
        os.environ.update(HOME=scratch, RINGSTAR_HOME=f"{scratch}/ringstar", QT_QPA_PLATFORM="xcb")
        for program in (command, [pentobi]):
            with launched(screen, program):
                pass  # fills the disk, font and shader caches
        for _ in range(options.runs):
            for name, value in measure(screen, command, pentobi):
                figures[name].append(value)
    medians = {name: statistics.median(values) for name, values in figures.items()}
    for name, values in figures.items():
        print(f"{name:40}{medians[name]:8.2f}   ({min(values):.2f} to {max(values):.2f})")
    for peer in ("Pentobi", "A bare window"):
        ratio = medians["Ringstar: launch, s"] / medians[f"{peer}: launch, s"]
        print(f"{'Launch, over ' + peer.replace('A ', 'a '):40}{ratio:8.2f}")
    for name in (name for name in medians if ": PSS " in name):
        ratio = medians[name] / medians["Pentobi: PSS, MiB"]
        print(f"{name.replace('MiB', 'over Pentobi'):40}{ratio:8.2f}")


if __name__ == "__main__":
    main()
