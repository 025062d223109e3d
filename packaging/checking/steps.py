"""Steps that say what they prove, waiting, and programs that run meanwhile."""

import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from building.host import PackagingError

_Found = TypeVar("_Found")
PATIENCE_S = 90


@contextmanager
def step(claim: str) -> Iterator[None]:
    print(f"- {claim}", end="", flush=True)
    began = time.monotonic()
    try:
        yield
    except BaseException:
        print(flush=True)
        raise
    print(f": ok ({time.monotonic() - began:.0f} s)", flush=True)


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise PackagingError(otherwise)


def wait_for(what: str, look: Callable[[], _Found | None]) -> _Found:
    deadline = time.monotonic() + PATIENCE_S
    while not (found := look()):
        expect(time.monotonic() < deadline, f"Waited in vain for {what}")
        time.sleep(0.3)
    return found


@contextmanager
def running(
    command: Sequence[str | Path], env: Mapping[str, str] | None = None
) -> Iterator[Callable[[], str]]:
    """Runs the command until the block ends, then kills it and its children.

    Gives a function that returns all that it has printed.
    """
    with tempfile.NamedTemporaryFile() as log:
        # By way of a pipe, since Python under Wine cannot start with a file for its streams.
        copier = subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=log, process_group=0)
        process = subprocess.Popen(
            command,
            env={**os.environ, **(env or {})},
            stdin=subprocess.PIPE,
            stdout=copier.stdin,
            stderr=copier.stdin,
            process_group=copier.pid,
        )

        def printed() -> str:
            return Path(log.name).read_text(errors="replace")

        with copier, process:
            try:
                yield printed
            except PackagingError as error:
                raise PackagingError(f"{error}\n{printed()[-3000:]}".strip()) from error
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(copier.pid, signal.SIGKILL)
