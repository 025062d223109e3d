"""Times whole frames of dragging a weight and each handle in the real window, with the hole map on.

A frame runs from the mouse event, through the rest pose, the hole map, the scene, the gauge and
the fields, to the flush to the display, so it needs one:

    xvfb-run -s "-screen 0 2560x1600x24" python -m tools.benchmark_workshop
"""

import argparse
import itertools
import os
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ringstar.core.history import History
from ringstar.core.record import Record
from ringstar.core.seats import Colour, Player
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.levelling import uneven
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.models.saturn.leveller import Leveller
from ringstar.models.saturn.weights import Sway
from ringstar.models.settings import Settings
from ringstar.models.shelf import Shelf
from ringstar.models.workshop.dials import PIVOT, Aspect, Dial
from ringstar.views.saturn.board import Board
from ringstar.views.saturn.scene_view import SceneView
from ringstar.views.saturn.workshop.page import WorkshopPage
from ringstar.views.shell.window import MainWindow
from tools.benchmark_saturn import summary, wait

SWEEPS = {
    Dial(Aspect.DROP, Size.LARGE): (3.0, 30.0),
    Dial(Aspect.HINGE, Size.LARGE): (5.0, 85.0),
    PIVOT: (35.0, 90.0),
}
"""To and fro between these values, all of which leave the standard rig possible."""

_STOPS = 20

Frames = list[tuple[float, float]]
"""The wall and thread CPU milliseconds of each frame in which the rig changed."""


def drag_frames(scene: SceneView, sway: Sway, stops: list[QPointF], count: int) -> Frames:
    """To and fro from the first stop, with a sixtieth of a second of any swing in each frame."""
    to_and_fro = itertools.cycle(stop.toPoint() for stop in stops[1:] + stops[-2:1:-1])
    frames: Frames = []
    for timer in sway.findChildren(QTimer):
        timer.setInterval(60_000)  # the frames are counted out here
    QTest.mousePress(scene, Qt.MouseButton.LeftButton, pos=stops[0].toPoint())
    for position in itertools.islice(to_and_fro, count):
        before = scene.pose
        wall, cpu = time.perf_counter(), time.thread_time()
        QTest.mouseMove(scene, position)
        sway.advance(1 / 60)
        QApplication.sync()  # paints, flushes, and waits for the display to have caught up
        if scene.pose != before:
            frames.append((1e3 * (time.perf_counter() - wall), 1e3 * (time.thread_time() - cpu)))
    QTest.mouseRelease(scene, Qt.MouseButton.LeftButton, pos=position)
    return frames


def weight_stops(scene: SceneView) -> list[QPointF]:
    shares = (2 * n / _STOPS - 1 for n in range(_STOPS + 1))
    return [scene.sketch.weight_point(Size.LARGE, share) for share in (0, *shares)]


def workshop_drags(page: WorkshopPage, count: int) -> Iterator[tuple[str, Frames]]:
    scene, model = page.scene, page.model
    yield "large weight", drag_frames(scene, model.sway, weight_stops(scene), count)
    for dial, (low, high) in SWEEPS.items():
        model.undo()
        model.sway.skip()
        handle = scene.handles[dial]
        stops = [handle.rail.point(low + (high - low) * n / _STOPS) for n in range(_STOPS + 1)]
        yield str(dial), drag_frames(scene, model.sway, [handle.centre, *stops], count)
        assert len(scene.marks) == len(model.bench.holding(Size.LARGE))


def levelling_drag(window: MainWindow, count: int) -> Frames:
    players = Player(Colour.RED), Player(Colour.GREEN)
    game = Saturn((Colour.RED, Colour.GREEN), Colour.RED, rig=uneven(standard_rig(), 1))
    window.play(Record(players, History(replace(game, levelling=True))))
    wait(1.0)
    board, leveller = window.findChild(Board), window.findChild(Leveller)
    assert board is not None
    assert leveller is not None
    return drag_frames(board, leveller.sway, weight_stops(board), count)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 800), metavar=("W", "H"))
    parser.add_argument("--scale", type=float, default=1.0, help="as on a HiDPI screen")
    parser.add_argument("--moves", type=int, default=200, help="of the mouse, for each handle")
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
        print(
            f"{window.width()} x {window.height()}"
            f" at {window.devicePixelRatioF():g}x on {app.platformName()}"
        )
        drags = dict(workshop_drags(page, options.moves))
        drags["all in the workshop"] = list(itertools.chain(*drags.values()))
        drags["large weight, levelling"] = levelling_drag(window, options.moves)
        for name, frames in drags.items():
            wall, cpu = zip(*frames, strict=True)
            print(f"{name}, {len(frames)} frames")
            print(f"  wall time:  {summary(wall)}")
            print(f"  thread CPU: {summary(cpu)}")
        window.close()


if __name__ == "__main__":
    main()
