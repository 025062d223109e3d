import sys
from pathlib import Path

import pytest

from building.host import PackagingError
from checking import player, steps, windows_imports
from checking.player import COMPUTER, GAMES, PERSON
from ringstar.games.catalogue import GAMES as OFFERED


@pytest.fixture
def app(tmp_path):
    data = tmp_path / ".local/share/ringstar"
    (data / "games").mkdir(parents=True)
    return player.Installed([sys.executable, "-m", "ringstar"], tmp_path, data, tmp_path)


def test_every_game_is_tried():
    assert GAMES.keys() == OFFERED.keys()


@pytest.mark.parametrize(
    ("kind", "actions", "choosers"),
    [
        ("ludo", ["throw 1"], set()),
        ("ludo", ["throw 1", "move 2", "throw 1"], {PERSON}),
        ("ludo", ["throw 1", "move 2", "throw 1", "move 2"], {PERSON, COMPUTER}),
        ("saturn", ["place small outer 0"], {PERSON}),
    ],
)
def test_only_a_choice_counts_as_a_move(app, kind, actions, choosers):
    assert app.choosers({**GAMES[kind], "actions": actions}) == choosers


def test_a_logged_error_fails_the_check(app):
    app.expect_no_errors()
    (app.data / "errors.log").write_text("KeyError")
    with pytest.raises(PackagingError, match="KeyError"):
        app.expect_no_errors()


@pytest.mark.parametrize("lost", ["settings.json", "games/a.ringstar"])
def test_a_lost_file_fails_the_check(app, lost):
    for name in ("settings.json", "games/a.ringstar"):
        (app.data / name).write_text("{}")
    with pytest.raises(PackagingError, match="were changed"), player.keeping_games(app):
        (app.data / lost).unlink()


@pytest.mark.parametrize(
    ("runtime_in", "lacking"),
    [
        ("", set()),
        ("site-packages/PySide6", {"vcruntime140.dll"}),  # where Python itself does not look
        (None, {"vcruntime140.dll"}),
    ],
)
def test_a_dll_must_be_where_windows_looks_or_be_its_own(runtime_in, lacking):
    app = Path("app")
    imports = {
        app / "python311.dll": [
            "kernel32.dll",
            "api-ms-win-crt-heap-l1-1-0.dll",
            "vcruntime140.dll",
        ],
        app / "site-packages/PySide6/Qt6Core.dll": ["vcruntime140.dll"],
        app / "site-packages/PySide6/plugins/qwindows.dll": ["qt6core.dll"],
    }
    if runtime_in is not None:
        imports[app / runtime_in / "vcruntime140.dll"] = []
    assert windows_imports.unmet(app, imports).keys() == lacking


def test_waiting_ends_in_failure(monkeypatch):
    monkeypatch.setattr(steps, "PATIENCE_S", 0)
    with pytest.raises(PackagingError, match="in vain for a window"):
        steps.wait_for("a window", lambda: None)
