import gc
import os
import sys
from pathlib import Path

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # where the offscreen platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))
if sys.platform == "darwin":
    # The offscreen platform's font is missing there, so Qt warns of "Populating font family
    # aliases". Said here, since the processes that tests start must not warn either.
    os.environ.setdefault("QT_LOGGING_RULES", "qt.qpa.fonts.warning=false")

# Containers often forbid bytecode, and then each process that a test starts compiles the app anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


@pytest.fixture(scope="session")
def qapp_args():
    if os.environ["QT_QPA_PLATFORM"] != "offscreen":
        return ["tests"]
    # Relative, since Qt would split a Windows path at its colon.
    screen = os.path.relpath(Path(__file__).parent / "data" / "screen.json")
    return ["tests", "-platform", f"offscreen:configfile={screen}"]


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Keep every test, and every process that it starts, away from the user's games."""
    monkeypatch.setenv("RINGSTAR_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def usual_pace():
    from ringstar.models.playback import Speed, pace

    pace.speed, pace.reduced = Speed.NORMAL, False


@pytest.fixture
def inline_workers(monkeypatch):
    from ringstar.models.worker import Worker

    monkeypatch.setattr(Worker, "inline", True)


@pytest.fixture
def owner(qapp):
    """The whole app, which is left speaking English."""
    from PySide6.QtCore import QEvent

    from ringstar.app import WindowOwner
    from ringstar.models.settings import LANGUAGE, Language

    owner = WindowOwner()
    yield owner
    owner.settings.set(LANGUAGE, Language.ENGLISH)
    qapp.processEvents()
    owner.window.close()
    owner.window.deleteLater()
    owner.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the tests marked slow too")
    parser.addoption("--kills", type=int, default=10, help="how often the app is killed")
    parser.addoption("--monkey", type=int, default=1500, help="how many random events to send")
    parser.addoption("--monkey-seed", type=int, default=1)


def pytest_xdist_auto_num_workers(config):
    """One file is run without workers, which take seconds to start. None leaves it to xdist."""
    files = _named(config)
    return 0 if len(files) == 1 and files.pop().is_file() else None


def pytest_collection_modifyitems(config, items):
    """Leave the slow tests out, unless they are asked for: all, by file or name, or by -k or -m."""
    if config.option.all or config.option.keyword or config.option.markexpr:
        return
    named = _named(config)
    slow = {item for item in items if item.get_closest_marker("slow") and item.path not in named}
    config.hook.pytest_deselected(items=list(slow))
    items[:] = [item for item in items if item not in slow]


def pytest_collection_finish():
    gc.freeze()  # or every full collection walks all the modules and test items again


def _named(config):
    """The files and folders on the command line."""
    return {(config.invocation_params.dir / arg.split("::")[0]).resolve() for arg in config.args}


@pytest.fixture(autouse=True)
def steady_hands(monkeypatch):
    """A test's second press on a hole follows its first at once, and is still meant."""
    monkeypatch.setattr("ringstar.views.saturn.board.STEADY_MS", 0)
