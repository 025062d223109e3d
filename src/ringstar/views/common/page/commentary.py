"""Keeps the banner, the log and a screen reader told of the game."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.game import Event, GameEnded, Step
from ringstar.models.table import Activity, AnyTable
from ringstar.views.common.page.banner import Banner
from ringstar.views.common.page.log import MOST_LINES, MoveLog
from ringstar.views.common.page.narrator import Cheer, Line, Narrator, Prompt


class Commentary(QObject):
    """Takes the narrator's words to the banner and the log, and says which are to be spoken."""

    said = Signal(str)
    prompted = Signal(str, str)
    """With a headline, and the next step if there is one to speak."""
    cheered = Signal(Cheer)
    prompt_changed = Signal(Prompt)
    news_changed = Signal(Line)
    """With the last thing that happened."""

    def __init__(self, narrator: Narrator[Any], banner: Banner, log: MoveLog) -> None:
        super().__init__(banner)
        self._narrator, self._banner, self._log = narrator, banner, log
        self._latest = ""
        """What has just happened, for when the banner has no instruction to give."""
        self._cheer: Cheer | None = None
        self._victory: Prompt | None = None
        """While the end is being shown, when the table still has someone's turn."""

    def refresh_banner(self) -> None:
        if cheer := self._cheer:
            prompt = Prompt(cheer.colour, cheer.headline, cheer.text)
        else:
            prompt = self._victory or self._narrator.prompt()
        shown = replace(prompt, instruction=prompt.instruction or self._latest)
        if self._narrator.table.activity is Activity.OVER:
            shown = replace(shown, winners=self._narrator.winners())
        if shown != self._banner.prompt:
            self._banner.show_prompt(shown)
            self.prompt_changed.emit(shown)
            spoken = cheer.text if cheer else self._narrator.spoken_instruction()
            self.prompted.emit(prompt.headline, spoken)

    def follow_table(self, before: AnyTable) -> None:
        """The narrator's table has changed from `before`."""
        table = self._narrator.table
        same_turn = before.activity is Activity.SHOWING and before.state.turn is table.state.turn
        if same_turn and table.activity is Activity.SHOWING:
            return  # the event that changed it has the word
        self._cheer = self._victory = None
        if not same_turn and table.activity is not Activity.REVIEWING:
            self._latest = ""
        self.refresh_banner()

    @Slot(Event)
    def start_event(self, event: Event) -> None:
        line, before = self._narrator.line(event), self._cheer
        self._cheer = self._narrator.cheer(event)
        if line and isinstance(event, GameEnded):
            alone = line.colour if len(event.winners) == 1 else None
            self._victory, self._latest = Prompt(alone, line.text, winners=event.winners), ""
        elif line and line.notable and not line.on_board:
            self._latest = line.text
        if self._cheer is not before or (line and line.notable):
            self.refresh_banner()
        if self._cheer:
            self.cheered.emit(self._cheer)

    @Slot(Event)
    def end_event(self, event: Event) -> None:
        if line := self._narrator.line(event):
            if not line.routine:
                self._log.add_lines([line])
            if not isinstance(event, GameEnded):  # the result is about to say it
                self.said.emit(line.text)
                self.news_changed.emit(line)
                if not line.on_board:
                    self._show_latest(line.text)

    @Slot(Sequence)
    def follow_history(self, steps: Sequence[Step[Any, Any]]) -> None:
        self.news_changed.emit(Line(None, ""))
        if self._narrator.table.activity is Activity.REVIEWING:
            lines = filter(None, map(self._narrator.line, steps[-1].events if steps else ()))
            led_here = " · ".join(line.text for line in lines)
            self._show_latest(led_here or self.tr("You are looking back over the game."))
            self.said.emit(self._latest)
            if not self._log.isVisible():
                return  # retelling a long game would slow every step
        events = (event for step in reversed(steps) for event in reversed(step.events))
        latest_first = filter(None, map(self._narrator.line, events))
        kept = islice((line for line in latest_first if not line.routine), MOST_LINES)
        self._log.retell(reversed(list(kept)))

    def _show_latest(self, text: str) -> None:
        if text != self._latest:
            self._latest = text
            self.refresh_banner()
