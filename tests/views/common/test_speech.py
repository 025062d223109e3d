import pytest
from PySide6.QtGui import QAccessible, QGuiApplication
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from ringstar.views.common import speech


@pytest.fixture
def buttons(qtbot, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    window = QWidget()
    qtbot.addWidget(window)
    first, second = QPushButton(window), QPushButton(window)
    first.setAccessibleDescription("Its own.")
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    first.setFocus()
    yield first, second  # noqa: PT022, since the window must live as long


def test_under_at_spi_the_focus_is_lent_one_changes_words(buttons, monkeypatch, qtbot):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "xcb")
    first, second = buttons
    speech.announce(second, "Ida moves 4")
    speech.announce(second, "Bo’s turn!")
    qtbot.waitUntil(lambda: first.accessibleDescription() == "Ida moves 4. Bo’s turn!")
    second.setFocus()
    qtbot.waitUntil(lambda: first.accessibleDescription() == "Its own.")


def test_elsewhere_it_is_an_announcement(buttons, monkeypatch):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "windows")
    sent = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: sent.append(e.message()))
    speech.announce(buttons[0], "Ida moves 4")
    QApplication.processEvents()
    assert sent == ["Ida moves 4."]
    assert buttons[0].accessibleDescription() == "Its own."
