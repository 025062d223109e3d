"""What a player does with an installed Ringstar, the same on every platform.

It uses only files, shortcuts and window titles, so that a new layout does not break it.
"""

import json
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from building.contents import DATA_FOLDERS
from building.host import files_in, run
from building.project import VERSION
from checking.screen import Screen
from checking.steps import PATIENCE_S, expect, running, step, wait_for

Command = Sequence[str | Path]
Game = dict[str, Any]

PERSON, COMPUTER = "red", "green"
_PLAYERS = [{"colour": PERSON, "name": "Ida"}, {"colour": COMPUTER, "computer": "expert"}]
_HEADING = {"format": "ringstar-game", "version": 1, "players": _PLAYERS, "seed": 1}
# Counters spread round the board, so that every throw leaves both seats a choice.
_SPREAD = {"turn": PERSON, "counters": {PERSON: [2, 4, 7, 11], COMPUTER: [2, 4, 7, 11]}}
GAMES: dict[str, Game] = {
    "ludo": {**_HEADING, "game": "ludo", "start": _SPREAD},
    "saturn": {**_HEADING, "game": "saturn"},
}
_A_PAGE = " – Ringstar"  # in the title of all but the start page
_FOR_CHARTS = "QtOpenGLWidgets.*"  # which only pyqtgraph imports
_COMPLAINTS = re.compile(
    r"Traceback|another thread|Cannot open file|Could not (create|find|load)|Unsupported image"
)


@dataclass
class Installed:
    console: Command
    """Runs `ringstar`, given its arguments."""
    program: Path
    """The folder that it is installed in."""
    data: Path
    """Where it keeps games and its log."""
    documents: Path
    as_seen: Callable[[Path], str] = str
    """The name by which the app knows a file of ours."""
    env: dict[str, str] = field(default_factory=dict)

    def ask(self, *arguments: str, feed: str = "") -> str:
        return run(*self.console, *arguments, env=self.env, feed=feed, seconds=PATIENCE_S)

    def game_file(self, kind: str) -> str:
        path = self.documents / f"my {kind}.ringstar"
        path.write_text(json.dumps(GAMES[kind]))
        return self.as_seen(path)

    def autosaves(self) -> dict[Path, Game]:
        found = {}
        for path in self.data.glob("games/*.ringstar"):
            with suppress(FileNotFoundError):  # it is being replaced
                found[path] = json.loads(path.read_text(encoding="utf-8"))
        return found

    def settings_files(self) -> list[Path]:
        home = self.data.parents[2]
        return list(home.glob("**/ringstar/settings.json"))

    def choosers(self, game: Game) -> set[str]:
        """The seats that have picked one move out of several."""
        actions = game.get("actions", [])
        earlier = ({**game, "actions": actions[:n], "position": n} for n in range(len(actions)))
        lines = self.ask("replay", "--lines", feed="".join(f"{json.dumps(g)}\n" for g in earlier))
        return {
            before["turn"]
            for action, before in zip(actions, map(json.loads, lines.splitlines()), strict=True)
            if action.startswith("place") or len(before.get("legal", ())) > 1
        }

    def has_loaded(self, library: str) -> bool:
        """Whether it is running with this file of its own in memory. Linux tells, for Wine too."""
        [file] = self.program.rglob(library)
        for maps in Path("/proc").glob("[0-9]*/maps"):
            with suppress(OSError):  # the process has ended, or is another user's
                if bytes(file.resolve()) in maps.read_bytes():
                    return True
        return False

    def expect_no_errors(self) -> None:
        log = self.data / "errors.log"
        expect(not log.exists(), log.read_text(encoding="utf-8") if log.exists() else "")


def check_files(app: Installed) -> None:
    with step("it has every form, resource and licence"):
        data = next(app.program.rglob("_data"))
        ours = [f.relative_to(top.parent) for top in DATA_FOLDERS for f in files_in(top)]
        absent = [str(file) for file in ours if file.suffix != ".ts" and not (data / file).exists()]
        expect(not absent, f"Missing, so build again: {', '.join(absent)}")
        texts = {path.name.lower() for path in app.program.glob("**/licences/*")}
        wanted = {"ringstar.txt", "qt", "python", "numpy", "pyqtgraph", "colorama", "tqdm"}
        expect(wanted <= texts, f"No licence for {wanted - texts}")
        expect(any(app.program.rglob("Qt-notices.txt")), "The notices of Qt's parts are missing")


def check_commands(app: Installed) -> None:
    with step("--version, new, replay, hint, export and match work"):
        expect(app.ask("--version").split() == ["Ringstar", VERSION], "The version is wrong")
        for kind in GAMES:
            file, picture = app.game_file(kind), app.documents / f"{kind}.png"
            expect(json.loads(app.ask("replay", "--json", file))["turn"] == PERSON, "Bad replay")
            app.ask("export", file, app.as_seen(picture))
            expect(picture.stat().st_size > 50_000, f"The picture of {kind} is all but blank")
        fresh = json.loads(app.ask("new", "--game", "saturn", "--players", "red,green"))
        expect("rig" in fresh, "A new game of Saturn has no rig from the stock")
        hint = json.loads(app.ask("hint", "--json", app.game_file("saturn")))
        expect(hint["action"].startswith("place"), f"Bad hint: {hint}")
        match = ("match", "--json", "--game", "ludo", "--players", "easy,random", "--games", "8")
        expect(sum(json.loads(app.ask(*match))["wins"]) == 8, "The match lost count")


