"""`ringstar [FILE]`."""

import argparse
import gc
import os
import sys
from pathlib import Path

from ringstar import __version__
from ringstar.cli import start_failures
from ringstar.core.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a game or rig to open")
    parser.add_argument("--version", action="version", version=f"Ringstar {__version__}")
    parser.add_argument("-platform", help=argparse.SUPPRESS)  # Qt's own option


def run(arguments: argparse.Namespace) -> int:
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not (arguments.platform or any(map(os.environ.get, screens))):
        raise InputError("there is no display to open the window on; see ringstar --help")
    gc.disable()  # until the window is built, since all that is made till then is kept
    with start_failures.importing_qt(with_box=True):
        from ringstar import app
    if sys.platform == "linux":  # on Windows, Qt shows a box of its own
        start_failures.explain_an_abort()
    return app.run(arguments.file, ["-platform", arguments.platform] if arguments.platform else [])
