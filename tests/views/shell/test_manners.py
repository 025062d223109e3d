"""Keys, wheel, finger and drops, sent to the native window as the system sends them."""

import json
import sys

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QLineEdit,
    QListWidget,
    QPushButton,
    QScrollArea,
    QScroller,
    QSlider,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ringstar.core.record import write_record
from ringstar.games.saturn.rigfile import standard_rig, write_rig
from ringstar.models.settings import APPEARANCE, MUTED, Appearance
from ringstar.views.common import dialogs, theme
from ringstar.views.shell import styler
from ringstar.views.shell.manners import Manners
from tests.views import touch as fingers
from tests.views.driving import dialog, ludo

Key, CTRL, PLAIN = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.NoModifier
linux = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, Qt does it")


class LongForm(QDialog):
    """A dialog that knows nothing of wheels or fingers."""

    def __init__(self, parent):
        super().__init__(parent)
        self.area, body = QScrollArea(widgetResizable=True), QWidget()
        QVBoxLayout(self).addWidget(self.area)
        self.text, self.tick, self.combo = QLineEdit(), QCheckBox("&Tick"), QComboBox()
        self.spin, self.slider = QSpinBox(value=50), QSlider(Qt.Orientation.Horizontal, value=50)
        self.list = QListWidget()
        for control in (self.combo, self.list):
            control.addItems([str(number) for number in range(60)])
        rows = QVBoxLayout(body)
        for control in (self.text, self.tick, self.combo, self.spin, self.slider, self.list):
            rows.addWidget(control)
        rows.addSpacing(2000)
        self.area.setWidget(body)
        self.resize(400, 400)

    def choices(self):
        values = self.combo.currentIndex(), self.spin.value(), self.slider.value()
        return *values, self.tick.isChecked(), self.list.selectedItems()


@pytest.fixture
def window(window, qtbot):
    qtbot.waitUntil(lambda: window.findChild(Manners) is not None)
    return window


@pytest.fixture
def form(window, qtbot):
    form = LongForm(window)
    with qtbot.waitActive(form):
        dialogs.present(form)
    return form


def middle(widget):
    return widget.mapTo(widget.window(), widget.rect().center())


def touch(widget, by=(0, 0), *, lift_after_ms=0):
    window, start, screen = (
        widget.window().windowHandle(),
        middle(widget),
        QTest.createTouchDevice(),
    )
    QTest.touchEvent(window, screen).press(0, start, window).commit()
    for step in range(1, 6):
        QTest.qWait(5)  # the finger's own speed, from which Qt works out a glide
        QTest.touchEvent(window, screen).move(0, start + QPoint(*by) * step / 5, window).commit()
    QTest.qWait(lift_after_ms)
    QTest.touchEvent(window, screen).release(0, start + QPoint(*by), window).commit()


def hold(key, modifiers=PLAIN, text="", repeats=3):
    """As Qt does, offer each press to the window, then to the shortcuts, then send it."""
    for count in range(1 + repeats):
        window = QApplication.focusWindow()
        offer, press = (
            QKeyEvent(kind, key, modifiers, text, autorep=count > 0)
            for kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
        )
        QApplication.sendEvent(window, offer)
        if offer.isAccepted():
            QApplication.sendEvent(window, press)
        else:
            QTest.keyPress(window, key, modifiers)
        QApplication.processEvents()


def press_russian(letter, place, modifiers=PLAIN):
    text = letter if modifiers == PLAIN else ""
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifiers, place, 0, 0, text)
    QApplication.sendEvent(QApplication.focusWindow(), event)


