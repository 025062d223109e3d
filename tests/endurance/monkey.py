"""Sends random input to whatever window is on top, through Qt's own routing."""

import multiprocessing
import random
from collections import Counter, deque
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QInputMethodEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QMenu

from ringstar.core.seats import Colour, in_seat_order
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.rigfile import standard_rig, write_rig
from ringstar.models.saturn.puzzle import PuzzleModel
from ringstar.models.settings import LANGUAGE, SEATING, Language, Seating
from ringstar.views.common.page.sheet import Sheet
from ringstar.views.common.targets import TargetView
from ringstar.views.shell.open_game import OpenGame
from tests.puzzle_play import SHIPPED
from tests.saturn_positions import uneven
from tests.support import game_file, played_out, record, written
from tests.views.touch import tap, touch

Key, Button, Modifier = Qt.Key, Qt.MouseButton, Qt.KeyboardModifier
KEYS = [Key.Key_Space, Key.Key_Return, Key.Key_Left, Key.Key_Right] * 3
KEYS += [Key.Key_Up, Key.Key_Down, Key.Key_Tab, Key.Key_Backtab, Key.Key_Escape, Key.Key_Home]
KEYS += [Key.Key_1, Key.Key_2, Key.Key_3, Key.Key_5, Key.Key_H, Key.Key_T, Key.Key_Plus]
KEYS += [Key.Key_Minus, Key.Key_Delete, Key.Key_PageUp, Key.Key_End]
KEYS += [Key.Key_P, Key.Key_N, Key.Key_D, Key.Key_L]
TEXTS = [
    "Ida",
    "2,5",
    "4.5",
    "<b>&",
    "\u05d3\u05d3\u202e",
    "👨\u200d👩\u200d👧",
    "../a",
    "W" * 40,
    " ",
]
FILES = ["a.ringstar", "b.ringstar-rig", "bad.ringstar", "Ida vs. Bo", "Ida vs. Bo.ringstar"]


