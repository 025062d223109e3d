"""Verifies the deb, the portable archive and the bare frozen app."""

import re
import shlex
import shutil
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from building import desktop, frozen
from building.host import files_in, provide, run
from building.project import APP_ID, PACKAGES, VERSION
from checking.player import (
    GAMES,
    Command,
    Installed,
    Player,
    check_commands,
    check_files,
    keeping_games,
)
from checking.root import Root
from checking.screen import Screen
from checking.steps import expect, running, step, wait_for

_DATA = ".local/share/ringstar"
# What a file manager uses to open a file that is double-clicked, and a sound server.
_DESKTOP = ("desktop-file-utils", "libglib2.0-bin", "shared-mime-info", "pulseaudio")
# All that the portable archive may count on, for a window without sound.
_BARE_DESKTOP = (
    *("libdbus-1-3", "libfontconfig1", "libglib2.0-0", "libx11-6", "libx11-xcb1"),
    "xkb-data",
)


def verify_frozen(work: Path, screen: Screen) -> None:
    program = frozen.app()
    env = {**screen.env, "RINGSTAR_HOME": str(work / "data"), "QT_QPA_PLATFORM": "xcb"}
    app = Installed([program / "ringstar"], program, work / "data", work, env=env)
    check_files(app)
    check_commands(app)
    for kind in GAMES:
        Player(app, screen).play(kind, lambda file: [*app.console, file])


def verify_deb(work: Path, screen: Screen, suite: str) -> None:
    deb = PACKAGES["deb"].path
    with step("lintian finds no error, and warns of nothing"):
        provide("lintian")
        run("lintian", "--fail-on", "error,warning", deb)
    with step(f"it installs in a minimal Debian {suite}, without what it only recommends"):
        root = Root(work / "root", suite, screen.env)
        root.install(root.bring(deb))
        desktop.validate(root.path / "usr/share")
    program, entry = root.path / "usr/lib/ringstar", root.path / "usr/share/applications"
    app = Installed(root.as_player("ringstar"), program, root.home / _DATA, root.home, root.as_seen)
    player = Player(app, screen)
    start, opener = _menu_commands(root, entry)
    _play(player, start, opener)
    _play_on_a_desktop(root, player, *run("dpkg-deb", "-f", deb, "Recommends").strip().split(", "))

    with step("an upgrade keeps games and settings"), keeping_games(app):
        root.install(root.bring(_next_version(deb, work)))
        installed = root.administer("dpkg-query", "--show", "--showformat=${Version}", "ringstar")
        expect(installed == f"{VERSION}+next", f"Version {installed} is installed")
    player.continue_game(opener, "the upgrade")
    with step("removal leaves only the player's own files"), keeping_games(app):
        root.administer("apt-get", "purge", "--yes", "ringstar")
        _expect_no_trace(root.path / "usr")


def verify_portable(work: Path, screen: Screen, suite: str) -> None:
    def unpack(name: str) -> Path:
        folder = root.home / name
        run(*root.as_player("mkdir", root.as_seen(folder)))
        run(*root.as_player("tar", "-xf", archive, "-C", root.as_seen(folder)))
        run(*root.as_player(root.as_seen(folder / "Ringstar/add-to-menu")))
        return folder / "Ringstar"

    with step(f"a user without root unpacks it in a minimal Debian {suite}"):
        root = Root(work / "root", suite, screen.env)
        root.install(*_BARE_DESKTOP)
        archive = root.bring(PACKAGES["portable"].path)
        program, entry = unpack("spil på 100%"), root.home / ".local/share/applications"
        desktop.validate_menu_entry(entry)
    console = root.as_player(root.as_seen(program / "ringstar"))
    app = Installed(console, program, root.home / _DATA, root.home, root.as_seen)
    player = Player(app, screen)
    start, opener = _menu_commands(root, entry)
    _play(player, start, opener)

    with step("a fresh copy elsewhere keeps games and settings"), keeping_games(app):
        root.install(*_DESKTOP)
        shutil.rmtree(program)
        app.program = program = unpack("newer")
        app.console = root.as_player(root.as_seen(program / "ringstar"))
    player.continue_game(opener, "the upgrade")
    _play_on_a_desktop(root, player, "libdrm2", "libgssapi-krb5-2")
    with step("removal leaves only the player's own files"), keeping_games(app):
        run(*root.as_player(root.as_seen(program / "add-to-menu"), "--remove"))
        shutil.rmtree(program)
        _expect_no_trace(*(entry.with_name(name) for name in ("applications", "icons", "mime")))


def _menu_commands(root: Root, applications: Path) -> tuple[Command, Callable[[str], Command]]:
    """What the menu entry runs by itself, and what it runs to open a file."""
    entry = (applications / f"{APP_ID}.desktop").read_text(encoding="utf-8")
    *words, placeholder = shlex.split(re.findall(r"^Exec=(.*)", entry, re.MULTILINE)[0])
    expect(placeholder == "%f", "The menu entry takes no file")
    return root.as_player(*words), lambda file: root.as_player(*words, file)


def _play(player: Player, start: Command, opener: Callable[[str], Command]) -> None:
    check_files(player.app)
    player.see_start_page(start)
    for kind in GAMES:
        player.play(kind, opener)
    check_commands(player.app)
    player.survive_an_error(opener)


def _play_on_a_desktop(root: Root, player: Player, *for_sound: str) -> None:
    def double_click(file: str) -> Command:
        # gio returns at once; the pipe holds the shell until the app has ended too.
        return root.as_player("sh", "-c", 'gio open "$0" 2>&1 | cat', file)

    with step("on a desktop, a double-clicked game opens and can be heard"):
        root.install(*_DESKTOP, *for_sound)
        file = player.app.game_file("ludo")
        with _microphone(root) as loudest, player.window(double_click(file), "my ludo"):
            player.play_a_round()
            wait_for("a sound", lambda: loudest() > 100)
    player.open_a_rig(double_click)


@contextmanager
def _microphone(root: Root) -> Iterator[Callable[[], int]]:
    """A sound server, and a function that gives the loudest 16-bit sample played on it."""
    recording = root.home / "heard.raw"
    script = """
        pulseaudio -n --disable-shm --use-pid-file=no --exit-idle-time=-1 --daemonize \\
            --load=module-native-protocol-unix --load=module-null-sink
        parec --raw --format=s16le --channels=1 --rate=8000 --latency-msec=100 >"$0"
    """

    def loudest() -> int:
        heard = recording.read_bytes()
        return max(array("h", heard[: len(heard) // 2 * 2]), default=0)

    with running(root.as_player("sh", "-ec", script, root.as_seen(recording))):
        wait_for("the sound server", recording.exists)
        yield loudest


def _next_version(deb: Path, work: Path) -> Path:
    """The same package under a higher number."""
    run("dpkg-deb", "--raw-extract", deb, work / "next")
    control = work / "next/DEBIAN/control"
    control.write_text(control.read_text().replace(f": {VERSION}\n", f": {VERSION}+next\n"))
    run("dpkg-deb", "-Znone", "--build", work / "next", work / "next.deb")
    return work / "next.deb"


def _expect_no_trace(*folders: Path) -> None:
    left = [
        name
        for folder in folders
        for file in files_in(folder)
        if "ringstar" in (name := str(file.relative_to(folder))).lower()
    ]
    expect(not left, f"Left behind: {', '.join(left)}")
