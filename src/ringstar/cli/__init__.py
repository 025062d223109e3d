"""The `ringstar` command: a subcommand if one is named, and the window otherwise."""

import argparse
import errno
import gc
import io
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from types import FrameType

from ringstar import __version__
from ringstar.cli import start_failures
from ringstar.cli.start_failures import FAILED
from ringstar.core.errors import InputError
from ringstar.core.fields import quote

BAD_INPUT = 2
_SIGNALLED = 128  # plus the signal's number, as shells report it
_UNWRITABLE = (errno.EPIPE, errno.ENOSPC, errno.EBADF, errno.EFBIG, errno.EIO, errno.EINVAL)

# Each is a function of that name in that module, which is imported only when it is needed.
_COMMANDS = {
    "new": ("playing", "print the file of a new game, as the window would begin it"),
    "replay": ("reading", "check every action of a game file and print the final position"),
    "hint": ("reading", "print the choice of a computer player in a game file"),
    "match": ("playing", "play computer players against each other and count their wins"),
    "export": ("reading", "draw the final position of a game file as a picture"),
}


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # a frozen app is its own worker process
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        try:
            return _run(words)
        finally:
            if sys.stdout:
                sys.stdout.flush()  # here, where its failure can still be told in a line
    except InputError as error:
        return _stop(error, BAD_INPUT)
    except ChildProcessError as error:
        return _stop(error, FAILED)
    except KeyboardInterrupt:
        return _stop("interrupted", _SIGNALLED + signal.SIGINT)
    except _Terminated:
        return _stop("terminated", _SIGNALLED + signal.SIGTERM)
    except OSError as error:
        if error.errno not in _UNWRITABLE or not sys.stdout:
            raise
        # Or Python would try again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # the reader has seen enough, as `head` does
            return FAILED
        return _stop(f"cannot write the output: {error.strerror}", FAILED)


class _Terminated(BaseException):
    """SIGTERM as an exception, so that a command ends its workers on the way out."""


def _run(words: list[str]) -> int:
    if not words or words[0] not in _COMMANDS:
        _refuse_misspelt_command(words)
        return _open_window(_window_parser().parse_args(words))
    name = words.pop(0)
    module, summary = _COMMANDS[name]
    parser = argparse.ArgumentParser(prog=f"ringstar {name}", description=summary)
    parser.add_argument("--json", action="store_true", help="print JSON")
    command = getattr(import_module(f"ringstar.cli.{module}"), name)
    if sys.stdout is None:
        return _stop("cannot write the output: standard output is closed", FAILED)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may be in a script the console lacks
    with _terminable():
        command(parser, words)
    return 0


def _open_window(arguments: argparse.Namespace) -> int:
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not (arguments.platform or any(map(os.environ.get, screens))):
        raise InputError("there is no display to open the window on; see ringstar --help")
    gc.disable()  # until the window is built, since all that is made till then is kept
    with start_failures.importing_qt(with_box=True):
        from ringstar import app
    if sys.platform != "win32":  # on Windows, Qt shows a box of its own
        start_failures.explain_an_abort()
    return app.run(arguments.file, ["-platform", arguments.platform] if arguments.platform else [])


def _refuse_misspelt_command(words: list[str]) -> None:
    if words and words[0].isalpha() and not os.path.lexists(words[0]):
        from difflib import get_close_matches

        for meant in get_close_matches(words[0].lower(), _COMMANDS, n=1):
            raise InputError(
                'there is no command or file {name}; did you mean "{command}"?',
                name=quote(words[0]),
                command=meant,
            )


@contextmanager
def _terminable() -> Iterator[None]:
    def terminate(number: int, frame: FrameType | None) -> None:
        raise _Terminated

    with ExitStack() as stack:
        with suppress(ValueError):  # only the main thread may handle signals
            stack.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, terminate))
        yield


def _stop(why: object, status: int) -> int:
    if sys.stderr:
        with suppress(OSError):
            print(f"ringstar: {why}", file=sys.stderr, flush=True)
    return status


def _window_parser() -> argparse.ArgumentParser:
    listing = "\n".join(f"  {name:8}{summary}" for name, (_, summary) in _COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="ringstar",
        usage="ringstar [FILE]\n       ringstar COMMAND ...",
        description="Saturn and Ludo for people who share one screen.",
        epilog=f"commands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a game or rig to open")
    parser.add_argument("--version", action="version", version=f"Ringstar {__version__}")
    parser.add_argument("-platform", help=argparse.SUPPRESS)  # Qt's own option
    return parser
