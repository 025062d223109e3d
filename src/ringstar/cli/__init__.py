"""The `ringstar` command: a subcommand if one is named, and the window otherwise."""

import argparse
import errno
import io
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from types import FrameType

from ringstar.core.errors import InputError
from ringstar.core.fields import quote

FAILED = 1
BAD_INPUT = 2
_SIGNALLED = 128  # plus the signal's number, as shells report it
_UNWRITABLE = (errno.EPIPE, errno.ENOSPC, errno.EBADF, errno.EFBIG, errno.EIO, errno.EINVAL)

# Each is a module here with `configure(parser)` and `run(arguments)`, imported only when named.
_COMMANDS = {
    "new": "print the file of a new game, as the window would begin it",
    "replay": "check every action of a game file and print the final position",
    "hint": "print the choice of a computer player in a game file",
    "match": "play computer players against each other and count their wins",
    "export": "draw the final position of a game file as a picture",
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
    if words and words[0] in _COMMANDS:
        name = words.pop(0)
        parser = argparse.ArgumentParser(prog=f"ringstar {name}", description=_COMMANDS[name])
        parser.add_argument("--json", action="store_true", help="print JSON")
    else:
        _refuse_misspelt_command(words)
        name, parser = "window", _window_parser()
    command = import_module(f"ringstar.cli.{name}")
    command.configure(parser)
    arguments = parser.parse_args(words)
    if name == "window":
        return int(command.run(arguments))
    if sys.stdout is None:
        return _stop("cannot write the output: standard output is closed", FAILED)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may be in a script the console lacks
    with _terminable():
        return int(command.run(arguments))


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
    listing = "\n".join(f"  {name:8}{summary}" for name, summary in _COMMANDS.items())
    return argparse.ArgumentParser(
        prog="ringstar",
        usage="ringstar [FILE]\n       ringstar COMMAND ...",
        description="Saturn and Ludo for people who share one screen.",
        epilog=f"commands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