class TestHeldKeys:
    def test_a_shortcut_acts_once(self, window):
        changes = []
        window.settings.changed.connect(lambda: changes.append(window.settings.get(MUTED)))
        mute = next(action for action in window.actions() if "Mute" in action.text())
        keys = mute.shortcut()[0]
        hold(keys.key(), keys.keyboardModifiers())
        assert changes == [False]

    @pytest.mark.parametrize(
        ("at_ms", "later_ms", "dropped"),
        [(1000, 0, True), (1000, 30, False), pytest.param(0, 0, False, id="from a screen reader")],
    )
    def test_a_repeat_that_qt_has_missed_is_known_by_its_time(self, form, at_ms, later_ms, dropped):
        form.slider.setFocus()
        for kind, ms in ((QEvent.Type.KeyRelease, 0), (QEvent.Type.ShortcutOverride, later_ms)):
            event = QKeyEvent(kind, Key.Key_F11, PLAIN, 95, 0, 0)
            event.setTimestamp(at_ms + ms)
            event.ignore()
            QApplication.sendEvent(QApplication.focusWindow(), event)
        assert event.isAccepted() == dropped

    def test_enter_opens_the_dialog_and_does_not_answer_it(self, window):
        window.start_page.cards["ludo"].setFocus()
        hold(Key.Key_Return, text="\r", repeats=6)
        assert dialog(window)
        assert window.open_page is None

    def test_typing_erasing_and_arrows_repeat(self, form):
        form.text.setFocus()
        hold(Key.Key_A, text="a", repeats=4)
        hold(Key.Key_Backspace, text="\b", repeats=1)
        form.slider.setFocus()
        hold(Key.Key_Up)
        assert (form.text.text(), form.slider.value()) == ("aaa", 54)


@linux
class TestRussianLayout:
    def test_a_letter_shortcut_is_found_by_its_place(self, window):
        press_russian("\N{CYRILLIC SMALL LETTER SOFT SIGN}", 58, CTRL)
        assert not window.settings.get(MUTED)

    def test_the_letter_is_still_typed(self, form):
        form.text.setFocus()
        press_russian("\N{CYRILLIC SMALL LETTER SOFT SIGN}", 58)
        assert form.text.text() == "\N{CYRILLIC SMALL LETTER SOFT SIGN}"


@pytest.mark.parametrize("name", ["combo", "spin", "slider"])
def test_the_wheel_scrolls_the_page_and_changes_no_choice(form, name):
    before, focus = form.choices(), form.focusWidget()
    QTest.wheelEvent(form.windowHandle(), middle(getattr(form, name)), QPoint(0, -120))
    assert form.area.verticalScrollBar().value() > 0
    assert (form.choices(), form.focusWidget()) == (before, focus)


class TestFinger:
    @pytest.mark.parametrize("name", ["tick", "combo", "slider"])
    def test_it_scrolls_the_page_and_changes_no_choice(self, form, qtbot, name):
        before = form.choices()
        touch(getattr(form, name), (0, -60))
        qtbot.waitUntil(lambda: form.area.verticalScrollBar().value() >= 30)
        assert form.choices() == before
        assert QApplication.activePopupWidget() is None

    def test_it_scrolls_a_list_by_pixels_and_chooses_no_row(self, form, qtbot):
        top = form.list.visualItemRect(form.list.item(0)).top()
        touch(form.list, (0, -60), lift_after_ms=60)
        QScroller.scroller(form.list.viewport()).stop()
        assert 30 <= top - form.list.visualItemRect(form.list.item(0)).top() <= 120
        assert not form.list.selectedItems()
        assert form.area.verticalScrollBar().value() == 0

    def test_a_tap_that_wobbles_still_chooses(self, form):
        touch(form.list, (3, 4))
        assert form.list.selectedItems()

    def test_a_tap_that_stops_a_glide_chooses_nothing(self, form):
        scroller = QScroller.scroller(form.list.viewport())
        scroller.scrollTo(QPoint(0, 900), 5000)
        touch(form.list)
        assert scroller.state() is QScroller.State.Inactive
        assert not form.list.selectedItems()

    def test_it_still_drags_a_slider(self, form):
        touch(form.slider, (100, 0))
        assert form.slider.value() > 70

    def test_it_scrolls_the_rules(self, window, qtbot):
        window.menus.rules.trigger()
        rules = dialog(window)
        qtbot.waitUntil(rules.isActiveWindow)
        area = rules.tabs.currentWidget()
        qtbot.waitUntil(lambda: area.verticalScrollBar().maximum() > 0)
        touch(area, (0, -100))
        qtbot.waitUntil(lambda: area.verticalScrollBar().value() >= 50)