class Monkey:
    def __init__(self, owner, folder, seed):
        self.owner, self.folder, self.draw = owner, folder, random.Random(seed)
        self.sent, self.acts, self.screens = Counter(), Counter(), Counter()
        self.latest = deque(maxlen=40)
        self.moves = {
            self.click_target: 30,
            self.click_button: 6,
            self.click_anywhere: 8,
            self.touch: 10,
            self.use_a_seat: 2.5,
            self.change_seating: 1,
            self.hover: 6,
            self.drag: 6,
            self.wheel: 2,
            self.press_key: 16,
            self.hold_key: 2,
            self.undo_or_redo: 3,
            self.menu_action: 3,
            self.resize: 0.4,
            self.let_time_pass: 14,
            self.deal_a_game: 1,
            self.type_text: 1.5,
            self.save_or_open: 1,
            self.change_a_file: 0.4,
            self.visit_a_screen: 0.6,
            self.open_a_puzzle: 0.2,
            self.change_language: 0.12,
            self.kill_a_worker: 0.4,
        }

    @property
    def top(self):
        return (
            QApplication.activePopupWidget()
            or QApplication.activeModalWidget()
            or self.owner.window
        )

    @property
    def handle(self):
        # PySide's `windowHandle` can hand back the wrapper of a window that has gone.
        shown = [each for each in QApplication.topLevelWindows() if each.isVisible()]
        return next(each for each in shown if each.winId() == self.top.winId())

    @property
    def model(self):
        open_page = self.owner.window.open_page
        return open_page.model if isinstance(open_page, OpenGame) else None

    def act(self):
        # A stray click in the menu would end the run.
        self.owner.window.menus.quit.setEnabled(False)
        top = self.top
        if isinstance(top, QFileDialog):
            move = self.answer_file_dialog  # random keys there could touch anyone's files
        elif top is not self.owner.window and self.draw.random() < 0.25:
            move = top.close
        elif (sheet := top.findChild(Sheet)) and sheet.card and self.draw.random() < 0.3:
            move = sheet.put_away
        elif top.isFullScreen() and self.draw.random() < 0.1:
            move = self.resize  # frames are dear there
        elif not self.model and self.draw.random() < 0.02:
            move = self.deal_a_game
        else:
            (move,) = self.draw.choices(list(self.moves), list(self.moves.values()))
        if top is not QApplication.activeWindow() and not QApplication.activePopupWidget():
            top.activateWindow()  # as a window manager would
        self.sent[self.model.table.activity.name.lower() if self.model else "elsewhere"] += 1
        self.acts[move.__name__] += 1
        page = self.owner.window.open_page
        self.screens[type(page.page if page and top is self.owner.window else top).__name__] += 1
        if self.model:
            self.screens[page.page.seating.name] += 1
        self.latest.append(move.__name__)
        move()

    def anywhere(self):
        return QPoint(self.draw.randrange(self.top.width()), self.draw.randrange(self.top.height()))

    def some_target(self):
        views = [v for v in self.top.findChildren(TargetView) if v.isVisible() and v.targets]
        if not views:
            return self.anywhere()
        view = self.draw.choice(views)
        middle = self.draw.choice(view.targets).shape.boundingRect().center().toPoint()
        return self.inside(view.mapTo(self.top, middle))

    def inside(self, point):
        x, y = min(point.x(), self.top.width() - 1), min(point.y(), self.top.height() - 1)
        return QPoint(max(1, x), max(1, y))

    def click(self, point, button=Button.LeftButton):
        # Half by half, since a press may delete the window that QTest would release on.
        double = self.draw.random() < 0.1
        for delay in (1, -1) if double else (-1,):
            QTest.mousePress(self.handle, button, pos=self.inside(point))
            QTest.mouseRelease(self.handle, button, pos=self.inside(point), delay=delay)
            if isinstance(self.top, QFileDialog):
                return

    def click_target(self):
        """Now and then twice, which is how a ball is let go."""
        point = self.some_target()
        for _ in range(self.draw.choice((1, 2))):
            self.click(point)

    def click_button(self):
        if buttons := [b for b in self.top.findChildren(QAbstractButton) if b.isVisible()]:
            button = self.draw.choice(buttons)
            self.click(self.inside(button.mapTo(self.top, button.rect().center())))

    def click_anywhere(self):
        self.click(
            self.anywhere(), self.draw.choice([Button.LeftButton] * 5 + [Button.RightButton])
        )

    def touch(self):
        """A tap or a slide, at times while another finger rests."""
        QApplication.processEvents()  # a change of language must not take the window mid-touch
        window, draw = self.owner.window, self.draw
        if self.top is not window:
            return
        resting, rest, point = [0] * (draw.random() < 0.3), self.anywhere(), self.some_target()
        if resting:
            touch(window, "press", rest)
        touch(window, "press", point, finger=1, resting=resting)
        if draw.random() < 0.4:
            point = self.some_target()
            touch(window, "move", point, finger=1, resting=resting)
        touch(window, "release", point, finger=1, resting=resting)
        if resting:
            touch(window, "release", rest)

    def use_a_seat(self):
        """Open a seat's menu, and follow it some way."""
        QApplication.processEvents()
        window = self.owner.window
        if not (self.model and self.top is window):
            return
        page = window.open_page.page
        page.seat_menu.open(self.draw.choice(list(page.cards)))
        for _ in range(self.draw.randrange(4)):
            if self.top is not window or not self.model or window.open_page.page is not page:
                return
            shown = page.seat_menu.sheet.findChildren(QAbstractButton)
            if buttons := [button for button in shown if button.isVisible()]:
                tap(self.draw.choice(buttons))

    def change_seating(self):
        """In the window as it is, since frames are dear in full screen."""
        self.owner.settings.set(SEATING, self.draw.choice(list(Seating)))

    def hover(self):
        QTest.mouseMove(self.handle, self.some_target())

    def drag(self):
        top, point = self.top, self.draw.choice([self.anywhere, self.some_target])()
        QTest.mousePress(self.handle, Button.LeftButton, pos=point)
        for way in (self.anywhere, self.some_target):
            if self.top is top and self.draw.random() < 0.1:
                self.undo_or_redo()
            point = way()
            QTest.mouseMove(self.handle, point)
        QTest.mouseRelease(self.handle, Button.LeftButton, pos=self.inside(point))

    def wheel(self):
        turn = QPoint(0, self.draw.choice([-360, -120, 120, 360]))
        QTest.wheelEvent(self.handle, QPointF(self.anywhere()), turn)

    def press_key(self):
        shift = Modifier.ShiftModifier if self.draw.random() < 0.1 else Modifier.NoModifier
        key = self.draw.choice(KEYS)
        QTest.keyPress(self.handle, key, shift)
        QTest.keyRelease(self.handle, key)

    def hold_key(self):
        key = self.draw.choice(KEYS)
        for _ in range(4):
            repeat = QKeyEvent(QEvent.Type.KeyPress, key, Modifier.NoModifier, "", True)
            QApplication.postEvent(self.handle, repeat)

    def undo_or_redo(self):
        if self.top is self.owner.window:
            self.draw.choice([self.top.menus.undo, self.top.menus.redo]).trigger()

    def menu_action(self):
        window = self.owner.window
        if self.top is not window:
            return
        menus = window.menuBar().findChildren(QMenu)
        actions: list[QAction] = [action for menu in menus for action in menu.actions()]
        action = self.draw.choice([a for a in actions if a.text()])
        if action.isVisible():
            self.latest.append(action.text())
            action.trigger()

    def resize(self):
        # Mostly small, where layouts are tightest and frames cheapest.
        width, height = (round(least * (1 + self.draw.random() ** 5)) for least in (720, 500))
        self.owner.window.showNormal()
        self.owner.window.resize(*([720, 900] if self.draw.random() < 0.15 else [width, height]))

    def type_text(self):
        if fields := [each for each in self.top.findChildren(QLineEdit) if each.isVisible()]:
            field, typed = self.draw.choice(fields), QInputMethodEvent()
            field.setFocus()
            field.selectAll()
            typed.setCommitString(self.draw.choice(TEXTS))
            QApplication.sendEvent(field, typed)

    def save_or_open(self):
        if self.top is self.owner.window:
            menus = self.top.menus
            self.draw.choice([menus.save, menus.save, menus.save_as, menus.open]).trigger()

    def change_a_file(self):
        """As another program might, behind the app's back."""
        path = self.folder / self.draw.choice(FILES)
        if path.exists():
            path.chmod(0o644)
            other = write_rig(standard_rig()) if "rig" in path.suffix else game_file("ludo")
            self.draw.choice(
                [path.unlink, partial(path.chmod, 0o444), *[partial(written, path, other)] * 3]
            )()

    def visit_a_screen(self):
        """Those that a random menu item would seldom lead to."""
        window = self.owner.window
        if self.top is window:
            menus = window.menus
            screens = [menus.workshop, menus.workshop, menus.new, menus.games, menus.results]
            self.draw.choice([*screens, menus.puzzles, *menus.lessons.values()]).trigger()

    def open_a_puzzle(self):
        if self.top is self.owner.window:
            self.top.open_puzzles(self.draw.choice(SHIPPED).id)

    def change_language(self):
        if self.top is self.owner.window:
            self.owner.settings.set(LANGUAGE, self.draw.choice(list(Language)))

    def kill_a_worker(self):
        for process in multiprocessing.active_children():
            process.kill()

    def let_time_pass(self):
        if self.model:
            self.model.playback.advance(self.draw.choice([0.02, 0.2, 2.0]))
        for puzzle in self.owner.window.findChildren(PuzzleModel):
            puzzle.playback.advance(self.draw.choice([0.2, 5.0]))

    def answer_file_dialog(self):
        name = self.draw.choice([*FILES, ""])
        chooser, path = self.top, self.folder / name
        chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)
        if name and (path.exists() or chooser.acceptMode() is QFileDialog.AcceptMode.AcceptSave):
            chooser.setFocus()
            chooser.selectFile(str(path))
            chooser.accept()
        else:
            chooser.reject()

    def deal_a_game(self):
        """Left to itself, a monkey would seldom get near the end of a game."""
        if self.top is not self.owner.window:
            return
        draw = self.draw
        colours = draw.sample(["red", "yellow", "green", "blue"], draw.randint(2, 4))
        levels = [None, None, None, "random", "medium", "expert"]
        names = draw.sample(["", "", "Ida", "Bo", *TEXTS], len(colours))
        players = [
            {"colour": colour, "name": name, "computer": draw.choice(levels)}
            for colour, name in zip(colours, names, strict=True)
        ]
        if draw.random() < 0.5:
            kind, rules = "saturn", {"balls_per_size": draw.choice([1, 1, 2])}
            fresh = Saturn.new(in_seat_order(map(Colour, colours)), rules, draw.getrandbits(32))
            keys = draw.choice([{}, {"match": {}}, fresh.write_setup(), fresh.write_setup()])
        else:
            rules = {"counters": draw.randint(1, 4), "play_for_places": draw.random() < 0.3}
            rules |= {key: draw.random() < 0.3 for key in ("bonus_throw", "head_start")}
            kind, keys = "ludo", {}
            rules["blocks"] = draw.choice(["passable", "wall"])
            rules["third_in_a_row"] = draw.choice(["plays", "forfeits"])
        begun = record(kind, players=players, seed=draw.getrandbits(32), **keys | {"rules": rules})
        if kind == "saturn" and draw.random() < 0.2:
            self.owner.window.play(uneven(draw.randrange(100), players=players))
            return
        length = len(played_out(begun).history.steps)
        self.owner.window.play(
            played_out(begun, most=draw.choice([draw.randrange(length), length - 1]))
        )
