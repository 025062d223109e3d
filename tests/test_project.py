"""Promises about the project as a whole."""

import ast
import os
import subprocess
import sys
import tomllib
import zipfile
from functools import cache
from pathlib import Path

import pytest

import ringstar
from tests.support import game_file, written

ROOT = Path(__file__).parents[1]


def test_the_version_is_the_projects():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert ringstar.__version__ == project["version"]


def test_models_use_qtcore_alone():
    # import-linter sees only the top level of another package.
    used = {
        node.module
        for path in (ROOT / "src/ringstar/models").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith(("PySide6", "pyqtgraph"))
    }
    assert used == {"PySide6.QtCore"}


def test_every_form_is_loaded_by_the_app():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "src").rglob("*.py"))
    assert [
        form.name for form in (ROOT / "ui").glob("*.ui") if f'"{form.stem}"' not in source
    ] == []


@pytest.mark.slow
def test_a_wheel_works_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    script = (
        "import ringstar.assets as a, ringstar.cli as c, sys;"
        "print(a.form('main_window'), a.form('main_window').exists()); sys.exit(c.main())"
    )
    game = written(tmp_path / "game.ringstar", game_file("saturn"))
    printed = subprocess.check_output(
        [sys.executable, "-c", script, "export", game, "out.png"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        text=True,
    )
    assert f"{tmp_path / 'site/ringstar/_data/ui/main_window.ui'} True" in printed
    assert (tmp_path / "out.png").exists()
    assert len(list(tmp_path.glob("site/ringstar/_data/resources/puzzles/*.jsonl"))) == 5
    translations = tmp_path.glob("site/ringstar/_data/resources/translations/*")
    assert {file.suffix for file in translations} == {".qm"}


@cache
def classes_calls_and_assignments():
    return [
        (path.relative_to(ROOT).as_posix(), node)
        for path in sorted((ROOT / "src").rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ClassDef | ast.Call | ast.Assign)
    ]


def source_nodes(kind):
    return [each for each in classes_calls_and_assignments() if isinstance(each[1], kind)]


def test_every_public_class_says_what_it_is():
    classes = [(path, node) for path, node in source_nodes(ast.ClassDef) if node.name[0] != "_"]
    assert [f"{path}: {node.name}" for path, node in classes if not ast.get_docstring(node)] == []


def test_signals_name_what_they_carry():
    # PySide converts a list or a dict, and so loses enums and keys that are not text.
    vague = [
        f"{path}: {ast.unparse(node.targets[0])}"
        for path, node in source_nodes(ast.Assign)
        if isinstance(node.value, ast.Call) and ast.unparse(node.value.func) == "Signal"
        if {"object", "list", "dict"} & set(map(ast.unparse, node.value.args))
    ]
    # These pass on the result of any job.
    assert vague == [
        "src/ringstar/models/review.py: analysed",
        "src/ringstar/models/worker.py: finished",
    ]


def test_every_stored_key_is_declared_beside_its_store():
    calls = source_nodes(ast.Call)
    declaring = {path for path, node in calls if ast.unparse(node.func).partition("[")[0] == "Key"}
    stores = {"store", "settings", "people", "results", "puzzle_book"}
    assert {Path(path).stem for path in declaring if "/upgrade/" not in path} == stores
