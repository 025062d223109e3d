"""Ringstar starts, or says why not."""

import ctypes
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

import run
from ringstar.cli import start_failures, system_packages
from ringstar.models import failures

linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's libraries and displays")
LACKING = ["libEGL.so.1", "libdbus-1.so.3", "libxcb-cursor.so.0"]


def start(*arguments, before="", **env):
    script = f"import sys\n{before}\nfrom ringstar.cli import main\nsys.exit(main())"
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, env=os.environ | env, capture_output=True, text=True, timeout=90)


@pytest.mark.parametrize(
    ("manager", "line"),
    [
        ("apt-get", "sudo apt-get install libdbus-1-3 libegl1 libxcb-cursor0"),
        (
            "dnf",
            "sudo dnf install 'libEGL.so.1()(64bit)' 'libdbus-1.so.3()(64bit)'"
            " 'libxcb-cursor.so.0()(64bit)'",
        ),
        ("pacman", "sudo pacman -S --needed dbus libglvnd xcb-util-cursor"),
        ("unheard-of", "libEGL.so.1 libdbus-1.so.3 libxcb-cursor.so.0"),
    ],
)
def test_run_py_prints_the_line_that_installs_missing_libraries(
    monkeypatch, tmp_path, manager, line
):
    (tmp_path / "lib/python/site-packages/PySide6").mkdir(parents=True)
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.setattr(system_packages, "missing_libraries", lambda pyside, **_: LACKING)
    monkeypatch.setattr(shutil, "which", lambda name: name in (manager, "sudo"))
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    with pytest.raises(SystemExit) as stopped:
        run.provide()
    assert stopped.value.code.endswith(line)


@linux
def test_without_the_libraries_for_sound_the_app_is_started_but_not_the_tests(
    monkeypatch, tmp_path, capsys
):
    qt = tmp_path / "lib/python/site-packages/PySide6/Qt/lib"
    qt.mkdir(parents=True)
    for part in ("Widgets", "Multimedia"):
        (qt / f"libQt6{part}.so.6").touch()
    ldd = 'case "$*" in *Multimedia*) echo "libva-drm.so.2 => not found";; esac'
    for name, script in (("ldd", ldd), ("apt-get", "")):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    run.provide()
    assert capsys.readouterr().err.endswith("sudo apt-get install libva-drm2\n")
    with pytest.raises(SystemExit, match=r"sudo apt-get install libva-drm2$"):
        run.provide(needs_sound=True)


@linux
def test_an_abort_becomes_a_line_that_names_the_package(tmp_path, own_folders):
    for name, prints in (("ldd", "libxcb-cursor.so.0 => not found"), ("apt-get", "")):
        (tmp_path / name).write_text(f"#!/bin/sh\necho '{prints}'\n")
        (tmp_path / name).chmod(0o755)
    ran = start("-platform", "absent", PATH=str(tmp_path))
    assert ran.returncode == 1
    assert ran.stderr.endswith("run: sudo apt-get install libxcb-cursor0\n")
    assert ran.stderr.count("\n") == 1
    assert "no Qt platform plugin" in (own_folders / "errors.log").read_text("utf-8")


@linux
def test_with_no_library_missing_qt_gives_the_reason():
    ran = start("-platform", "absent", PATH="")
    assert ran.returncode == 1
    assert ran.stderr.startswith("ringstar: cannot start: ")
    assert '"absent"' in ran.stderr


def test_qt_has_its_messages_back_once_the_app_runs():
    script = """
from PySide6.QtCore import QCoreApplication, QLoggingCategory, QTimer, qCWarning
from ringstar.cli.start_failures import explain_an_abort
explain_an_abort()
app, platform = QCoreApplication([]), QLoggingCategory("qt.qpa.test")
qCWarning(platform, "held back")
QTimer.singleShot(1, app, lambda: (qCWarning(platform, "let through"), app.quit()))
sys.exit(app.exec())
"""
    ran = start(before=script, QT_FORCE_STDERR_LOGGING="1")
    assert ran.returncode == 0
    assert "let through" in ran.stderr
    assert "held back" not in ran.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="its box would wait for a click")
