"""Tells the household what happens in the open game, and its page how the tally stands."""

from PySide6.QtCore import QObject, Slot

from ringstar.models.household.model import Household
from ringstar.views.common import wording
from ringstar.views.shell import catalogue
from ringstar.views.shell.open_game import OpenGame


class Scorekeeper(QObject):
    """Joins one open game to the household, for as long as it is open."""

    def __init__(self, open_game: OpenGame, household: Household) -> None:
        super().__init__(open_game)
        self._document, self._page = open_game.document, open_game.page
        self._household = household
        self._record = self._document.record
        self._document.autosaved.connect(self._on_autosaved)
        household.changed.connect(self._show_tally)
        self._on_autosaved()

    @Slot()
    def _on_autosaved(self) -> None:
        before, self._record = self._record, self._document.record
        self._household.note_play(before, self._record)

    @Slot()
    def _show_tally(self) -> None:
        text = ""
        if tally := self._household.running_tally(self._document):
            wins = ", ".join(f"{wording.user_text(name)} {n}" for name, n in tally.wins.items())
            text = self.tr("Wins in {game}: {wins}").format(
                game=catalogue.title(tally.kind), wins=wins
            )
            if tally.counted_before:
                text += "\n" + self.tr("This game was counted when it first ended.")
        self._page.show_tally(text)
