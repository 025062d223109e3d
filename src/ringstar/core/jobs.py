"""The far end of a worker: a process that runs long jobs, so that they never hold up painting."""

import os
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from inspect import signature
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


class Reply(Enum):
    """The kinds of message that a worker process sends back."""

    PROGRESS = auto()
    RESULT = auto()
    FAILURE = auto()
    READY = auto()
    """The process is waiting for a job."""


@dataclass(frozen=True)
class Job:
    """A module-level function and its arguments, all of which must pickle.

    The function also gets `cancelled` and `progress` by keyword, if it has such parameters.
    """

    function: Callable[..., object]
    arguments: tuple[object, ...]

    def run(self, reply: Callable[[Reply, object], None], cancelled: Callable[[], bool]) -> None:
        offered = {"cancelled": cancelled, "progress": lambda share: reply(Reply.PROGRESS, share)}
        wanted = offered.keys() & signature(self.function).parameters
        try:
            result = self.function(*self.arguments, **{key: offered[key] for key in wanted})
        except Exception:
            reply(Reply.FAILURE, traceback.format_exc())
        else:
            reply(Reply.RESULT, result)


def serve(pipe: "Connection[Any, Any]") -> None:
    """Run jobs until the window has gone. A None from it cancels the job in hand."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # leave the other cores to the window
    with suppress(EOFError, OSError):
        while True:
            pipe.send((Reply.READY, None))
            while (job := pipe.recv()) is None:
                pass
            job.run(lambda *reply: pipe.send(reply), pipe.poll)
