"""However a command is stopped, it says one line and leaves nothing running."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ringstar.cli import main
from ringstar.core.parallel import in_parallel
from tests.support import eventually

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc, /dev/full and signals")

ON_TWO_CORES = (
    "import sys; from ringstar.games import tournament; tournament.cores = lambda: 2;"
    "from ringstar.cli import main; sys.exit(main())"
)
ENDLESS = ["match", "--game", "saturn", "--players", "expert,expert,expert", "--games", "99999"]


def group(leader):
    """The command line of each living process that the leader's session holds, by its id."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            state, _, _, session = (folder / "stat").read_text().rpartition(")")[2].split()[:4]
            if int(session) == leader and state != "Z":
                found[int(folder.name)] = (folder / "cmdline").read_text()
        except OSError:
            pass
    return found


@pytest.mark.slow
@linux
@pytest.mark.parametrize(
    ("stop", "status", "line"),
    [
        (lambda pid, worker: os.killpg(pid, signal.SIGINT), 130, "interrupted"),
        (lambda pid, worker: os.kill(pid, signal.SIGTERM), 143, "terminated"),
        (lambda pid, worker: os.kill(worker, signal.SIGKILL), 1, "a worker process ended"),
    ],
    ids=["ctrl+c", "sigterm", "killed worker"],
)
def test_a_match_stops_cleanly(stop, status, line):
    with subprocess.Popen(
        [sys.executable, "-c", ON_TWO_CORES, *ENDLESS],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # as in a terminal
    ) as match:
        try:

            def workers():
                pids = [pid for pid, words in group(match.pid).items() if "spawn_main" in words]
                return pids[1:]

            stop(match.pid, eventually(workers)[0])
            said = match.communicate(timeout=60)[1].decode()
        finally:
            match.kill()
    assert (match.returncode, said.count("\n")) == (status, 1)
    assert said.rpartition("\r")[2].startswith(f"ringstar: {line}")
    eventually(lambda: not group(match.pid))


def test_parallel_results_come_in_order():
    assert list(in_parallel(hex, 7, 3)) == list(map(hex, range(7)))


@linux
@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("new --game ludo --players red,blue >/dev/full", 1, "No space left on device"),
        ("--help >/dev/full", 1, "No space left on device"),
        ("new --game ludo --players red,blue >&-", 1, "standard output is closed"),
        ("replay --lines <&-", 2, "standard input is closed"),
        ("replay --lines 0>/dev/null", 2, "standard input: Bad file descriptor"),
    ],
)
def test_a_full_or_closed_stream_gets_one_line(line, status, message):
    buffered = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
    command = ["sh", "-c", f'"$0" -m ringstar {line}', sys.executable]
    done = subprocess.run(command, capture_output=True, text=True, env=buffered)
    assert (done.returncode, done.stderr.count("\n")) == (status, 1)
    assert message in done.stderr


@pytest.mark.parametrize(("typed", "meant"), [("mach", "match"), ("Replay", "replay")])
def test_a_misspelt_command_gets_a_suggestion(capsys, typed, meant):
    assert main([typed, "--game", "ludo"]) == 2
    assert f'did you mean "{meant}"?' in capsys.readouterr().err
