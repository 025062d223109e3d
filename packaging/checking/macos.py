"""A smoke test of the disk image, on a Mac."""

import json
import plistlib
import sys
from pathlib import Path

from building.host import run
from building.project import PACKAGES
from checking.player import COMPUTER, GAMES, Installed, check_commands, check_files
from checking.steps import expect, running, step, wait_for


def verify(work: Path) -> None:
    expect(sys.platform == "darwin", "The macOS package can only be verified on a Mac")
    bundle, volume, data = work / "Ringstar.app", work / "volume", work / "data"
    with step("the app can be copied out of the image, with its signature whole"):
        run("hdiutil", "attach", "-nobrowse", "-mountpoint", volume, PACKAGES["macos"].path)
        try:
            run("ditto", volume / bundle.name, bundle)
        finally:
            run("hdiutil", "detach", "-force", volume)
        run("codesign", "--verify", "--deep", bundle)
    declared = plistlib.loads((bundle / "Contents/Info.plist").read_bytes())
    with step(f"it asks for macOS {declared.get('LSMinimumSystemVersion')} or later"):
        expect("LSMinimumSystemVersion" in declared, "It would crash on an older macOS")
    console = [bundle / "Contents/MacOS/ringstar"]
    app = Installed(console, bundle, data, work, env={"RINGSTAR_HOME": str(data)})
    check_files(app)
    check_commands(app)
    for kind in GAMES:
        with step(f"{kind}: the window opens and the computer moves"):
            _watch_the_computer(app, kind)


def _watch_the_computer(app: Installed, kind: str) -> None:
    seats = [{**seat, "computer": "expert"} for seat in GAMES[kind]["players"]]
    file = app.documents / "computers.ringstar"
    file.write_text(json.dumps({**GAMES[kind], "players": seats}))

    def has_moved() -> bool:
        app.expect_no_errors()
        games = app.autosaves().values()
        return any(game["game"] == kind and COMPUTER in app.choosers(game) for game in games)

    with running([*app.console, file], app.env):
        wait_for("the computer to move", has_moved)
