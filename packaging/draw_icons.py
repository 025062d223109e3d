"""Draws the app's icon in every form that a package needs: draw_icons.py ICON.svg FOLDER."""

import shutil
import sys
from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SIZES = (16, 24, 32, 48, 64, 128, 256, 512, 1024)


def draw(source: Path, folder: Path) -> None:
    folder.mkdir()
    shutil.copy(source, folder / "ringstar.svg")
    renderer = QSvgRenderer(str(source))
    for size in SIZES:
        image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            renderer.render(painter)
        image.save(str(folder / f"{size}.png"))
    *smaller, largest = (Image.open(folder / f"{size}.png") for size in SIZES)
    for name in ("ringstar.ico", "ringstar.icns"):
        largest.save(folder / name, append_images=smaller)
    # The panel beside the Windows installer's first and last pages, at twice its size.
    side, icon = Image.new("RGB", (328, 628), "#22303c"), Image.open(folder / "256.png")
    side.paste(icon, (36, 120), icon)
    side.save(folder / "side.bmp")


if __name__ == "__main__":
    app = QGuiApplication(["draw_icons", "-platform", "offscreen"])
    draw(*map(Path, sys.argv[1:]))
