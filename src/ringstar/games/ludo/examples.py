"""Small positions that show a rule at work."""

from dataclasses import dataclass

from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.games.ludo.events import Wall
from ringstar.games.ludo.house_rules import Face, HouseRules
from ringstar.games.ludo.moves import Counters, Route, legal_routes, walls


@dataclass(frozen=True)
class Example:
    """A position, a throw of Red's, and what the rules really do with Red's first counter."""

    rules: HouseRules
    counters: Counters
    face: Face | None
    route: Route | None
    wall: Wall | None


def example(rules: HouseRules, face: Face | None, **squares: tuple[int, ...]) -> Example:
    """`squares` are by colour. Counters that are not listed wait in their start areas."""
    filler = (board.START_AREA,) * rules.counters
    counters = {colour: (*squares.get(colour, ()), *filler)[: rules.counters] for colour in Colour}
    legal = legal_routes(rules, counters, Colour.RED, face) if face else ()
    route = next((route for route in legal if route.origin == counters[Colour.RED][0]), None)
    stops = walls(rules, counters, Colour.RED, face) if face else ()
    return Example(rules, counters, face, route, stops[0] if stops else None)
