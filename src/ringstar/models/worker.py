"""Runs one long job at a time off the GUI thread, and drops answers that nobody waits for."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, ClassVar

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from ringstar.core.jobs import Job, Reply, serve
from ringstar.models import failures

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

# Polled, and only while a job is due. A listening thread could run Python's garbage collector,
# and so destroy Qt objects outside the GUI thread.
_POLL_MS = 8


class Worker(QObject):
    """Runs jobs in another process, since a search in a thread would share the GIL with painting.

    Workers share their processes, so a second one runs only while two jobs do. The last process
    ends when every worker that has had a job is closed or deleted.
    """

    finished = Signal(object)
    """With whatever the job returned."""
    progressed = Signal(float)
    failed = Signal()
    """The job raised, or its process died twice. The details are in the error log."""

    inline: ClassVar[bool] = False
    """For tests: run each job at once, in this thread."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._job: Job | None = None
        self._retried = False
        self._loan = loan = _Loan()
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._exchange)
        self.destroyed.connect(lambda: loan.end())

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, function: Callable[..., object], *arguments: object) -> None:
        """Run `function` as a `Job`, in place of any that is still running."""
        self.cancel()
        self._job, self._retried = Job(function, arguments), False
        if self.inline:
            self._job.run(self._on_reply, lambda: False)
        else:
            self._poll.start()

    @Slot()
    def cancel(self) -> None:
        self._job = None
        self._poll.stop()
        self._loan.give_back()

    @Slot()
    def close(self) -> None:
        self._loan.end()
        self.cancel()

    @Slot()
    def _exchange(self) -> None:
        if (job := self._job) is None:
            return
        for reply, content in self._loan.process().exchange(job):
            if reply is None and not self._retried:
                self._retried = True
            else:
                self._on_reply(reply, content)
            if job is not self._job:
                return

    def _on_reply(self, reply: Reply | None, content: object) -> None:
        if self._job is None:
            return
        if reply is Reply.PROGRESS:
            self.progressed.emit(content)
            return
        self.cancel()
        if reply is Reply.RESULT:
            self.finished.emit(content)
        else:
            failures.log(f"A background job failed: {content}\n")
            self.failed.emit()


class _Loan:
    """One worker's hold on a process. Between jobs, one process is kept for whoever is next."""

    _spare: ClassVar["_FarEnd | None"] = None
    _borrowers: ClassVar[set["_Loan"]] = set()

    def __init__(self) -> None:
        self._held: _FarEnd | None = None

    def process(self) -> "_FarEnd":
        if self._held is None:
            self._held, _Loan._spare = _Loan._spare or _FarEnd(), None
            self._borrowers.add(self)
        return self._held

    def give_back(self) -> None:
        held, self._held = self._held, None
        if held and _Loan._spare:
            held.close()
        elif held:
            held.interrupt()
            _Loan._spare = held

    def end(self) -> None:
        if self._held:
            self._held.close()
            self._held = None
        self._borrowers.discard(self)
        if _Loan._spare and not self._borrowers:
            _Loan._spare.close()
            _Loan._spare = None


class _FarEnd:
    """The process. It is sent a job only when it is ready, so neither end waits on a full pipe."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Connection[Any, Any] | None = None
        self._sent: Job | None = None

    def exchange(self, job: Job) -> Iterator[tuple[Reply | None, object]]:
        """What has come of `job` so far. A reply of None says that the process is lost."""
        try:
            pipe = self._pipe = self._pipe or self._launch()
            while pipe.poll():
                reply, content = pipe.recv()
                if reply is Reply.READY:
                    self._sent = job
                    pipe.send(job)
                elif self._sent is job:
                    yield reply, content
        except (EOFError, OSError) as error:
            self.close()
            yield None, f"the worker process was lost: {error!r}"

    def interrupt(self) -> None:
        if self._pipe and self._sent:
            self._sent = None
            with suppress(OSError):  # the next exchange finds the loss
                self._pipe.send(None)

    def close(self) -> None:
        if self._process and self._pipe:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._process = self._pipe = self._sent = None

    def _launch(self) -> "Connection[Any, Any]":
        import multiprocessing  # not needed for the start page

        context = multiprocessing.get_context("spawn")  # forking a Qt program is unsafe
        near, far = context.Pipe()
        process = context.Process(target=serve, args=(far,), daemon=True)
        with far:
            process.start()
        self._process = process
        return near
