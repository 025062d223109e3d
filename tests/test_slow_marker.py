"""A slow test is left out of a plain run, and of no other."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
TESTS = "import pytest\ndef test_quick(): pass\n@pytest.mark.slow\ndef test_long(): pass"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "chosen"),
    [
        ([], ["quick"]),
        (["tests"], ["quick"]),
        (["--all"], ["quick", "long"]),
        (["tests/test_two.py"], ["quick", "long"]),
        (["tests/test_two.py::test_long"], ["long"]),
        (["-k", "long"], ["long"]),
    ],
)
def test_which_tests_are_chosen(tmp_path, arguments, chosen):
    (tmp_path / "tests").mkdir()
    for name in ("pyproject.toml", "tests/conftest.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / "tests/test_two.py").write_text(TESTS)
    only_xdist = ("--disable-plugin-autoload", "-p", "xdist")  # the others take long to load
    command = [sys.executable, "-m", "pytest", *only_xdist, "--collect-only", "-q", *arguments]
    lines = subprocess.check_output(command, cwd=tmp_path, text=True).splitlines()
    assert [line.partition("::test_")[2] for line in lines if "::test_" in line] == chosen
