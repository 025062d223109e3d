"""Keeps the screen from dimming while a game is watched more than it is touched."""

import ctypes
import os
import sys

from PySide6.QtCore import QObject, QProcess, QTimer, Slot
from PySide6.QtGui import QGuiApplication

_IDLE_MS = 20 * 60 * 1000
_ES_CONTINUOUS, _ES_DISPLAY_REQUIRED, _ES_SYSTEM_REQUIRED = 0x80000000, 2, 1
_SERVICE = "org.freedesktop.ScreenSaver"


class Awake(QObject):
    """Asks through the system's own call. Where nothing answers, the screen dims as ever."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.held = False
        self._caffeinate = QProcess(self)
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self.let_go)

    def keep(self) -> None:
        """Until `let_go`, or a long time passes with no other call."""
        self._idle.start()
        self._hold(True)

    @Slot()
    def let_go(self) -> None:
        self._idle.stop()
        self._hold(False)

    def _hold(self, held: bool) -> None:
        if held == self.held:
            return
        self.held, platform = held, QGuiApplication.platformName()
        if sys.platform == "win32":
            needs = held * (_ES_DISPLAY_REQUIRED | _ES_SYSTEM_REQUIRED)
            ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint(_ES_CONTINUOUS | needs))
        elif platform == "cocoa" and held:  # with -w it also ends if the app is killed
            self._caffeinate.start("/usr/bin/caffeinate", ["-d", "-w", str(os.getpid())])
        elif platform == "cocoa":
            self._caffeinate.kill()
            self._caffeinate.waitForFinished()
        elif platform.startswith(("xcb", "wayland")):
            self._inhibit(held)

    def _inhibit(self, held: bool) -> None:
        """On a connection of its own, since by the specification closing that ends it."""
        from PySide6.QtDBus import QDBusConnection, QDBusMessage

        name = f"awake-{id(self)}"
        if held:
            path = "/org/freedesktop/ScreenSaver"
            call = QDBusMessage.createMethodCall(_SERVICE, path, _SERVICE, "Inhibit")
            call.setArguments(["Ringstar", self.tr("A game is being played")])
            QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, name).send(call)
        else:
            QDBusConnection.disconnectFromBus(name)
