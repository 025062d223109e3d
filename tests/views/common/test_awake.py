"""Each system's call. Only Linux's is really made, on a message bus that the test starts."""

import ctypes
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QProcess
from PySide6.QtGui import QGuiApplication

from ringstar.views.common.awake import Awake

ON_THE_BUS = """
import sys
from PySide6.QtCore import QCoreApplication, QDeadlineTimer, QObject, Slot
from PySide6.QtDBus import QDBusConnection
from PySide6.QtGui import QGuiApplication
from ringstar.views.common.awake import Awake

class Saver(QObject):
    @Slot(str, str)
    def Inhibit(self, app, reason):
        heard.append(app)

def wait(done):
    deadline = QDeadlineTimer(20000)
    while not done():
        assert not deadline.hasExpired()
        app.processEvents()

app, heard, name = QCoreApplication([]), [], "org.freedesktop.ScreenSaver"
QGuiApplication.platformName = lambda: "xcb"
bus, saver, awake = QDBusConnection.sessionBus(), Saver(), Awake(app)
clients = lambda: len(bus.interface().registeredServiceNames().value())
bus.registerObject("/org/freedesktop/ScreenSaver", name, saver, QDBusConnection.ExportAllSlots)
assert bus.registerService(name)
alone = clients()
for count in (1, 2):
    awake.keep()
    awake.keep()
    wait(lambda: len(heard) == count)
    assert clients() == alone + 1
    awake.let_go()
    wait(lambda: clients() == alone)
bus.unregisterService(name)
awake.keep()  # with nobody to answer
awake.let_go()
print(*heard)
"""
CONFIG = """<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
</policy></busconfig>"""


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("dbus-daemon"), reason="needs dbus-daemon")
def test_linux_inhibits_the_screen_saver_for_as_long_as_its_connection_lasts(tmp_path):
    (config := tmp_path / "bus.conf").write_text(CONFIG)
    command = ["dbus-daemon", f"--config-file={config}", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
        try:
            address = daemon.stdout.readline().strip()
            assert address
            env = {**os.environ, "DBUS_SESSION_BUS_ADDRESS": address}
            script = [sys.executable, "-c", ON_THE_BUS]
            said = subprocess.check_output(script, env=env, text=True, timeout=120)
        finally:
            daemon.terminate()
    assert said.split() == ["Ringstar", "Ringstar"]


def test_windows_is_told_of_the_display_and_then_of_nothing(qapp, monkeypatch):
    calls, awake = [], Awake(qapp)
    kernel = SimpleNamespace(SetThreadExecutionState=lambda flags: calls.append(flags.value))
    with monkeypatch.context() as windows:
        windows.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        windows.setattr(sys, "platform", "win32")
        awake.keep()
        awake.let_go()
    assert calls == [0x80000003, 0x80000000]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has its own call")
def test_macos_runs_caffeinate_for_no_longer_than_the_app(qapp, monkeypatch):
    calls, awake = [], Awake(qapp)
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "cocoa")
    process = awake.findChild(QProcess)
    process.start, process.kill = (
        lambda *command: calls.append(command),
        lambda: calls.append("end"),
    )
    awake.keep()
    awake.let_go()
    assert calls == [("/usr/bin/caffeinate", ["-d", "-w", str(os.getpid())]), "end"]
