"""Tests whether the rings alone show how they hang, in a 720 x 500 window with no gauge.

    python -m tools.saturn_blind_test FOLDER --seed 1   # writes the pictures, and key.json
    python -m tools.saturn_blind_test FOLDER            # marks FOLDER/answers.txt

Write a line for each picture before opening the key: `level`, or `leaning` or `lying` with the low
side as an hour of the clock, 12 being straight back. A side is right within 45 degrees.
"""

import argparse
import json
import math
import random
import tempfile
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from ringstar.core.history import History
from ringstar.core.record import Record
from ringstar.core.seats import Colour, Player
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import EMPTY, Load, Size
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.stock import Stock, stock_rigs
from ringstar.models.settings import Settings
from ringstar.models.shelf import Shelf
from ringstar.views.saturn.motion import Motion
from ringstar.views.saturn.render.camera import HIGHEST_DEG, Camera
from ringstar.views.saturn.render.sightlines import clear_elevation
from ringstar.views.saturn.scene_view import SceneView
from ringstar.views.shell.window import MainWindow

KINDS = ("level", "leaning", "lying")
POSES, ACROSS, DOWN = 30, 3, 2
LEAST_LEAN = 0.15  # of the way to the table


def position(kind: str, draw: random.Random) -> tuple[Pose, Load, Load]:
    """A pose of a stock rig, its load, and the balls of that which held.

    Level rings are given balls too, which would otherwise give the others away.
    """
    while True:
        rig, load = draw.choice(stock_rigs(draw.choice(list(Stock)), draw.randint(2, 4))), EMPTY
        for _ in range(draw.randint(1, 5)):
            held = load
            load |= {draw.choice(list(rig.placements(load, draw.choice(list(Size)))))}
            if not (pose := rest_pose(rig, load)).hangs_free:
                break
        pose = pose.above_table()
        if kind == "level":
            return Pose(rig), load, load
        if kind == "lying" and pose.touching:
            return pose, load, held
        if kind == "leaning" and LEAST_LEAN < pose.tilt_share(pose.nearest_ring) < 0.99:
            return pose, load, load


def make(folder: Path, seed: int, lowest: Camera) -> None:
    app, draw = QApplication(["blind", "-platform", "offscreen"]), random.Random(seed)
    colours, key, pictures = (Colour.RED, Colour.GREEN), [], []
    with tempfile.TemporaryDirectory() as shelf:
        window = MainWindow(Settings(), Shelf(Path(shelf)))
        window.resize(720, 500)
        window.show()
        window.play(Record(tuple(map(Player, colours)), History(Saturn(colours, Colour.RED))))
        app.processEvents()
        board, scene = window.findChild(SceneView), SceneView()
        assert board
        scene.resize(board.size())
        window.close()
    motion = scene.findChild(Motion)
    assert motion
    for kind in draw.choices(KINDS, (1, 2, 2), k=POSES):
        pose, load, held = position(kind, draw)
        aimed_at = rest_pose(pose.rig, held) if kind == "lying" else pose
        scene.control.tilt_home(clear_elevation(aimed_at, held, lowest), glide=False)
        scene.show_rig(pose, {ball: draw.choice(colours) for ball in sorted(load)}, {})
        motion.under_way = False
        pictures.append(scene.grab())
        right, away = scene.camera.bearing(pose.normal(pose.nearest_ring))
        key.append((kind, math.atan2(right, away) / math.tau * 12 % 12))
    (folder / "key.json").write_text(json.dumps(key))
    width, height = scene.width(), scene.height()
    for first in range(0, POSES, ACROSS * DOWN):
        sheet = QImage(ACROSS * width, DOWN * height, QImage.Format.Format_RGB32)
        with QPainter(sheet) as painter:
            painter.setPen(Qt.GlobalColor.white)
            for place, picture in enumerate(pictures[first : first + ACROSS * DOWN]):
                corner = QPoint(place % ACROSS * width, place // ACROSS * height)
                painter.drawPixmap(corner, picture)
                painter.drawText(corner + QPoint(12, 24), str(first + place + 1))
        sheet.save(str(folder / f"from-{first + 1:02}.png"))


def mark(folder: Path) -> None:
    answers, right = (folder / "answers.txt").read_text().splitlines(), 0
    key = json.loads((folder / "key.json").read_text())
    for number, (answer, (kind, hour)) in enumerate(zip(answers, key, strict=True), 1):
        said, _, side = answer.partition(" ")
        if said == kind and (not side or abs(math.remainder(float(side) - hour, 12)) <= 1.5):
            right += bool(side) or kind == "level"
        else:
            print(f"{number}: said {answer}, but it is {kind} {hour:.1f}")
    print(f"{right} of {len(key)} right")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int)
    parser.add_argument("--flat", action="store_true", help="as round a screen that lies flat")
    options = parser.parse_args()
    if options.seed is None:
        mark(options.folder)
    else:
        options.folder.mkdir(parents=True, exist_ok=True)
        make(
            options.folder,
            options.seed,
            Camera(elevation_deg=HIGHEST_DEG) if options.flat else Camera(),
        )


if __name__ == "__main__":
    main()
