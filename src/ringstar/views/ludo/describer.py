"""The position in words, with distances, for a player who cannot see the board."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject

from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.games.ludo.house_rules import HouseRules
from ringstar.games.ludo.moves import Counters, Route
from ringstar.models.ludo.captions import walls_in_the_way
from ringstar.models.ludo.surroundings import Neighbour, Surroundings, surroundings, survey
from ringstar.models.ludo.table import LudoTable
from ringstar.views.common import wording
from ringstar.views.common.speech import sentences


class Describer(QObject):
    """Tells where counters stand, how far they have to go, and who is near them."""

    def __init__(self, name: Callable[[Colour], str], parent: QObject) -> None:
        super().__init__(parent)
        self._name = name

    def position(self, table: LudoTable, moves: Iterable[str]) -> str:
        """A paragraph for each player, from the one in turn, and then the moves on offer."""
        colours, state = tuple(table.state.counters), table.state
        first = colours.index(state.turn) if state.turn in colours else 0
        order = (*colours[first:], *colours[:first])
        lines = [self.player(table.game.rules, state.counters, colour) for colour in order]
        lines += [self.tr("Possible move: {move}").format(move=move) for move in moves]
        stopped = self.tr("The counter on square {origin} cannot pass the wall on {square}.")
        for wall in walls_in_the_way(table, None):
            lines.append(stopped.format(origin=wall.origin, square=wall.square))
        return "\n".join(lines)

    def player(self, rules: HouseRules, counters: Counters, colour: Colour) -> str:
        told = sentences(*map(self._counters, survey(rules, counters, colour)))
        return self.tr("{name}: {counters}").format(name=self._name(colour), counters=told)

    def after(self, rules: HouseRules, counters: Counters, route: Route) -> str:
        """How the counter would stand at the end of its move, if it is still under way."""
        if route.sent_back or route.destination == board.GOAL:
            return ""
        counters = route.played(counters)
        there = surroundings(rules, counters, route.colour, route.destination)
        left = self.tr("Then {distance} from the goal").format(distance=there.to_goal)
        return sentences(left, *self._company(there))

    def _counters(self, at: Surroundings) -> str:
        if at.square == board.START_AREA:
            return self.tr("%n counter(s) in the start area", "", at.count)
        if at.square == board.GOAL:
            return self.tr("%n counter(s) in the goal", "", at.count)
        text = self.tr("%n counter(s) on square {square}, {distance} from the goal", "", at.count)
        return sentences(text.format(square=at.square, distance=at.to_goal), *self._company(at))

    def _company(self, at: Surroundings) -> Iterable[str]:
        if at.square in board.GOAL_PATH:
            yield self.tr("Safe on the goal path")
        elif at.protected:
            on_globe = at.square in board.GLOBES
            yield self.tr("Protected by a globe") if on_globe else self.tr("Protected as a block")
        if at.doorstep:
            yield self.tr("{name} can come out onto it").format(name=self._name(at.doorstep))
        if at.behind and not at.protected:
            yield self.tr("Behind it: {others}").format(others=self._listed(at.behind))
        if at.ahead:
            yield self.tr("Ahead of it: {others}").format(others=self._listed(at.ahead, warn=True))
        if at.to_star:
            yield self.tr("Next star in {distance}").format(distance=at.to_star)

    def _listed(self, neighbours: Iterable[Neighbour], *, warn: bool = False) -> str:
        return wording.listed(
            (
                self.tr("{name} at {distance} (protected)")
                if warn and each.protected
                else self.tr("{name} at {distance}")
            ).format(name=self._name(each.colour), distance=each.distance)
            for each in neighbours
        )
