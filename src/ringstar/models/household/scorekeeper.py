"""Keeps the game that is being played: its autosave, who sits where, and its result."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from ringstar.core.record import AnyRecord, Record
from ringstar.core.seats import Colour, Level, Player, seat_moves, with_seats
from ringstar.models.document import Document
from ringstar.models.game_model import AnyModel
from ringstar.models.household.model import Household
from ringstar.models.household.names import is_named_person, name_key
from ringstar.models.household.results import Result
from ringstar.models.household.roster import Person
from ringstar.models.shelf import Line, Phase, phase

_STAND_IN = Level.MEDIUM


class NotCounted(Enum):
    """Why an ending is no result."""

    PRACTICE = auto()
    ENDED_BEFORE = auto()
    DELETED = auto()


class Scorekeeper(QObject):
    """Seats a document's people, makes its model, and follows that for as long as it is open.

    Once the game is over, a change of seats is for the next game only.
    """

    changed = Signal()

    def __init__(
        self,
        document: Document,
        household: Household,
        make_model: Callable[[AnyRecord], AnyModel],
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self.document, self.household = document, household
        self._people, self._results = household.people, household.results
        household.recognise(document)
        # A file is only looked at until somebody plays, unless its match has a game to come.
        if document.autosave is None and (
            not document.was_read or phase(document.record) is Phase.BETWEEN_GAMES
        ):
            self._keep(document.record, was=Phase.PLAYING)
        self.model = make_model(document.record)
        self.model.setParent(self)
        self.model.record_changed.connect(self._on_record_changed)
        document.corrected.connect(self.model.set_game)
        household.changed.connect(self.changed)

    @property
    def over(self) -> bool:
        return phase(self.document.record) is not Phase.PLAYING

    @property
    def seats(self) -> dict[Colour, Player]:
        """Who plays each colour, or once the game is over who has that part in the next."""
        record = self.document.record
        players = self._people.roster.current(self.document.next_players or record.players)
        moves, by_colour = seat_moves(record.players, players), {p.colour: p for p in players}
        return {c: by_colour[moves[c]] for c in record.game.at_table(record.history.state)}

    @property
    def waiting(self) -> list[Person]:
        """The known people who have no seat, the latest to play first."""
        seated = {seat.person for seat in self.seats.values()}
        return [person for person in self.household.known if person.id not in seated]

    @property
    def result(self) -> Result | None:
        """If this line of play is the one that counts."""
        result = self._results.games.get(self.document.line.game_id)
        return result if result and result.autosave == self.document.name else None

    @property
    def not_counted(self) -> NotCounted | None:
        line = self.document.line
        if line.practice:
            return NotCounted.PRACTICE
        if self._results.is_deleted(line.game_id):
            return NotCounted.DELETED
        ended_before = line.game_id in self._results.games and not self.result
        return NotCounted.ENDED_BEFORE if ended_before and self._concluded else None

    @property
    def wins_tonight(self) -> dict[str, int]:
        """As Results has them, for the people at this table, the most first. None if all are 0."""
        tonight = Counter(person for game in self.household.tonight() for person in game.won_by)
        people = filter(is_named_person, self._people.roster.current(self.document.record.players))
        wins = sorted(((seat.name, tonight[seat.person]) for seat in people), key=lambda w: -w[1])
        return dict(wins) if self._concluded and any(count for _, count in wins) else {}

    @property
    def in_match(self) -> bool:
        return "match" in self.document.record.game.variant and not self._concluded

    @property
    def can_change_seats(self) -> bool:
        """Not while that would give people each other's points in a match."""
        begun = self.document.record.history.steps and not self.over
        return not (self.in_match and begun and len(self.seats) > 2)

    def takes_back(self, position: int) -> bool:
        """Whether going back to there undoes the ending that counts."""
        own, document = self.result, self.document
        won_after = (own and own.actions) or document.record.history.position
        return bool(own or document.line.counted) and position < won_after

    def seat_named(self, name: str, but: Colour) -> Player | None:
        others = (s for colour, s in self.seats.items() if colour is not but and is_named_person(s))
        return next((seat for seat in others if name_key(seat.name) == name_key(name)), None)

    def correct_name(self, colour: Colour, name: str) -> None:
        """The same person, here and in all their results."""
        self._people.enrol([seat := self.model.record.player(colour)])
        if person := self._people.roster.at(seat):
            self.household.rename(person, name)
            self.model.set_player(*self._people.roster.current(self.model.record.players))

    def set_away(self, colour: Colour, away: bool) -> None:
        """The computer stands in. The seat, the name and the result stay that person's."""
        self._seat(replace(self.seats[colour], away=away, computer=_STAND_IN if away else None))

    def hand_over(self, to: Player) -> None:
        """Someone else takes that seat, or sits down at an empty one."""
        to = self._people.typed(to)
        if seat := self.seats.get(to.colour):
            self._seat(replace(to, colour=seat.colour, began_in=seat.began_in))
        else:
            self.model.join(to)

    def change_seats(self, one: Colour, other: Colour) -> None:
        first, second = self.seats[one], self.seats[other]
        self._seat(first.moved_to(second.colour), second.moved_to(first.colour))

    @property
    def _concluded(self) -> bool:
        return phase(self.document.record) is Phase.CONCLUDED

    def _seat(self, *changed: Player) -> None:
        document = self.document
        if self.over:
            document.next_players = with_seats(
                document.next_players or document.record.players, changed
            )
            if document.autosave:
                document.store(document.record)
        else:
            self.model.set_player(*changed)
        self._note_table()
        self.changed.emit()

    def _note_table(self) -> None:
        self._people.note_table(self.model.rematch().reseated(self.document.next_players))

    @Slot(Record)
    def _on_record_changed(self, record: AnyRecord) -> None:
        document, before = self.document, self.document.record
        first_action = (
            before.history.position < record.history.position == len(record.history.steps) == 1
        )
        begun_anew = first_action and record.game.number == 1
        if document.file and begun_anew and not document.later_games():
            document.line = Line()  # a file that is played from its start is a new game each time
        self._keep(record, was=phase(before))
        self._people.note_help(before, record)
        if record.game.at_table(record.history.state) != before.game.at_table(before.history.state):
            self._note_table()
        QTimer.singleShot(0, self, self._update_names)  # not in the middle of the model's move

    def _keep(self, record: AnyRecord, was: Phase) -> None:
        """In an order that a kill can cut anywhere: a result is missing only while its autosave
        says that it is counted, and it is then had from there."""
        document, stage = self.document, phase(record)
        if stage is Phase.PLAYING:
            document.next_players = ()
        self._people.reload()
        self._people.enrol(record.players)
        self._results.reload()
        own, line = self.result, document.line
        if self.takes_back(record.history.position):
            self._results.take_back(document.name)
            document.line = replace(line, counted=False)
        ends = stage is Phase.CONCLUDED and was is not Phase.CONCLUDED and not line.practice
        if counts := ends and self._results.is_open(line.game_id, document.name):
            document.line = replace(line, counted=True)
        if document.autosave or document.was_read or _is_touched(document.record, record):
            document.store(record)
        else:
            document.record = record
        if counts:
            seated = replace(document.record, players=self._people.roster.current(record.players))
            result = Result.of(seated, line.game_id, document.name, document.played_at)
            self._results.put([own.amended(result) if own else result])
        elif stage is Phase.BETWEEN_GAMES and was is Phase.PLAYING:
            self.household.correct_match(document)
        if stage is not was:
            self.changed.emit()

    @Slot()
    def _update_names(self) -> None:
        """Another copy of the app may have renamed or forgotten someone at this table."""
        players = self.model.record.players
        if (current := self._people.roster.current(players)) is not players:
            self.model.set_player(*current)


def _is_touched(before: AnyRecord, now: AnyRecord) -> bool:
    """A new game has no autosave, and so is not under Continue, until a person does something."""
    if (now.players, now.game) != (before.players, before.game):
        return True
    movers = {now.history.state_at(position).turn for position in range(len(now.history.steps))}
    people = {player.colour for player in now.players if player.computer is None}
    return now.history.state.turn is None or bool(movers & people if people else movers)
