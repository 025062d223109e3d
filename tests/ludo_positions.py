"""Ludo games to start a test from."""

from ringstar.core.history import History
from ringstar.core.record import Record
from ringstar.core.seats import Colour, Player
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS
from ringstar.games.ludo.start import Start
from ringstar.games.ludo.state import Throw

STANDARD = PRESETS["standard"]


def new_game(colours=tuple(Colour), rules=STANDARD, seed=1, **levels):
    players = tuple(Player(colour, computer=levels.get(colour)) for colour in colours)
    return Record(players, History(Ludo(colours, rules)), seed)


def position(thrown=None, rules=STANDARD, seed=1, **squares):
    """Red is to play, and may have `thrown`. Counters not listed are in their start areas."""
    counters = {
        colour: tuple(sorted((*squares[colour], 0, 0, 0, 0)[: rules.counters]))
        for colour in Colour
        if colour in squares
    }
    history = History(Ludo(tuple(counters), rules, Start(Colour.RED, counters)))
    if thrown:
        history = history.after(Throw(thrown))
    return Record(tuple(map(Player, counters)), history, seed)


def settle(model, step=0.25):
    """Show everything that is due, with no real time passing."""
    while model.playback.busy:
        model.playback.advance(step)


def actions(model):
    return [str(step.action) for step in model.record.history.in_force]
