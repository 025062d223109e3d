"""A real X server with a window manager, a keyboard and a camera."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from building.host import PackagingError, provide, run
from building.project import DIST
from checking.steps import running, wait_for

SCREENSHOTS = DIST / "screenshots"


class Screen:
    def __init__(self, number: int, label: str) -> None:
        self.env = {"DISPLAY": f":{number}"}
        self._label = label

    def titles(self) -> list[str]:
        """Of the open windows, the oldest first."""
        for _ in range(5):
            with suppress(PackagingError):  # a window closed while it was being listed
                listing = run("wmctrl", "-l", env={**self.env, "LC_ALL": "C.UTF-8"})
                return [line.split(maxsplit=3)[-1] for line in listing.splitlines()]
        return []

    def press(self, *keys: str) -> None:
        run("xdotool", "key", "--delay", "150", *keys, env=self.env)

    def photograph(self, name: str, *, after_s: float = 1.5) -> None:
        time.sleep(after_s)  # for an animation to end
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        run("import", "-window", "root", SCREENSHOTS / f"{self._label}-{name}.png", env=self.env)

    @contextmanager
    def photographing_failure(self) -> Iterator[None]:
        try:
            yield
        except PackagingError:
            self.photograph("failure", after_s=0)
            raise


@contextmanager
def screen(label: str) -> Iterator[Screen]:
    provide("fonts-dejavu-core", "imagemagick", "openbox", "wmctrl", "xdotool", "xvfb")
    for old in SCREENSHOTS.glob(f"{label}-*.png"):
        old.unlink()
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1440x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            display = Screen(int(server.stdout.readline()), label)
            with running(
                ["sh", "-c", "openbox --startup 'echo ready' 2>/dev/null"], display.env
            ) as printed:
                wait_for("the window manager", lambda: "ready" in printed())
                yield display
        finally:
            server.terminate()
