"""Positions for the tests of the computer players and of what is built on them."""

import random

from ringstar.core.history import History
from ringstar.core.seats import Colour, Level, in_seat_order
from ringstar.games.ludo import computer
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS, Blocks, Face, HouseRules
from ringstar.games.ludo.start import read_start
from ringstar.games.ludo.state import Throw

RED, YELLOW, GREEN, BLUE = FOUR = tuple(Colour)
STANDARD = HouseRules()
RULE_SETS = {
    **PRESETS,
    "places": HouseRules(play_for_places=True),
    "walls": HouseRules(blocks=Blocks.WALL, head_start=True),
    "bonus": HouseRules(bonus_throw=True),
    "team walls": HouseRules(teams=True, blocks=Blocks.WALL, bonus_throw=True),
}


def position(rules=STANDARD, face=None, turn="red", **counters):
    """The game that starts so, and its state after `face` if one is given."""
    colours = in_seat_order(map(Colour, counters))
    game = Ludo(colours, rules, read_start({"turn": turn, "counters": counters}, colours, rules))
    state = game.opening()
    return game, game.apply(state, Throw(Face(face))).state if face else state


def played(game, seed, levels=None):
    """A whole game's steps. Colours without a level play at random."""
    rng = random.Random(seed)
    history = History(game)
    while (state := history.state).turn:
        level = (levels or {}).get(state.turn, Level.RANDOM)
        action = game.chance(state, seed) or computer.choose(game, state, level, rng)
        history = history.after(action)
    return history.steps
