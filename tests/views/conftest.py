import pytest
from PySide6.QtCore import QEvent, QLocale
from PySide6.QtWidgets import QApplication

from ringstar.models import folders
from ringstar.models.playback import Speed
from ringstar.models.settings import MUTED, SPEED, Settings
from ringstar.models.shelf import Shelf
from ringstar.views.common import theme
from ringstar.views.shell.window import MainWindow


@pytest.fixture(autouse=True)
def themed(qapp):
    theme.apply(theme.LIGHT)
    QLocale.setDefault(QLocale.c())  # not the machine's, nor one that an earlier test left


@pytest.fixture
def launch(qtbot):
    """Starts the app, with no animation. Each call is one more copy of it."""
    windows = []

    def launch():
        settings = Settings(folders.settings_file())
        settings.set(SPEED, Speed.NONE)
        settings.set(MUTED, True)
        home = folders.data_folder()
        window = MainWindow(settings, Shelf(home / "games"), home / "results.json")
        windows.append(window)
        window.resize(1280, 800)
        with qtbot.waitActive(window):
            window.show()
        return window

    yield launch
    for window in windows:
        if window.open_page:
            window.open_page.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(launch):
    return launch()
