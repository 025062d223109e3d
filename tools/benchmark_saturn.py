"""Times whole frames of a Saturn swing in the real window, and the CPU used at rest.

A frame is the physics, the scene, the gauge, and the flush. It needs a display:

    xvfb-run -s "-screen 0 2560x1600x24" python -m tools.benchmark_saturn --balls 36 --scale 2
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from ringstar.core.history import History
from ringstar.core.record import Record
from ringstar.core.seats import Colour, Player
from ringstar.games.saturn.game import Saturn, SaturnRules
from ringstar.games.saturn.rig import Placement, Size
from ringstar.models.playback import Playback
from ringstar.models.saturn.model import SaturnModel, SaturnRecord
from ringstar.models.settings import Settings
from ringstar.models.shelf import Shelf
from ringstar.views.saturn.gauge.dial import Dial
from ringstar.views.saturn.scene_view import SceneView
from ringstar.views.shell.open_game import OpenGame
from ringstar.views.shell.window import MainWindow

FRAME_S = 1 / 60
REST_S = 3.0


def one_ball_short(balls: int) -> tuple[SaturnRecord, Placement]:
    """A four-player game, and the placement that brings the rings to that many balls."""
    game = Saturn(tuple(Colour), Colour.RED, SaturnRules(balls_per_size=3, finish_round=True))
    # In opposite pairs, with the heaviest in the middle and played last, every ball holds.
    # The last goes far from the small ring's hinge, so that it sets all three rings swinging.
    holes = [
        (size, (hole + 2 * (size is Size.SMALL) + side * ring.holes // 2) % ring.holes)
        for size, ring in zip(Size, game.rig.rings, strict=True)
        for hole in range(ring.holes // 2)
        for side in (0, 1)
    ]
    sizes = [size for size in reversed(Size) for _ in range(len(holes) // len(Size))]
    *played, last = [Placement(sizes[n], *holes[n]) for n in reversed(range(balls))]
    history = reduce(History.after, played, History(game))
    assert len(history.after(last).state.placed) == balls
    return Record(tuple(map(Player, Colour)), history), last


class Frame(NamedTuple):
    wall_ms: float
    cpu_ms: float
    camera_moved: bool


def swing_frames(
    model: SaturnModel, scene: SceneView, placement: Placement, count: int
) -> list[Frame]:
    """Each in which the rings or the camera moved."""
    frames: list[Frame] = []
    clock = model.playback.findChild(QTimer)
    assert clock is not None
    clock.blockSignals(True)  # this loop is the clock
    start = model.record.history.position
    while len(frames) < count:
        model.go_to(start)
        model.place(placement)
        while model.playback.busy:
            pose, camera = scene.pose, scene.control.seen
            wall, cpu = time.perf_counter(), time.thread_time()
            model.playback.advance(FRAME_S)
            QApplication.sync()  # paints, flushes, and waits for the display to have caught up
            wall, cpu = time.perf_counter() - wall, time.thread_time() - cpu
            if (pose, camera) != (scene.pose, scene.control.seen):
                frames.append(Frame(1e3 * wall, 1e3 * cpu, camera != scene.control.seen))
    clock.blockSignals(False)
    model.go_to(start)
    return frames


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def summary(milliseconds: Sequence[float]) -> str:
    slow = statistics.quantiles(milliseconds, n=20)[-1]
    median, mean = statistics.median(milliseconds), statistics.mean(milliseconds)
    return f"median {median:.1f} ms, 95th percentile {slow:.1f} ms, mean {mean:.1f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--balls", type=int, default=12, choices=range(2, 37, 2), metavar="2,4..36")
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 800), metavar=("W", "H"))
    parser.add_argument("--scale", type=float, default=1.0, help="as on a HiDPI screen")
    parser.add_argument("--frames", type=int, default=600, help="at least this many")
    options = parser.parse_args()
    os.environ["QT_SCALE_FACTOR"] = str(options.scale)
    app = QApplication(["benchmark"])
    record, placement = one_ball_short(options.balls)

    with tempfile.TemporaryDirectory() as folder:
        window = MainWindow(Settings(), Shelf(Path(folder)))
        window.resize(*options.size)
        window.show()
        window.play(record)
        wait(1.0)
        assert isinstance(window.open_page, OpenGame)
        model = window.open_page.model
        assert isinstance(model, SaturnModel)
        while not window.findChild(Dial):
            wait(0.2)
        scene = window.findChild(SceneView)
        assert scene
        frames = swing_frames(model, scene, placement, options.frames)

        model.place(placement)  # once more by the model's own clock, which must then stop
        # The last ball of all wins, and the finale has clocks of its own.
        while any(clock.busy for clock in window.findChildren(Playback)) or model.playback.busy:
            wait(0.2)
        wait(2.0)
        before = time.process_time()
        wait(REST_S)
        at_rest = (time.process_time() - before) / REST_S
        print(
            f"{len(model.table.state.placed)} balls, {window.width()} x {window.height()}"
            f" at {window.devicePixelRatioF():g}x on {app.platformName()}, {len(frames)} frames"
        )
        moving = [frame for frame in frames if frame.camera_moved]
        for name, these in (("frame", frames), ("camera moving", moving)):
            print(f"{name}, wall time:  {summary([frame.wall_ms for frame in these])}")
            print(f"{name}, thread CPU: {summary([frame.cpu_ms for frame in these])}")
        print(f"CPU at rest:       {at_rest:.2%} of one core over {REST_S:g} s")
        window.close()


if __name__ == "__main__":
    main()
