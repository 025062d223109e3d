"""Someone who knows the app only by what a screen reader tells them."""

import json
import re
import subprocess
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from tests.screen_reader.desktop import SYSTEM_PYTHON

_PATIENCE_S = 90  # only a failure waits so long
_KEYSYMS = {
    "Space": 0x20,
    "Tab": 0xFF09,
    "Enter": 0xFF0D,
    "Escape": 0xFF1B,
    "Left": 0xFF51,
    "Right": 0xFF53,
    "Down": 0xFF54,
    "F1": 0xFFBE,
}


class BlindPlayer:
    """Presses keys, listens, and reads through the window."""

    def __init__(self, desktop):
        script, pipe = Path(__file__).with_name("reader.py"), subprocess.PIPE
        self._reader = desktop.start(SYSTEM_PYTHON, script, stdin=pipe, stdout=pipe)
        self._messages = SimpleQueue()
        self.heard = []
        """Each is ("focus", words) or ("news", words)."""
        self._heeded = 0
        Thread(target=self._listen, daemon=True).start()
        self._reply("the reader to start")

    @property
    def news(self):
        return " ".join(words for kind, words in self.heard if kind == "news")

    @property
    def focus(self):
        return next(words for kind, words in reversed(self.heard) if kind == "focus")

    def press(self, key, until="", kind="news"):
        """Then wait to hear words that match `until`, and give them."""
        self._heeded = len(self.heard)
        self._ask(press=_KEYSYMS.get(key) or ord(key))
        return self.hear(until, kind) if until else None

    def move(self, key):
        """Press a key that moves the focus, and give what it comes to."""
        self.press(key, until="^", kind="focus")
        self._ask(catch_up=None)  # it may have moved on in the same stroke
        return self.focus

    def go_to(self, pattern, key="Tab"):
        for _ in range(60):
            if re.search(pattern, self.focus):
                return self.focus
            self.move(key)
        raise AssertionError(f"{key} never reaches {pattern!r}: {self.heard[-60:]}")

    def hear(self, pattern, kind="news"):
        while True:
            while self._heeded == len(self.heard):
                self._next(repr(pattern))
            its_kind, words = self.heard[self._heeded]
            self._heeded += 1
            if its_kind == kind and re.search(pattern, words):
                return words

    def read(self, role):
        """The words of all that is showing in that role."""
        for _ in range(5):
            if (items := self._ask(read=None)) is not None:
                return [_plain(it["text"] or it["name"]) for it in items if it["role"] == role]
        raise AssertionError("the window cannot be read")

    def _ask(self, **command):
        print(json.dumps(command), file=self._reader.stdin, flush=True)
        return self._reply(command)

    def _reply(self, awaited):
        while "reply" not in (message := self._next(awaited)):
            pass
        return message["reply"]

    def _next(self, awaited):
        try:
            message = self._messages.get(timeout=_PATIENCE_S)
        except Empty:
            raise AssertionError(f"waited for {awaited} after {self.heard[-8:]}") from None
        assert message, "the reader has ended"
        self.heard += [
            (kind, _plain(message[kind])) for kind in ("focus", "news") if kind in message
        ]
        return message

    def _listen(self):
        for line in self._reader.stdout:
            self._messages.put(json.loads(line))
        self._messages.put(None)


def _plain(words):
    """Without the marks that set names apart, and with ordinary spaces."""
    return re.sub("[\u2066-\u2069]", "", words).replace("\xa0", " ")
