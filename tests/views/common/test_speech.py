import pytest
from PySide6.QtGui import QAccessible, QGuiApplication
from PySide6.QtWidgets import QPushButton, QWidget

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


@pytest.fixture
def sent(monkeypatch):
    messages = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: messages.append(e.message()))
    return messages


def test_under_at_spi_the_words_pass_through_the_focus_description(buttons, monkeypatch, qtbot):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "xcb")
    (first, second), given = buttons, []
    describe = first.setAccessibleDescription
    first.setAccessibleDescription = lambda text: (given.append(text), describe(text))
    speech.announce(second, "Ida moves 4")
    speech.announce(second, "Bo’s turn!")
    qtbot.waitUntil(lambda: given == ["Ida moves 4. Bo’s turn!", " "])
    second.setFocus()
    qtbot.waitUntil(lambda: first.accessibleDescription() == "Its own.")


def test_elsewhere_it_is_only_an_announcement(buttons, sent, monkeypatch, qtbot):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "windows")
    for _ in range(2):
        speech.announce(buttons[0], "Ida moves 4")
    qtbot.waitUntil(lambda: sent == ["Ida moves 4. Ida moves 4."])
    assert buttons[0].accessibleDescription() == "Its own."


def test_only_the_latest_step_is_spoken_after_the_news_and_its_headline_once(buttons, sent, qtbot):
    page = buttons[0]
    speech.prompt(page, "Bo’s turn", "Throw")
    speech.prompt(page, "Ida’s turn", "Throw")
    speech.announce(page, "Bo moves 2")
    qtbot.waitUntil(lambda: sent == ["Bo moves 2. Ida’s turn. Throw."])
    speech.prompt(page, "Ida’s turn", "Choose")
    qtbot.waitUntil(lambda: sent[1:] == ["Choose."])
