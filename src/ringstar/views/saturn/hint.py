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
        text = " ".join((self._what(advice), self._why(advice), self._outlook(advice)))
        self.note.say(text, at_top=not self._board.is_far_back(advice.placement))
        self.said.emit(text)

    def _what(self, advice: Advice) -> str:
        text = self.tr("Try the {placement}: %n point(s), {length} to spare.", "", advice.points)
        return text.format(
            placement=terms.placement_name(advice.placement),
            length=terms.millimetres(advice.clearance_mm),
        )

    def _why(self, advice: Advice) -> str:
        denial = advice.denies
        if advice.ends_game:
            return self.tr("It ends the game.")
        if advice.skips:
            text = self.tr("It leaves no hole that holds for {names}.")
            return text.format(names=self._narrator.names(advice.skips))
        if denial and denial.best_after < denial.best_before:
            text = self.tr("It cuts the most that {name} can score next from {before} to {after}.")
            name = self._narrator.name(denial.colour)
            return text.format(name=name, before=denial.best_before, after=denial.best_after)
        if advice.passes_up:
            more = advice.passes_up.points
            return self.tr("Taking %n point(s) now would end no better.", "", more)
        return self.tr("Nothing that holds scores more.")

    def _outlook(self, advice: Advice) -> str:
        margin = abs(advice.margin)
        if advice.exact:
            ahead = self.tr("With best play you win by %n.", "", margin)
            behind = self.tr("With best play you lose by only %n.", "", margin)
            level = self.tr("With best play it is a tie.")
        else:
            ahead = self.tr("You should end about %n ahead.", "", margin)
            behind = self.tr("You may end about %n behind.", "", margin)
            level = self.tr("It should end about even.")
        return ahead if advice.margin > 0 else behind if advice.margin < 0 else level
