"""Where Undo and Redo stop.

A throw comes out the same after an undo, so what people want back is a choice. Undo goes to the
last one if it was made within the last round, and otherwise goes back one person's throw. Joining,
leaving and the last round count as choices.
"""

from ringstar.core.seats import Colour
from ringstar.games.ludo.game import LudoRecord
from ringstar.games.ludo.state import Change


def undo_position(record: LudoRecord, start: int, *, real_die: bool) -> int:
    """A throw of a `real_die` may have been mistyped, and is never passed over."""
    turns: list[Colour | None] = []  # those with a throw in them, latest first
    last_throw = any_throw = None
    for position in reversed(range(start)):
        state = record.history.state_at(position)
        by_person = state.turn is not None and record.player(state.turn).computer is None
        if (by_person and len(state.routes) > 1) or _is_change(record, position):
            return position
        if state.routes:
            continue
        any_throw = position if any_throw is None else any_throw
        if by_person and last_throw is None:
            last_throw = position
        if state.turn not in turns[-1:]:
            turns.append(state.turn)
        if by_person and (real_die or turns.count(state.turn) > 1):
            break
    return (any_throw or 0) if last_throw is None else last_throw


def redo_position(record: LudoRecord, *, real_die: bool) -> int:
    """As far on as one Undo would come back from."""
    here, end = record.history.position, len(record.history.steps)
    reached = None
    for position in range(here + 1, end + 1):
        if position < end and not _is_stop(record, position):
            continue
        if reached and undo_position(record, position, real_die=real_die) != here:
            break
        reached = position
    return reached or end


def _is_stop(record: LudoRecord, position: int) -> bool:
    state = record.history.state_at(position)
    if _is_change(record, position):
        return True
    if all(player.computer for player in record.players):
        return not state.routes
    by_person = state.turn is not None and record.player(state.turn).computer is None
    return by_person and len(state.routes) != 1


def _is_change(record: LudoRecord, position: int) -> bool:
    return isinstance(record.history.steps[position].action, Change)
