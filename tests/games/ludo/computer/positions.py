"""Positions for the tests of the computer players and of what is built on them."""

import random

from ringstar.core.history import History
from ringstar.core.seats import Colour, Level, in_seat_order
from ringstar.games.ludo import computer
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS, Blocks, Face, HouseRules, ThirdInARow
from ringstar.games.ludo.start import read_start
from ringstar.games.ludo.state import Throw

RED, YELLOW, GREEN, BLUE = FOUR = tuple(Colour)
STANDARD = HouseRules()
FORFEITS = HouseRules(third_in_a_row=ThirdInARow.FORFEITS)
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


def after(game, state, *actions):
    for action in actions:
        state = game.apply(state, game.read_action(action.split())).state
    return state


def two_globes(rules=FORFEITS, *, tries, **others):
    """Red has just used two globes, and is on 22, or was sent back by Blue and has three tries."""
    blue = [22 + 13] if tries else [57]
    game, state = position(rules, red=[9, 57, 57, 57], blue=[*blue, 55, 57, 57], **others)
    return game, after(game, state, "throw globe", "move 9", "throw globe", "move 14")


def played(game, seed, levels=None):
    """A whole game's steps. Colours without a level play at random."""
    rng = random.Random(seed)
    history = History(game)
    while (state := history.state).turn:
        level = (levels or {}).get(state.turn, Level.RANDOM)
        action = game.chance(state, seed) or computer.choose(game, state, level, rng)
        history = history.after(action)
    return history.steps
