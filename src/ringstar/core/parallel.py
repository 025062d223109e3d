"""Numbered tasks on all cores, in processes that can be stopped at once.

ProcessPoolExecutor waits for the tasks in hand before it stops, and Pool hangs if a worker dies.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

_Result = TypeVar("_Result")

_THREAD_COUNTS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_MOST_WORKERS = 61  # all that Windows can wait for


def in_parallel(
    task: Callable[[int], _Result], count: int, workers: int
) -> Generator[_Result, None, None]:
    """`task(0)`, `task(1)` and so on, in order. Closing the generator ends every process."""
    workers = min(workers, count, _MOST_WORKERS)
    if workers <= 1:
        yield from map(task, range(count))
        return
    context = multiprocessing.get_context("spawn")
    processes, pipes = [], []
    try:
        for first in range(workers):
            near, far = context.Pipe(duplex=False)
            numbers = range(first, count, workers)
            process = context.Process(target=_work, args=(task, numbers, far), daemon=True)
            with far, _stop_signals_held():
                process.start()
                processes.append(process)
            pipes.append(near)
        yield from _in_order(pipes, count)
    finally:
        for process in processes:
            process.kill()
        for process in processes:
            process.join()


def _in_order(pipes: list[Any], count: int) -> Iterator[Any]:
    """Listens to every worker all the time, so that the death of any is noticed at once."""
    due = {pipe: first for first, pipe in enumerate(pipes)}
    early: dict[int, object] = {}
    for number in range(count):
        while number not in early:
            ready: list[Any] = wait(list(due))
            for pipe in ready:
                try:
                    early[due[pipe]] = pipe.recv()
                except (EOFError, OSError):
                    raise ChildProcessError("a worker process ended unexpectedly") from None
                due[pipe] += len(pipes)
                if due[pipe] >= count:
                    del due[pipe]
        yield early.pop(number)


@contextmanager
def _stop_signals_held() -> Iterator[None]:
    """A process that is interrupted or abandoned as it starts prints a traceback."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # whose start would let the signal through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(task: Callable[[int], object], numbers: range, pipe: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)  # it inherited the hold
    # There is a worker on every core already. NumPy reads these when it is first imported.
    os.environ.update(dict.fromkeys(_THREAD_COUNTS, "1"))
    with suppress(BrokenPipeError):  # the parent has been killed
        for number in numbers:
            pipe.send(task(number))
