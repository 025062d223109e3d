"""`ringstar export`."""

import argparse
import json
import sys
from pathlib import Path

from ringstar.cli import start_failures
from ringstar.core.errors import InputError
from ringstar.core.record import AnyRecord
from ringstar.games.catalogue import open_game

_WIDTH, _HEIGHT = 1600, 1200


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a game file")
    parser.add_argument("out", metavar="OUT.png", type=Path, help="the picture to write")


def run(arguments: argparse.Namespace) -> int:
    record, out = open_game(arguments.file), arguments.out
    if out.suffix.lower() != ".png":
        raise InputError("{file}: the picture's name must end in .png", file=out)
    try:
        out.write_bytes(_png(record))
    except OSError as error:
        raise InputError("{file}: {cause}", file=out, cause=error.strerror) from error
    written = {"file": str(out), "width": _WIDTH, "height": _HEIGHT}
    print(json.dumps(written) if arguments.json else f"Wrote {out}")
    return 0


def _png(record: AnyRecord) -> bytes:
    with start_failures.importing_qt():
        from PySide6.QtCore import QBuffer, QSize
        from PySide6.QtGui import QImageWriter
        from PySide6.QtWidgets import QApplication

        from ringstar.views.shell.catalogue import picture

    # Elsewhere the usual platform needs no display, and is the one that knows the fonts.
    platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
    _app = QApplication.instance() or QApplication(["ringstar", *platform])
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(picture(record, QSize(_WIDTH, _HEIGHT)))
    return bytes(buffer.data().data())
