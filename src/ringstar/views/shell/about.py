"""The About box."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from ringstar import __version__
from ringstar.views.common import dialogs, theme
from ringstar.views.common.icons import app_icon


def show_about(parent: QWidget) -> None:
    text = QCoreApplication.translate(
        "About",
        "Saturn and Ludo for people who share one screen. Free software under the MIT licence,"
        " made with Qt (LGPL 3).\n\nSaturn is after the wooden game by Michael Sohre and"
        " Werner Falkhof. Ringstar is unofficial, and its rig is its own.",
    )
    box = dialogs.tell(parent, f"Ringstar {__version__}", text)
    box.setIconPixmap(app_icon().pixmap(theme.em(6), theme.em(6)))
