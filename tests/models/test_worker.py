"""With a real process. The jobs come from the product, since the process must import them."""

import multiprocessing
import os
import random
import time

import pytest

from ringstar.core.seats import Level
from ringstar.games.computers import choose
from ringstar.games.saturn.review import review
from ringstar.models import failures
from ringstar.models.saturn.model import SaturnModel
from ringstar.models.table import Activity
from ringstar.models.worker import Worker
from tests.support import played_out, record

PATIENCE_MS = 60_000


@pytest.fixture
def worker(qapp):
    worker = Worker()
    yield worker
    worker.close()


def result(qtbot, worker, *job):
    with qtbot.waitSignal(worker.finished, timeout=PATIENCE_MS) as answer:
        worker.start(*job)
    return answer.args[0]


def sent(qtbot, worker):
    """Wait until the job has gone to its process."""
    qtbot.waitUntil(lambda: worker._loan.process()._sent is worker._job, timeout=PATIENCE_MS)


def test_a_job_runs_in_another_process_and_reports_progress(qtbot, worker):
    assert result(qtbot, worker, os.getpid) != os.getpid()
    shares, game = [], played_out(record("saturn"))
    worker.progressed.connect(shares.append)
    assert len(result(qtbot, worker, review, game.game, game.history.steps)) == len(shares)


def test_only_the_latest_job_is_answered(qtbot, worker):
    game = record("saturn", ("red", "green", "blue"), rules={"balls_per_size": 3}).game
    result(qtbot, worker, os.getpid)
    worker.start(choose, game, game.opening(), Level.EXPERT, random.Random(1))
    sent(qtbot, worker)
    assert result(qtbot, worker, abs, -7) == 7


def test_a_process_that_dies_is_replaced(qtbot, worker):
    first = result(qtbot, worker, os.getpid)
    with qtbot.waitSignal(worker.finished, timeout=PATIENCE_MS):
        worker.start(os.getpid)
        next(child for child in multiprocessing.active_children() if child.pid == first).kill()
    assert result(qtbot, worker, os.getpid) != first


@pytest.mark.parametrize(
    ("job", "logged"), [((divmod, 1, 0), "ZeroDivisionError"), ((os._exit, 1), "process was lost")]
)
def test_a_failure_is_told_and_logged_and_the_next_job_runs(qtbot, worker, job, logged):
    with qtbot.waitSignal(worker.failed, timeout=PATIENCE_MS):
        worker.start(*job)
    assert logged in failures.log_file().read_text("utf-8")
    assert not worker.busy
    assert result(qtbot, worker, abs, -7) == 7


def test_workers_share_a_process_until_two_are_busy_at_once(qtbot, worker):
    other = Worker()
    pid = result(qtbot, worker, os.getpid)
    assert result(qtbot, other, os.getpid) == pid
    worker.start(time.sleep, 600)
    sent(qtbot, worker)
    second = result(qtbot, other, os.getpid)
    assert second != pid
    for each in (worker, other):
        each.close()
    assert not {pid, second} & {child.pid for child in multiprocessing.active_children()}


def test_closing_ends_the_process_in_mid_job(qtbot, worker):
    pid = result(qtbot, worker, os.getpid)
    worker.start(time.sleep, 600)
    sent(qtbot, worker)
    worker.close()
    assert pid not in [child.pid for child in multiprocessing.active_children()]


@pytest.mark.slow
def test_undo_cancels_the_computer_and_returns_to_the_persons_choice(qtbot):
    players = [{"colour": "red"}, {"colour": "green", "computer": "expert"}]
    model = SaturnModel(record("saturn", players=players))
    model.begin()

    def place():
        model.place(model.game.choices(model.table.state)[0])
        model.skip()
        assert model.table.activity is Activity.THINKING

    place()
    model.undo()
    assert model.table.ready
    place()
    qtbot.waitUntil(lambda: model.record.history.position == 2, timeout=PATIENCE_MS)
    model.undo()
    assert (model.record.history.position, model.table.ready) == (0, True)
    model.close()
