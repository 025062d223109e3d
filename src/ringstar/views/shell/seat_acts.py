"""What a player can do about their seat, in words, and the questions that go with it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QAction

from ringstar.core.seats import Colour, Level, Player
from ringstar.models.household.names import is_named_person
from ringstar.models.household.scorekeeper import Scorekeeper
from ringstar.models.settings import Seating
from ringstar.views.common import wording
from ringstar.views.common.faces import face_icon
from ringstar.views.shell.name_dialog import NameDialog
from ringstar.views.shell.name_field import FaceButton

if TYPE_CHECKING:
    from ringstar.views.common.page.game_page import GamePage

_Act = Callable[[], object]

_MOST_PEOPLE = 4


class SeatActs(QObject):
    """Offers each act by its own name, and has the scorekeeper carry it out."""

    def __init__(self, keeper: Scorekeeper, page: "GamePage") -> None:
        super().__init__(page)
        self._keeper, self._page, self._menu = keeper, page, page.seat_menu
        self._menu.acts = self.acts
        page.seat_menu.seat_requested.connect(self._offer_seat)

    def acts(self, colour: Colour) -> dict[str, _Act]:
        keeper, acts = self._keeper, dict[str, _Act]()
        if (seat := keeper.seats.get(colour)) is None:
            return acts
        if is_named_person(keeper.model.record.player(colour)):
            acts[self.tr("Correct my name…")] = partial(self._correct, colour)
        elif seat.is_person:
            acts[self.tr("Give my name…")] = partial(self._name_newcomer, colour)
        if seat.is_person:
            away = self.tr("I'm back") if seat.away else self.tr("Let the computer stand in")
            acts[away] = partial(keeper.set_away, colour, not seat.away)
        acts[self.tr("Someone else takes this seat…")] = partial(self._offer_seat, colour)
        if len(keeper.seats) > 1:
            acts[self.tr("Change seats…")] = partial(self._change_seats, colour)
        return acts

    @Slot()
    def choose_seat(self) -> None:
        """The way in from the keyboard."""
        seats = list(map(self._keeper.model.record.player, self._keeper.seats))
        faces = [self._face(seat, partial(self._menu.open, seat.colour)) for seat in seats]
        self._ask(seats[0].colour, self.tr("Whose seat?"), faces)

    @Slot(Colour)
    def _offer_seat(self, colour: Colour) -> None:
        """Somebody's, or an empty one."""
        keeper = self._keeper
        waiting = [Player(colour, p.name, picture=p.picture) for p in keeper.waiting[:_MOST_PEOPLE]]
        people = [self._face(person, partial(keeper.hand_over, person)) for person in waiting]
        newcomer = partial(self._name_newcomer, colour)
        people.append(self._face(Player(colour), newcomer, self.tr("Another name…")))
        computers = []
        for level in (Level.EASY, Level.MEDIUM, Level.EXPERT):
            act = partial(keeper.hand_over, robot := Player(colour, computer=level))
            computers.append(self._face(robot, act, wording.level_name(level)))
        if colour not in keeper.seats:
            question = self.tr("Who is joining?")
        elif keeper.over:
            question = self.tr("Who has this seat in the next game?")
        else:
            question = self.tr("Who takes this seat, and the result with it?")
        self._ask(colour, question, people, computers)

    def _name_newcomer(self, colour: Colour) -> None:
        def remark(name: str) -> tuple[str, bool]:
            seated = self._keeper.seat_named(name, but=colour)
            return self.tr("{name} will play both colours.") if seated else "", True

        def chosen(name: str) -> None:
            self._keeper.hand_over(Player(colour, name, picture=face.picture))

        dialog = NameDialog(self.tr("What is your name?"), "", remark, self._page, keys=self._keys)
        face = FaceButton(dialog.field, colour, dialog)
        face.usual = {person.key: person.picture for person in self._keeper.household.known}
        face.taken = {seat.picture for c, seat in self._keeper.seats.items() if c is not colour}
        dialog.row.insertWidget(0, face)
        dialog.chosen.connect(chosen)
        self._menu.present(colour, dialog)

    def _correct(self, colour: Colour) -> None:
        keeper, seat = self._keeper, self._keeper.model.record.player(colour)

        def remark(name: str) -> tuple[str, bool]:
            known = keeper.household.person(name)
            if known and known.id != seat.person and keeper.seat_named(name, but=colour):
                return self.tr("{name} has another seat. To swap, choose Change seats."), False
            if known and known.id != seat.person:
                return self.tr("{name} has played before. You become one person, for good."), True
            return self.tr("You stay the same person, with all your results."), True

        title = self.tr("Correct my name")
        dialog = NameDialog(title, seat.name, remark, self._page, keys=self._keys)
        dialog.chosen.connect(partial(keeper.correct_name, colour))
        self._menu.present(colour, dialog)

    def _change_seats(self, colour: Colour) -> None:
        keeper = self._keeper
        others = [(c, seat) for c, seat in keeper.seats.items() if c is not colour]
        if not keeper.can_change_seats:
            question, others = self.tr("Seats can be changed once this game is over."), []
        elif keeper.in_match:
            question = self.tr("Change seats with whom? Your points go with you.")
        elif keeper.over:
            question = self.tr("Change seats with whom, for the next game?")
        else:
            question = self.tr("Change seats with whom? You play on with each other’s pieces.")
        faces = [self._face(seat, partial(keeper.change_seats, colour, c)) for c, seat in others]
        self._ask(colour, question, faces)

    @property
    def _keys(self) -> bool:
        return self._page.seating is Seating.ROUND

    def _face(self, player: Player, act: _Act, text: str = "") -> QAction:
        label = wording.no_mnemonic(text or wording.player_name(player))
        action = QAction(face_icon(player), label, self._menu)
        action.triggered.connect(lambda: act())
        return action

    def _ask(self, colour: Colour, question: str, *columns: list[QAction]) -> None:
        columns[-1].append(QAction(self.tr("Cancel"), self._menu))
        self._menu.offer(colour, question, [], *columns)
