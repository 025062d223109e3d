"""Matches on the compiled rules, with the luck of the die measured so that it can be taken out."""

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ringstar.core.seats import Level
from ringstar.games import tournament
from ringstar.games.ludo.computer.features import COUNTERS, FACES, Floats
from ringstar.games.ludo.computer.network import Network
from ringstar.games.ludo.house_rules import HouseRules
from tools.ludo_training import search
from tools.ludo_training.positions import OVER, TURN, Ints, opening, tabulate
from tools.ludo_training.rules import Tree, expand

_GAMES_AT_ONCE = 1024


@dataclass(frozen=True)
class Results:
    """Whether the network won each game of a match, and how much of that was luck."""

    won: Floats
    luck: Floats
    """What the throws gave beyond the average face. Its expectation is zero for any network."""

    def __str__(self) -> str:
        return f"{_mean(self.won)} won, {_mean(self.won - self.luck)} without luck"


def _mean(samples: Floats) -> str:
    z = NormalDist().inv_cdf((1 + tournament.CONFIDENCE) / 2)
    return f"{100 * samples.mean():.1f}% ± {100 * z * samples.std() / len(samples) ** 0.5:.1f}"


class Arena:
    """A match between the network and yardstick players, who all take turns to begin.

    The network plays the first seat, and its partner's.
    """

    def __init__(
        self, network: Network, rules: HouseRules, players: int, opponents: Level, depth: int
    ) -> None:
        self._network = network
        self._tables = tabulate([rules])
        self._opponents = opponents
        self._depth = depth
        self._own = [0, 2] if rules.teams else [0]
        self._openings = openings(rules, players)

    def play(self, games: int, seed: int) -> Results:
        rng = np.random.default_rng(seed)
        won, luck = np.zeros((2, games), np.float32)
        for playing in np.array_split(np.arange(games), -(-games // _GAMES_AT_ONCE)):
            positions = self._openings[playing % len(self._openings)]
            while len(playing):
                positions, gift = self._throw(positions, rng)
                luck[playing] += gift
                over = positions[:, TURN] == OVER
                won[playing[over]] = self._chances(positions[over], 0)
                positions, playing = positions[~over], playing[~over]
        return Results(won, luck)

    def _throw(self, positions: Ints, rng: np.random.Generator) -> tuple[Ints, Floats]:
        tree = expand(self._tables, positions)
        chances = self._chances(tree.children, 0)
        own_turn = np.isin(positions[:, TURN], self._own)
        options = tree.options.reshape(-1, COUNTERS)
        replies = np.where(
            own_turn.repeat(FACES),
            search.highest(options, chances[options]),
            yardstick_moves(self._opponents, tree, options, rng),
        ).reshape(-1, FACES)
        games, faces = np.arange(len(positions)), search.throw(tree, rng)
        played = replies[games, faces]
        luck = chances[played] - (tree.weights * chances[replies]).sum(axis=1)
        if self._depth:
            options = tree.options[games, faces]
            thinking = own_turn & (options[:, 1] >= 0)
            options = options[thinking]
            legal = options[options >= 0]
            chances[legal] = self._chances(tree.children[legal], self._depth)
            played[thinking] = search.highest(options, chances[options])
        return tree.children[played], luck

    def _chances(self, positions: Ints, depth: int) -> Floats:
        shares = search.shares(self._network, self._tables, positions, depth)
        chances: Floats = shares[:, self._own].sum(axis=1)
        return chances


def openings(rules: HouseRules, players: int) -> Ints:
    """One with each player to begin."""
    seats = [colour.seat for colour in tournament.seats(players)]
    return np.array([opening(seats, rules, first, 0) for first in seats])


def yardstick_moves(level: Level, tree: Tree, options: Ints, rng: np.random.Generator) -> Ints:
    if level is Level.RANDOM:
        return search.any_of(options, rng)
    return search.highest(options, tree.merits[options].astype(np.float32))
