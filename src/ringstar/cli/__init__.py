"""The `ringstar` command: a subcommand if one is named, and the window otherwise."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ringstar.core.errors import InputError

BAD_INPUT = 2

# Each is a module here with `configure(parser)` and `run(arguments)`, imported only when named.
_COMMANDS = {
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
    if words and words[0] in _COMMANDS:
        name = words.pop(0)
        parser = argparse.ArgumentParser(prog=f"ringstar {name}", description=_COMMANDS[name])
        parser.add_argument("--json", action="store_true", help="print JSON")
    else:
        name, parser = "window", _window_parser()
    command = import_module(f"ringstar.cli.{name}")
    command.configure(parser)
    arguments = parser.parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may be in a script the console lacks
    try:
        return int(command.run(arguments))
    except InputError as error:
        print(f"ringstar: {error}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        # The reader has gone, as `head` does; keep Python from complaining again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130


def _window_parser() -> argparse.ArgumentParser:
    listing = "\n".join(f"  {name:8}{summary}" for name, summary in _COMMANDS.items())
    return argparse.ArgumentParser(
        prog="ringstar",
        usage="ringstar [FILE]\n       ringstar COMMAND ...",
        description="Saturn and Ludo for people who share one screen.",
        epilog=f"commands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
