"""The menu on each player's own seat, and the questions that follow from it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog

from ringstar.core.seats import Colour, Player, in_seat_order
from ringstar.models.game_model import AnyModel
from ringstar.models.settings import Seating
from ringstar.views.common import dialogs, wording
from ringstar.views.common.forms import new_action
from ringstar.views.common.page.narrator import Narrator
from ringstar.views.common.page.note import Answers
from ringstar.views.common.page.sheet import Choices, Sheet
from ringstar.views.common.page.table_page import TablePage


class SeatMenu(QObject):
    """At the large table it also stands in for the banner's buttons and the window's menus."""

    seat_requested = Signal(Colour)
    """By a latecomer, for an empty colour."""
    asked = Signal(Colour)
    """By whom it was opened."""

    def __init__(self, page: TablePage, model: AnyModel, narrator: Narrator[Any]) -> None:
        super().__init__(page)
        self._page, self._model, self._narrator = page, model, narrator
        self.acts: Callable[[Colour], Answers] = lambda colour: {}
        """What can be done about who sits there."""
        self.table_actions: list[QAction] = []
        """For the large table, which has no Play menu."""
        self.sheet = Sheet(page)
        self.sheet.opened.connect(model.set_held)
        model.history_moved.connect(self._drop_question)

    @Slot(Colour)
    def open(self, colour: Colour) -> None:
        page, table = self._page, self._narrator.table
        if not page.isVisible():  # a long press may outlast its page
            return
        own, shared = dict(self.acts(colour)), {}
        if colour in table.evening.can_leave:
            own[self.tr("Leave this game…")] = partial(self._ask_to_leave, colour)
        if table.evening.can_call_last_round:
            label, question = self._narrator.last_round_words()
            answer = {label: self._model.call_last_round}
            shared[f"{label}…"] = partial(self.ask, colour, question, answer)
        open_seats = table.evening.open_seats if page.seating is Seating.DESK else ()
        for empty in in_seat_order(open_seats):
            label = self.tr("Someone joins as {colour}…").format(colour=wording.colour_name(empty))
            shared[label] = partial(self.seat_requested.emit, empty)
        self.asked.emit(colour)
        name, lines = self._narrator.name(colour), (self._actions(own), self._actions(shared))
        if page.seating is not Seating.DESK:
            lines[1].extend([*self.table_actions, page.back])
            self.offer(colour, name, page.tools, *lines)
        elif own or shared:
            self.offer(colour, name, [], lines[0] + lines[1])

    def ask(self, colour: Colour, text: str, answers: Answers) -> None:
        """Cancel comes first, so that a hurried Enter does nothing."""
        self.offer(colour, text, self._actions({self.tr("Cancel"): lambda: None, **answers}))

    def present(self, colour: Colour, dialog: QDialog) -> None:
        if self._page.seating is Seating.ROUND:
            self._lay(colour, dialog)
        else:
            dialogs.present(dialog)

    def _ask_to_leave(self, colour: Colour) -> None:
        question = self.tr("{name} leaves the game, and takes the last place?")
        answer = {self.tr("Leave"): partial(self._model.leave, colour)}
        self.ask(colour, question.format(name=self._narrator.name(colour)), answer)

    def _actions(self, answers: Answers) -> list[QAction]:
        actions = [new_action(self, label) for label in answers]
        for action, answer in zip(actions, answers.values(), strict=True):
            action.triggered.connect(lambda _, answer=answer: answer())
        return actions

    def offer(self, colour: Colour, text: str, *groups: Sequence[QAction]) -> None:
        shown = ([action for action in group if action.isVisible()] for group in groups)
        seats = {player.colour: player for player in self._narrator.table.players}
        card = Choices(seats.get(colour, Player(colour)), text, *shown)
        for action in self.findChildren(QAction):
            action.setParent(card)  # so that they go with it
        self._lay(colour, card)

    def _lay(self, colour: Colour, card: Choices | QDialog) -> None:
        page, seat = self._page, self._page.cards.get(colour)
        self.sheet.open(
            card, seat if seat and seat.isVisible() else page, page.seating.turns(colour)
        )

    @Slot()
    def _drop_question(self) -> None:
        if isinstance(self.sheet.card, Choices):
            self.sheet.put_away()