class TestDrops:
    def drop(self, window, *urls):
        data, actions = QMimeData(), Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
        data.setUrls(urls)
        shift = Qt.KeyboardModifier.ShiftModifier  # which asks for a move
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(QPointF(400, 300), actions, data, Qt.MouseButton.LeftButton, shift)
            QApplication.sendEvent(window.windowHandle(), event)
            if not event.isAccepted():
                return None
        QApplication.processEvents()
        return event.dropAction()

    def test_a_game_opens_and_is_not_moved(self, window, tmp_path):
        file = tmp_path / "Ida #1.RINGSTAR"
        file.write_text(json.dumps(write_record(ludo())))
        urls = map(QUrl.fromLocalFile, (tmp_path / "photo.png", file))
        assert self.drop(window, *urls) is Qt.DropAction.CopyAction
        assert window.document.file == file

    @pytest.mark.slow
    def test_a_rig_opens_in_the_workshop(self, window, tmp_path):
        file = tmp_path / "mine.ringstar-rig"
        file.write_text(json.dumps(write_rig(standard_rig())))
        self.drop(window, QUrl.fromLocalFile(file))
        assert type(window.open_page).__name__ == "OpenWorkshop"

    def test_another_file_is_told_why_not(self, window, tmp_path):
        (tmp_path / "notes.txt").write_text("milk")
        self.drop(window, QUrl.fromLocalFile(tmp_path / "notes.txt"))
        assert "could not be opened" in dialog(window).text()

    def test_a_link_is_refused(self, window):
        assert self.drop(window, QUrl("https://example.org/a.ringstar")) is None


def test_high_contrast_is_followed_in_either_appearance(window, monkeypatch):
    monkeypatch.setattr(styler, "system_wants_contrast", lambda: True)
    theme.apply(theme.DARK)  # which must not be taken for the system's colours
    hints = QApplication.styleHints()
    hints.accessibility().contrastPreferenceChanged.emit(Qt.ContrastPreference.HighContrast)
    assert theme.current() is theme.STARK_LIGHT
    window.settings.set(APPEARANCE, Appearance.DARK)
    assert QApplication.palette().color(QPalette.ColorRole.Window).name() == "#000000"


def test_the_file_dialogs_arrows_can_be_seen_in_the_dark(window):
    window.settings.set(APPEARANCE, Appearance.DARK)
    window.menus.open.trigger()
    for name in ("backButton", "forwardButton", "toParentButton"):
        image = dialog(window).findChild(QToolButton, name).icon().pixmap(24).toImage()
        pixels = (image.pixelColor(x, y) for x in range(24) for y in range(24))
        assert min(pixel.lightness() for pixel in pixels if pixel.alpha() == 255) > 200


def click(top, on_screen, after_ms):
    """By the events' own clock, however long the last one took."""
    at, left = top.mapFromGlobal(on_screen), Qt.MouseButton.LeftButton
    QTest.mousePress(top.windowHandle(), left, PLAIN, at, after_ms)
    QTest.mouseRelease(top.windowHandle(), left, PLAIN, at, 1)
    QApplication.processEvents()


def centre(widget):
    return widget.mapToGlobal(widget.rect().center())


@pytest.mark.parametrize("in_dialog", [False, True])
@pytest.mark.parametrize(("after_ms", "lands"), [(20, False), (450, True)])
def test_a_second_half_does_not_land_on_what_the_first_opened(window, in_dialog, after_ms, lands):
    opener = QPushButton(window)
    opener.setGeometry(300, 300, 200, 100)
    opener.show()
    top = QDialog(window) if in_dialog else window
    opened = QPushButton(top, checkable=True)
    opened.setGeometry(window.rect())
    opened.hide()
    opener.clicked.connect(opened.show)
    if in_dialog:
        top.setGeometry(window.geometry())
        opener.clicked.connect(top.open)
    click(window, centre(opener), 1)
    assert opened.isVisible()
    click(top, centre(opener) + QPoint(6, 6), after_ms)
    assert opened.isChecked() == lands


def test_a_double_click_on_one_thing_is_still_a_double_click(form):
    doubled = []
    form.list.itemDoubleClicked.connect(doubled.append)
    for _ in range(2):
        click(form, centre(form.list), 20)
    assert len(doubled) == 1


@pytest.mark.slow
def test_a_double_tap_on_puzzles_stops_at_the_list(window, monkeypatch):
    monkeypatch.setattr(QApplication, "doubleClickInterval", lambda: 60_000)  # a tap has real time
    at = middle(window.start_page.puzzles)
    for _ in range(2):
        for phase in "press", "release":
            fingers.touch(window, phase, at)
        QApplication.processEvents()
    assert window.open_page.puzzle_id == ""
