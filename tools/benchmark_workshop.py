"""Times whole frames of dragging each workshop handle in the real window, with the hole map on.

A frame runs from the mouse event, through the rest pose, the hole map, the scene, the gauge and
the fields, to the flush to the display, so it needs one:

    xvfb-run -s "-screen 0 2560x1600x24" python -m tools.benchmark_workshop
"""

import argparse
import itertools
import os
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ringstar.games.saturn.rig import Size
from ringstar.models.settings import Settings
from ringstar.models.shelf import Shelf
from ringstar.models.workshop.dials import PIVOT, Aspect, Dial
from ringstar.views.saturn.workshop.page import WorkshopPage
from ringstar.views.shell.window import MainWindow
from tools.benchmark_saturn import summary, wait

SWEEPS = {
    Dial(Aspect.TRIM, Size.LARGE): (-1.5, 1.5),
    Dial(Aspect.DROP, Size.LARGE): (3.0, 30.0),
    Dial(Aspect.HINGE, Size.LARGE): (5.0, 85.0),
    PIVOT: (35.0, 90.0),
}
"""To and fro between these values, all of which leave the standard rig possible."""

_STOPS = 20


def drag_frames(page: WorkshopPage, dial: Dial, count: int) -> list[tuple[float, float]]:
    """The wall and thread CPU milliseconds of each frame in which the rig changed."""
    scene, (low, high) = page.scene, SWEEPS[dial]
    handle = scene.handles[dial]
    stops = [handle.rail.point(low + (high - low) * n / _STOPS) for n in range(_STOPS + 1)]
    to_and_fro = itertools.cycle(stop.toPoint() for stop in stops + stops[-2:0:-1])
    frames: list[tuple[float, float]] = []
    QTest.mousePress(scene, Qt.MouseButton.LeftButton, pos=handle.centre.toPoint())
    for position in itertools.islice(to_and_fro, count):
        before = page.model.bench
        wall, cpu = time.perf_counter(), time.thread_time()
        QTest.mouseMove(scene, position)
        QApplication.sync()  # paints, flushes, and waits for the display to have caught up
        if page.model.bench is not before:
            frames.append((1e3 * (time.perf_counter() - wall), 1e3 * (time.thread_time() - cpu)))
    assert len(scene.marks) == len(page.model.bench.holding(Size.LARGE))
    QTest.mouseRelease(scene, Qt.MouseButton.LeftButton, pos=position)
    page.model.undo()
    return frames


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 800), metavar=("W", "H"))
    parser.add_argument("--scale", type=float, default=1.0, help="as on a HiDPI screen")
    parser.add_argument("--moves", type=int, default=200, help="of the mouse, for each handle")
    parser.add_argument("--all-overlays", action="store_true", help="centres of mass too")
    options = parser.parse_args()
    os.environ["QT_SCALE_FACTOR"] = str(options.scale)
    app = QApplication(["benchmark"])

    with tempfile.TemporaryDirectory() as folder:
        window = MainWindow(Settings(), Shelf(Path(folder)))
        window.resize(*options.size)
        window.show()
        window.open_workshop()
        wait(1.0)
        page = window.findChild(WorkshopPage)
        assert page is not None
        page.scene.centres.setChecked(options.all_overlays)
        print(
            f"{window.width()} x {window.height()}"
            f" at {window.devicePixelRatioF():g}x on {app.platformName()}"
        )
        drags = {str(dial): drag_frames(page, dial, options.moves) for dial in SWEEPS}
        drags["all handles"] = list(itertools.chain(*drags.values()))
        for name, frames in drags.items():
            wall, cpu = zip(*frames, strict=True)
            print(f"{name}, {len(frames)} frames")
            print(f"  wall time:  {summary(wall)}")
            print(f"  thread CPU: {summary(cpu)}")
        window.close()


if __name__ == "__main__":
    main()
