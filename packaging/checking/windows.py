"""Verifies the Windows installer under Wine."""

import re
from pathlib import Path

from building.host import PackagingError, files_in, run
from building.project import FILE_TYPES, PACKAGES, PACKAGING, VERSION
from checking import windows_imports
from checking import wine as wines
from checking.player import (
    GAMES,
    Command,
    Installed,
    Player,
    check_commands,
    check_files,
    keeping_games,
)
from checking.screen import Screen
from checking.steps import expect, running, step, wait_for

_SETUP = PACKAGES["windows"].path
_IN_APPS = r"Microsoft\Windows\CurrentVersion\Uninstall\Ringstar"
_EXTENSIONS = [rf"Classes\.{extension}" for extension in FILE_TYPES.values()]
_SHORTCUT = "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Ringstar.lnk"


def verify(work: Path, screen: Screen) -> None:
    wine = wines.fresh(work / "prefix", screen.env)
    local = wine.home / "AppData/Local"
    program, documents = local / "Programs/Ringstar", wine.home / "Documents"
    console = ("wine", program / "ringstar.com")
    app = Installed(console, program, local / "ringstar", documents, wine.as_seen, wine.env)
    player = Player(app, screen)
    start = ("wine", "start", wine.as_seen(wine.home / _SHORTCUT))
    with wine.booted():
        opening = _install(wine, program)

        def opener(file: str) -> Command:
            return ["wine", "start", *(word.replace("%1", file) for word in opening)]

        check_files(app)
        windows_imports.check(program)
        _check_resources(program / "Ringstar.exe")
        player.see_start_page(start)
        for kind in GAMES:
            player.play(kind, opener)
        check_commands(app)
        player.open_a_rig(opener)
        player.survive_an_error(opener)
        _start_without_qt(player, start)
        _upgrade(wine, player, start)
        player.continue_game(opener, "the upgrade")
        _uninstall(wine, app)


def _install(wine: wines.Wine, program: Path) -> list[str]:
    """Gives the command that opens a game file."""
    with step("it installs silently for one user, with a shortcut, file types and an Apps entry"):
        expect(b'level="asInvoker"' in _SETUP.read_bytes(), "It would ask for an administrator")
        wine.run(_SETUP, "/S")
        expect((wine.home / _SHORTCUT).exists(), "There is no Start-menu entry")
        expect(not any(wine.home.glob("Desktop/*")), "There is a desktop icon, unasked")
        expect(wine.registry(_IN_APPS).get("DisplayVersion") == VERSION, "It is not in Apps")
        headers = run("objdump", "--private-headers", program / "Ringstar.exe")
        expect("(Windows GUI)" in headers, "Ringstar.exe would open a console")
        # Wine's shell overlooks a user's own file types, so follow the registry as Windows would.
        for extension in _EXTENSIONS:
            file_type = wine.registry(extension).get("(Default)")
            command = wine.registry(rf"Classes\{file_type}\shell\open\command").get("(Default)", "")
            expect("%1" in command, f"{extension} is not associated")
        return re.findall(r'"([^"]*)"', command)


def _check_resources(launcher: Path) -> None:
    with step("the launcher has its icon, version and manifest"):
        held = launcher.read_bytes()
        expect("IDI_ICON1".encode("utf-16-le") in held, "It has no icon by the name Qt looks for")
        expect(f"FileVersion\0\0{VERSION}\0".encode("utf-16-le") in held, "It has no version")
        expect((PACKAGING / "windows/launcher.manifest").read_bytes() in held, "It has no manifest")


def _start_without_qt(player: Player, start: Command) -> None:
    app, screen = player.app, player.screen
    library, log = next(app.program.rglob("Qt6Gui.dll")), app.data / "errors.log"
    with step("without Qt, a message box says so, and it is logged"):
        hidden = library.rename(library.with_suffix(".hidden"))
        with running(start, app.env), screen.photographing_failure():
            wait_for("the box", screen.titles)
            screen.photograph("no-qt")
            expect("ImportError" in log.read_text(encoding="utf-8"), "The log has no details")
            screen.press("Return")
            wait_for("the box to close", lambda: not screen.titles())
        log.unlink()
        hidden.rename(library)


def _upgrade(wine: wines.Wine, player: Player, start: Command) -> None:
    program = player.app.program
    files = files_in(program)
    with step("the installer leaves a running Ringstar alone"), player.window(start):
        try:
            wine.run(_SETUP, "/S")
        except PackagingError:
            expect(files_in(program) == files, "Files were removed")
        else:
            raise PackagingError("The installer went ahead")
    with step("installing over it keeps games and settings"), keeping_games(player.app):
        next(program.rglob("main_window.ui")).write_text("damaged")
        wine.run(_SETUP, "/S")
        expect(files_in(program) == files, "The files are not those of a fresh installation")


def _uninstall(wine: wines.Wine, app: Installed) -> None:
    with step("the uninstaller removes what was installed, and no more"), keeping_games(app):
        stranger = app.program / "licences" / "my notes.txt"
        stranger.write_text("not the installer's")
        uninstaller, _, option = wine.registry(_IN_APPS)["QuietUninstallString"].rpartition(" ")
        wine.run(uninstaller.strip('"'), option)
        wait_for("the entry in Apps to go", lambda: not wine.registry(_IN_APPS))
        left = set(app.program.rglob("*"))
        expect(left == {stranger, stranger.parent}, f"What is left is {sorted(map(str, left))}")
        expect(not (wine.home / _SHORTCUT).exists(), "The Start-menu entry is still there")
        expect(not any(map(wine.registry, _EXTENSIONS)), "Files are still associated")
