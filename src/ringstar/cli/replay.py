"""`ringstar replay`."""

import argparse

from ringstar.cli import games_in
from ringstar.core.fields import JsonObject
from ringstar.core.record import AnyRecord
from ringstar.core.text import isolated, one_line


def configure(parser: argparse.ArgumentParser) -> None:
    games_in.configure(parser)


def run(arguments: argparse.Namespace) -> int:
    return games_in.answer_each(arguments, position, _for_people)


def position(record: AnyRecord) -> JsonObject:
    state = record.history.state
    return {
        "game": record.game.kind,
        "over": state.turn is None,
        "turn": state.turn,
        **record.game.report(state, record.history.in_force),
    }


def _for_people(record: AnyRecord, found: JsonObject) -> str:
    names = {
        player.colour: f"{isolated(one_line(player.name))} ({player.colour})"
        if player.name
        else player.colour
        for player in record.players
    }
    history = record.history
    winners = " and ".join(names[colour] for colour in record.game.winners(history.state))
    standing = f"won by {winners}" if found["over"] else f"{names[found['turn']]} to play"
    actions = f"{history.position} action{'' if history.position == 1 else 's'}"
    lines = [f"{record.game.kind.title()} after {actions}: {standing}"]
    for key, value in found.items():
        if key in ("game", "over", "turn", "winners") or not value:
            continue
        label = key.replace("_", " ")
        if isinstance(value, dict):
            lines.append(f"{label}:")
            lines += [f"  {names[colour]}: {_listed(entry)}" for colour, entry in value.items()]
        else:
            lines.append(f"{label}: {_listed(value)}")
    return "\n".join(lines)


def _listed(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
