"""Keeps the theme and the pace in step with the settings, the system and the window's size."""

import os

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QFontDatabase, QFontInfo, QGuiApplication, QPalette
from PySide6.QtWidgets import QWidget

from ringstar.models.playback import pace
from ringstar.models.settings import APPEARANCE, REDUCED_MOTION, SPEED, Appearance, Settings
from ringstar.views.common import theme

DESIGN_SIZE = QSize(1280, 800)
"""The window size at which text has its natural size."""

_UPRIGHT_SIZE = QSize(850, 1150)
_ZOOMS = (0.85, 0.93, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0, 2.5, 3.0)
_FEW_CORES = 2
_RESIZE_ENDS_MS = 80  # restyling is too slow to do at every step of a drag


def zoom_for(size: QSize) -> float:
    design = _UPRIGHT_SIZE if size.height() > size.width() else DESIGN_SIZE
    room = min(size.width() / design.width(), size.height() / design.height())
    return max((zoom for zoom in _ZOOMS if zoom <= room), default=_ZOOMS[0])


def system_text_px() -> int:
    return QFontInfo(QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)).pixelSize()


def system_wants_contrast() -> bool:
    hints = QGuiApplication.styleHints()  # named, or PySide drops what it returns along with it
    return hints.accessibility().contrastPreference() is Qt.ContrastPreference.HighContrast


def system_is_dark() -> bool:
    scheme = QGuiApplication.styleHints().colorScheme()
    if scheme is not Qt.ColorScheme.Unknown or not system_wants_contrast():
        return scheme is Qt.ColorScheme.Dark
    # In a contrast theme Windows names no scheme, and its colours lie under ours.
    ours = QGuiApplication.palette()
    QGuiApplication.setPalette(QPalette())
    system = QGuiApplication.palette()
    QGuiApplication.setPalette(ours)
    return system.window().color().lightness() < system.windowText().color().lightness()


class Styler(QObject):
    """Applies the theme again whenever the appearance or the size of the window changes."""

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        if (os.cpu_count() or 1) <= _FEW_CORES:
            # Qt shares out each large fill among threads, which then costs more than it saves.
            os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
        self._window, self._settings = window, settings
        self._held_size: QSize | None = None
        """As the window was when a dialog opened, whose text must not outgrow it."""
        self._after_resize = QTimer(self, singleShot=True, interval=_RESIZE_ENDS_MS)
        self._after_resize.timeout.connect(self.restyle)
        settings.changed.connect(self.restyle)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self.restyle)
        hints.accessibility().contrastPreferenceChanged.connect(self.restyle)
        window.installEventFilter(self)
        self.restyle()

    @Slot()
    def restyle(self) -> None:
        pace.speed, pace.reduced = self._settings.get(SPEED), self._settings.get(REDUCED_MOTION)
        appearance = self._settings.get(APPEARANCE)
        follows = appearance is Appearance.SYSTEM
        dark = system_is_dark() if follows else appearance is Appearance.DARK
        if system_wants_contrast():
            colours = theme.STARK_DARK if dark else theme.STARK_LIGHT
        else:
            colours = theme.DARK if dark else theme.LIGHT
        # Text is never smaller than the system's, however small the window.
        size = self._held_size or self._window.size()
        theme.apply(colours, max(zoom_for(size), system_text_px() / theme.BASE_FONT_PX))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.Resize | QEvent.Type.ThemeChange:
                self._after_resize.start()
            case QEvent.Type.WindowBlocked:
                self._held_size = self._window.size()
            case QEvent.Type.WindowUnblocked:
                self._held_size = None
                self._after_resize.start()
        return False
