"""Times start-up beside Debian's pentobi, from outside, by watching an X server's pixels.

Needs Linux with Xvfb, xdotool and pentobi. It starts a server of its own. A screen counts as
drawn once 95% of a grid of its pixels have the colours that they end up with.
"""

import argparse
import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

import ringstar

WIDTH, HEIGHT = 1400, 900
CARDS = {"Saturn": ("330", "350"), "Ludo": ("950", "350")}
FIRST_MOVE = {"Saturn": ("space", "Return", "1", "Right", "Return"), "Ludo": ("space",)}
WATCH_S, IDLE_S = 2.5, 5.0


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


def idle_percent(pid: int) -> float:
    def used_ns() -> int:
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads)

    before = used_ns()
    time.sleep(IDLE_S)
    return 100 * (used_ns() - before) / 1e9 / IDLE_S


def measure(screen: Screen, command: list[str], pentobi: str) -> Iterator[tuple[str, float]]:
    with launched(screen, [pentobi]) as (pid, seconds):
        yield "Pentobi: launch, s", seconds
        yield "Pentobi: resident, MiB", resident_mib(pid)
    for game, card in CARDS.items():
        shutil.rmtree(os.environ["RINGSTAR_HOME"], ignore_errors=True)
        with launched(screen, command) as (pid, seconds):
            yield "Ringstar: launch, s", seconds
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
            yield f"{game}: resident after a move, MiB", resident_mib(pid)
            yield f"{game}: idle CPU, %", idle_percent(pid)


def play_first_move(game: str) -> None:
    for key in FIRST_MOVE[game]:
        xdotool("key", key, "sleep", "0.5")()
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
    ratio = medians["Ringstar: launch, s"] / medians["Pentobi: launch, s"]
    print(f"{'Launch, Ringstar over Pentobi':40}{ratio:8.2f}")


if __name__ == "__main__":
    main()