class Player:
    def __init__(self, app: Installed, screen: Screen) -> None:
        self.app, self.screen = app, screen

    @contextmanager
    def window(
        self, command: Command, title: str = "Ringstar", *, broken: bool = False
    ) -> Iterator[None]:
        """Start the app; afterwards quit it, and fail if it has complained without cause."""
        with running(command, self.app.env) as printed, self.screen.photographing_failure():
            self._wait_for(f"a window named {title}", lambda: self._is_showing(title))
            yield
            wait_for("the window to close", self._try_to_quit)
            self.app.expect_no_errors()
            expect(broken or not _COMPLAINTS.search(printed()), "Ringstar complained:")

    def see_start_page(self, start: Command) -> None:
        with step("the menu entry opens the start page"), self.window(start):
            self.screen.photograph("start")
            english = self._title_of_rules()
        [file] = self.app.settings_files()
        settings = file.read_bytes()
        file.write_text(json.dumps({**json.loads(settings), "language": "de"}))
        with step("it speaks German when the settings say so"), self.window(start):
            self.screen.photograph("german")
            expect(self._title_of_rules() != english, "It still speaks English")
        file.write_bytes(settings)

    def play(self, kind: str, opener: Callable[[str], Command]) -> None:
        claim = f"{kind}: a file opens, both seats move, it is autosaved, and its review has charts"
        with step(claim), self.window(opener(self.app.game_file(kind)), f"my {kind}"):
            self.play_a_round()
            titles = self.screen.titles()
            expect(len(titles) == 1, f"There is a second window, perhaps a console: {titles}")
            self.screen.photograph(kind)
            self.screen.press("ctrl+r")
            self._wait_for("pyqtgraph to be loaded", lambda: self.app.has_loaded(_FOR_CHARTS))
            self.screen.photograph(f"{kind}-review", after_s=3)

    def play_a_round(self) -> None:
        before = self.app.autosaves()

        def both_have_moved() -> bool:
            self._move()
            changed = (g for path, g in self.app.autosaves().items() if g != before.get(path))
            return any(self.app.choosers(game) == {PERSON, COMPUTER} for game in changed)

        self._wait_for("both seats to move", both_have_moved)

    def survive_an_error(self, opener: Callable[[str], Command]) -> None:
        """Break the installation, so that asking for the rules raises an error."""
        form, log = next(self.app.program.rglob("rules_dialog.ui")), self.app.data / "errors.log"
        with step("an unexpected error shows a dialog and is logged"):
            hidden = form.rename(form.with_suffix(".hidden"))
            with self.window(opener(self.app.game_file("ludo")), "my ludo", broken=True):
                self.play_a_round()
                self.screen.press("F1")
                wait_for("the dialog", lambda: len(self.screen.titles()) > 1 and log.exists())
                expect("Traceback" in log.read_text(encoding="utf-8"), "The log has no details")
                self.screen.photograph("error")
                log.unlink()
                self.screen.press("Escape")
            hidden.rename(form)
        self.continue_game(opener, "a restart")

    def continue_game(self, opener: Callable[[str], Command], after: str) -> None:
        before = self.app.autosaves()
        last = self.app.as_seen(max(before, key=lambda path: path.stat().st_mtime))

        def moved_on() -> bool:
            self._move()
            now = self.app.autosaves()
            return any(_goes_on(now.get(path, {}), game) for path, game in before.items())

        with step(f"after {after}, the last game goes on"), self.window(opener(last), _A_PAGE):
            self._wait_for("its autosave to grow", moved_on)

    def open_a_rig(self, opener: Callable[[str], Command]) -> None:
        rig = json.loads(self.app.ask("new", "--game", "saturn", "--players", "red,green"))["rig"]
        file = self.app.documents / "my.ringstar-rig"
        file.write_text(json.dumps({"format": "ringstar-rig", "version": 1, **rig}))
        with step("a rig opens"), self.window(opener(self.app.as_seen(file)), _A_PAGE):
            self.screen.photograph("workshop")

    def _move(self) -> None:
        """Between them, these keys throw, point at a move and choose it, in either game."""
        self.screen.press("Right", "Return")
        time.sleep(1)  # Saturn takes a quick second press for a tremble, and keeps hold of the ball
        self.screen.press("Return", "space")

    def _title_of_rules(self) -> str:
        self.screen.press("F1")
        self._wait_for("the rules", lambda: len(self.screen.titles()) > 1)
        return self.screen.titles()[-1]

    def _is_showing(self, title: str) -> bool:
        return any(title in shown for shown in self.screen.titles())

    def _try_to_quit(self) -> bool:
        self.screen.press("Escape", "ctrl+q")
        return not self.screen.titles()

    def _wait_for(self, what: str, look: Callable[[], bool]) -> None:
        def look_unless_failed() -> bool:
            self.app.expect_no_errors()
            return look()

        wait_for(what, look_unless_failed)


def _goes_on(later: Game, earlier: Game) -> bool:
    then, now = earlier.get("actions", []), later.get("actions", [])
    return len(now) > len(then) and now[: len(then)] == then


@contextmanager
def keeping_games(app: Installed) -> Iterator[None]:
    """Fails unless the player's games and settings come through the block unchanged."""

    def kept() -> dict[Path, bytes]:
        files = (*app.settings_files(), *app.autosaves())
        return {file: file.read_bytes() for file in files}

    before = kept()
    expect({file.suffix for file in before} == {".json", ".ringstar"}, "There is nothing to keep")
    yield
    expect(kept() == before, "Games or settings were changed")
