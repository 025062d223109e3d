"""Runs one long job at a time off the GUI thread, and drops answers that nobody waits for."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, ClassVar

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.jobs import Job, Reply, serve

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess


class WorkerError(RuntimeError):
    """A job raised, or its process died."""


class Worker(QObject):
    """A process rather than a thread, since a search in Python would share the GIL with painting.

    The process starts with the first job, and ends with `close` or when the worker is deleted.
    """

    finished = Signal(object)
    progressed = Signal(float)
    failed = Signal()
    _replied = Signal(int, object, object)

    inline: ClassVar[bool] = False
    """For tests: run each job at once, in this thread."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._number = 0
        self._job: Job | None = None
        self._retried = False
        self._far_end = far_end = _FarEnd()
        self._replied.connect(self._on_reply)
        self.destroyed.connect(lambda: far_end.close())

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, function: Callable[..., object], *arguments: object) -> None:
        """Run `function` as a `Job`, in place of any that is still running."""
        self._number += 1
        self._job, self._retried = Job(self._number, function, arguments), False
        if self.inline:
            self._job.run(self._on_reply, lambda: False)
        else:
            self._far_end.send(self._job, self._replied.emit)

    @Slot()
    def cancel(self) -> None:
        if self._job:
            self._job = None
            self._far_end.interrupt()

    @Slot()
    def close(self) -> None:
        self._job = None
        self._far_end.close()

    @Slot(int, object, object)
    def _on_reply(self, number: int, reply: Reply | None, content: object) -> None:
        job = self._job
        if job is None or (reply is not None and number != job.number):
            return
        if reply is Reply.PROGRESS:
            self.progressed.emit(content)
        elif reply is Reply.RESULT:
            self._job = None
            self.finished.emit(content)
        elif reply is None and not self._retried:
            self._retried = True
            self._far_end.close()
            self._far_end.send(job, self._replied.emit)
        else:
            self._job = None
            self.failed.emit()
            raise WorkerError(content)


class _FarEnd:
    """The process, and a thread that waits for its replies. A reply of None says that it died."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Connection[Any, Any] | None = None

    def send(self, job: Job, deliver: Callable[..., None]) -> None:
        if self._pipe is None or self._process is None or not self._process.is_alive():
            self._pipe = self._launch(deliver)
        with suppress(OSError):  # the listener reports a death
            self._pipe.send(job)

    def interrupt(self) -> None:
        if self._pipe:
            with suppress(OSError):
                self._pipe.send(None)

    def close(self) -> None:
        process, self._process, self._pipe = self._process, None, None
        if process:
            process.kill()
            process.join()

    def _launch(self, deliver: Callable[..., None]) -> "Connection[Any, Any]":
        import multiprocessing  # not needed for the start page

        context = multiprocessing.get_context("spawn")  # forking a Qt program is unsafe
        near, far = context.Pipe()
        self._process = process = context.Process(target=serve, args=(far,), daemon=True)
        process.start()
        far.close()

        def listen() -> None:
            with suppress(RuntimeError):  # the worker was deleted first
                with suppress(EOFError, OSError):
                    while True:
                        deliver(*near.recv())
                if self._process is process:
                    deliver(0, None, "the worker process ended unexpectedly")

        threading.Thread(target=listen, daemon=True).start()
        return near
