"""A desktop of the test's own: X server, window manager, session bus and accessibility bus."""

import os
import shutil
import signal
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

SYSTEM_PYTHON = "/usr/bin/python3"  # the one that the system's pyatspi belongs to
_PROGRAMS = ("Xvfb", "openbox", "dbus-daemon", "dbus-send")
_INHERITED = ("PATH", "PYTHONPATH", "LD_LIBRARY_PATH")


def missing():
    """What this machine lacks for it."""
    lacking = [program for program in _PROGRAMS if not shutil.which(program)]
    if not Path("/usr/share/dbus-1/services/org.a11y.Bus.service").exists():
        lacking.append("at-spi2-core")
    find = "import importlib.util as u, sys; sys.exit(not u.find_spec('pyatspi'))"
    if not Path(SYSTEM_PYTHON).exists() or subprocess.call([SYSTEM_PYTHON, "-c", find]):
        lacking.append("pyatspi")
    return lacking


class Desktop(ExitStack):
    """Shares nothing with the user's desktop, and on leaving ends all that it started."""

    def __init__(self, folder):
        super().__init__()
        self.env = {name: os.environ[name] for name in _INHERITED if name in os.environ} | {
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "LANG": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
            "QT_QPA_PLATFORM": "xcb",
        }

    def open(self):
        screen = self._first_line(
            "Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-noreset"
        )
        self.env["DISPLAY"] = f":{screen}"
        address = f"--address=unix:dir={self.env['XDG_RUNTIME_DIR']}"
        bus = self._first_line("dbus-daemon", "--session", address, "--print-address")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = bus
        self._first_line("openbox", "--startup", "echo ready")
        # As a screen reader does when it starts. The session bus starts the other one for it.
        switch_on = (
            "dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus"
            " org.freedesktop.DBus.Properties.Set"
            " string:org.a11y.Status string:IsEnabled variant:boolean:true"
        )
        subprocess.run(switch_on.split(), env=self.env, check=True, capture_output=True)

    def start(self, *command, **streams):
        process = subprocess.Popen(
            command, env=self.env, encoding="utf-8", start_new_session=True, **streams
        )
        self.enter_context(process)
        self.callback(_end_with_children, process)
        return process

    def _first_line(self, *command):
        """Each server prints one when it is ready."""
        server = self.start(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        line = server.stdout.readline().strip()
        assert line, f"{command[0]} did not start"
        return line


def _end_with_children(process):
    """Asked first, so that the X server clears its socket away."""
    for way in (signal.SIGTERM, signal.SIGKILL):
        with suppress(ProcessLookupError, subprocess.TimeoutExpired):
            os.killpg(process.pid, way)
            process.wait(5)
            return
