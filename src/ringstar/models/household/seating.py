"""Where a known person sits down when their name is clicked."""

from dataclasses import replace
from itertools import count

from ringstar.core.seats import Colour, Player, Players, in_seat_order
from ringstar.models.household.names import is_named_person, name_key
from ringstar.models.household.roster import Person


def is_seated(person: Person, players: Players) -> bool:
    return any(_is(player, person) for player in players)


def seat_for(person: Person, players: Players) -> Colour | None:
    """Their own colour, or else the first of a nameless, an empty and a computer's seat."""
    seats = {player.colour: player for player in players}
    free = [colour for colour in Colour if colour not in seats]
    nameless = [p.colour for p in players if p.computer is None and not p.name]
    computers = [p.colour for p in players if p.computer]
    if person.colour in (*free, *nameless):
        return person.colour
    return next(iter((*nameless, *free, *computers)), None)


def toggled(person: Person, players: Players) -> Players:
    """The players with this person added, or without them if they were seated."""
    seats = {player.colour: player for player in players if not _is(player, person)}
    if len(seats) == len(players) and (colour := seat_for(person, players)):
        seats[colour] = Player(colour, person.name)
    return tuple(seats[colour] for colour in in_seat_order(seats))


def put(person: Person, colour: Colour, players: Players) -> Players:
    """The players with this person in that seat. One who was seated changes places."""
    seats = {player.colour: player for player in players}
    before = next((player.colour for player in players if _is(player, person)), None)
    displaced = seats.pop(colour, None)
    if before:
        seats.pop(before, None)
        if displaced:
            seats[before] = replace(displaced, colour=before)
    seats[colour] = Player(colour, person.name)
    return tuple(seats[colour] for colour in in_seat_order(seats))


def namesakes(players: Players) -> list[Player]:
    """The people's seats whose name an earlier one has too."""
    named = [player for player in players if is_named_person(player)]
    keys = [name_key(player.name) for player in named]
    return [player for at, player in enumerate(named) if keys[at] in keys[:at]]


def numbered(name: str, players: Players) -> str:
    """Such as "Ida 2", which nobody at the table is called."""
    taken = {name_key(player.name) for player in players}
    return next(new for number in count(2) if name_key(new := f"{name} {number}") not in taken)


def _is(player: Player, person: Person) -> bool:
    return is_named_person(player) and name_key(player.name) == person.key
