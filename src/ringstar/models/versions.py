"""Each step takes a store's file from one version to the next. What it cannot read stays."""

from contextlib import suppress

from ringstar.core import fields as read
from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject

RETIRED_KEYS = "renamings", "games"
"""Lists in the settings and the results, where only entries that cannot be read are left."""


def settings_2(fields: JsonObject) -> JsonObject:
    """Two switches became one `seating`, and Ludo's five extras one coach."""
    fields = dict(fields)
    for switch, seating in (("board_only", "sofa"), ("table_mode", "round")):
        with suppress(InputError):
            if read.as_flag(fields.get(switch), switch):
                fields["seating"] = seating
            del fields[switch]
    for extra in ("ludo_hints", "ludo_danger", "ludo_chances", "ludo_dice_counts", "ludo_figures"):
        with suppress(InputError):
            if read.as_flag(fields.get(extra), extra) and extra != "ludo_figures":
                fields["ludo_coach"] = True
            del fields[extra]
    fields.pop("ludo_real_die_game", None)
    return fields


def results_2(fields: JsonObject) -> JsonObject:
    """Its `games` become `results` in `household.upgrade`, once it is known who played them."""
    return fields


def people_2(fields: JsonObject) -> JsonObject:
    people = fields.get("people")
    return fields | {"people": list(map(person_2, people))} if isinstance(people, list) else fields


def person_2(person: object) -> object:
    """Saturn's help had words of its own, since "gauge" was stored for all who had not chosen."""
    match person:
        case {"help": {"saturn": str(word)} as levels} if isinstance(person, dict):
            level = {"none": "gauge", "gauge": "feel"}.get(read.fold(word), word)
            return person | {"help": {**levels, "saturn": level}}
    return person