def test_a_failed_import_is_one_line_and_is_logged(own_folders):
    ran = start(before="sys.modules['PySide6.QtGui'] = None", PATH="")
    assert ran.returncode == 1
    assert ran.stderr.startswith("ringstar: cannot start: ")
    assert ran.stderr.count("\n") == 1
    assert "Traceback" in (own_folders / "errors.log").read_text("utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="it has a box of its own")
@pytest.mark.parametrize(
    ("program", "failure", "cause"),
    [
        ("zenity", ("", "-platform", "absent"), '"absent"'),
        ("osascript", ("sys.modules['PySide6.QtGui'] = None",), "PySide6.QtGui"),
    ],
)
def test_a_failed_start_is_shown_in_the_desktops_box(qtbot, tmp_path, program, failure, cause):
    shown = tmp_path / "shown"
    (tmp_path / program).write_text(f'#!/bin/sh\nfor last; do :; done\necho "$last" > "{shown}"\n')
    (tmp_path / program).chmod(0o755)
    before, *arguments = failure
    ran = start(*arguments, before=before, PATH=str(tmp_path), LC_ALL="da_DK.UTF-8")
    assert ran.returncode == 1
    qtbot.waitUntil(lambda: shown.exists() and "errors.log" in shown.read_text("utf-8"))
    assert all(part in shown.read_text("utf-8") for part in ("kunne ikke starte", cause))


def test_qt_knows_the_arguments_that_macos_would_send_as_files(tmp_path):
    script, game = tmp_path / "ringstar", str(tmp_path / "Søren.ringstar")
    script.write_text(
        "import sys; from ringstar.app import Application\n"
        "sys.exit(Application([]).arguments()[1:] != sys.argv)"
    )
    assert subprocess.run([sys.executable, script, game]).returncode == 0


@linux
@pytest.mark.parametrize(("desktop", "theme"), [("KDE", "xdgdesktopportal"), ("ubuntu:GNOME", "")])
def test_under_kde_qt_is_asked_for_the_theme_that_reads_contrast(monkeypatch, desktop, theme):
    monkeypatch.delenv("QT_QPA_PLATFORMTHEME", raising=False)
    script = (
        "import os; from ringstar.app import Application; Application([]);"
        "print(os.environ.get('QT_QPA_PLATFORMTHEME', '')); sys.exit()"
    )
    ran = start(before=script, XDG_CURRENT_DESKTOP=desktop, DBUS_SESSION_BUS_ADDRESS="disabled:")
    assert (ran.returncode, ran.stdout.strip()) == (0, theme)


@linux
def test_a_file_name_that_is_not_utf_8_does_not_crash_qt():
    script = "from ringstar.app import Application; Application([])"
    assert subprocess.run([sys.executable, "-c", script, b"S\xf8ren.ringstar"]).returncode == 0


@pytest.mark.parametrize(("language", "words"), [(0x0406, "kunne ikke"), (0x040C, "could not")])
def test_windows_shows_a_box_in_its_own_language(monkeypatch, own_folders, language, words):
    shown = []
    windows = SimpleNamespace(
        kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: language),
        user32=SimpleNamespace(MessageBoxW=lambda owner, text, *rest: shown.append(text)),
    )
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr(start_failures, "sys", SimpleNamespace(platform="win32", stderr=None))
    with pytest.raises(SystemExit), start_failures.importing_qt(with_box=True):
        raise ImportError("DLL load failed")
    [text] = shown
    assert all(part in text for part in (words, "DLL load failed", str(own_folders)))


def test_the_log_is_the_one_that_the_app_keeps(monkeypatch):
    assert start_failures.log_file() == failures.log_file()
    monkeypatch.delenv("RINGSTAR_HOME")
    assert start_failures.log_file() == failures.log_file()


NO_QT = "ERROR: No matching distribution found for PySide6-Addons>=6.10\n"
IGNORED = "ERROR: Ignored the following versions that require a different python version: "
OLD_QT = "6.3.2 Requires-Python <3.11,>=3.6\n"


@pytest.mark.parametrize(
    ("pip_said", "words"),
    [
        (
            f"{IGNORED}6.10.0 Requires-Python <3.14,>=3.9; 6.12.1 Requires-Python <3.16,>=3.10;"
            f" {OLD_QT}{NO_QT}",
            "too new for PySide6, which Ringstar needs; run this with Python 3.11 to 3.15.",
        ),
        (IGNORED + OLD_QT + NO_QT, "is not made for this system"),
        (NO_QT, "is not made for this system"),
    ],
    ids=["a new Python", "an old glibc", "another processor"],
)
def test_run_py_says_in_one_line_that_there_is_no_qt_for_this_computer(pip_said, words):
    [line] = run.why_not_installed(pip_said).splitlines()
    assert words in line


@pytest.mark.parametrize("pip_said", [f"WARNING: Retrying (Retry(total=4))\n{NO_QT}", "No space\n"])
def test_run_py_passes_on_any_other_complaint_of_pips(pip_said):
    assert run.why_not_installed(pip_said).startswith(pip_said)
