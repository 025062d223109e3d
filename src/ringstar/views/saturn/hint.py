"""A hint, in words on the felt and as a mark on its hole."""

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.games.saturn.advice import Advice
from ringstar.models.saturn.model import SaturnModel
from ringstar.views.saturn import terms
from ringstar.views.saturn.board import Board
from ringstar.views.saturn.felt_note import FeltNote
from ringstar.views.saturn.narrator import SaturnNarrator


class HintView(QObject):
    """Shows that a hint is coming, and then what it is and why."""

    said = Signal(str)
    """For a screen reader."""

    def __init__(self, model: SaturnModel, board: Board, narrator: SaturnNarrator) -> None:
        super().__init__(board)
        self.note = FeltNote(board)
        self._model, self._board, self._narrator = model, board, narrator
        model.hint_started.connect(self._show_search)
        model.hint_changed.connect(self._show_advice)
        model.hand.picked.connect(self.note.hide)  # it may lie on the hole that they want

    @Slot()
    def _show_search(self) -> None:
        self.note.say(self.tr("Looking for the best placement…"))

    @Slot(Advice)
    def _show_advice(self, advice: Advice | None) -> None:
        self._board.invite(advice.placement if advice else None, self.tr("Hint"))
        if advice is None:
            self.note.hide()
            return
        text = f"{self._what(advice)} {self._why(advice)}"
        self.note.say(text, at_top=not self._board.is_far_back(advice.placement))
        self.said.emit(text)

    def _what(self, advice: Advice) -> str:
        text = self.tr("Try the {placement}: it holds, for %n point(s).", "", advice.points)
        return text.format(placement=terms.placement_name(advice.placement))

    def _why(self, advice: Advice) -> str:
        denial = advice.denies
        if advice.ends_game and advice.margin > 0:
            return self.tr("And it wins the game!")
        if advice.skips:
            text = self.tr("It leaves no hole that holds for {names}.")
            return text.format(names=self._narrator.names(advice.skips))
        if denial and denial.best_after < denial.best_before:
            text = self.tr("It also spoils {name}’s best hole.")
            return text.format(name=self._narrator.name(denial.colour))
        if advice.passes_up:
            return self.tr("It looks small, but it serves you well later.")
        return self.tr("That is the most you can get this turn.")
