"""The rig being worked on, between runs.

It may be impossible, and no rig file can hold such a rig. So it is kept as the possible rig that it
began as, and the dials that have been turned since.
"""

from dataclasses import replace

from ringstar.core import fields as read
from ringstar.core.errors import InputError, NewerVersionError
from ringstar.core.fields import JsonObject
from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.rigfile import read_rig, standard_rig, write_rig
from ringstar.models.settings import WORKSHOP_RIG, Settings
from ringstar.models.workshop.dials import DIALS, Aspect, Dial, changed_dials

_ANY_DROP_MM = 1e6


def remember(settings: Settings, start: Rig, rig: Rig) -> None:
    """Never over what a newer Ringstar has stored."""
    turned = {str(dial): dial.read(rig) for dial in changed_dials(start, rig)}
    fields: JsonObject = {"start": write_rig(start), "name": rig.name, "turned": turned}
    if any(start.rings[size].bias_mm != rig.rings[size].bias_mm for size in Size):
        fields["even"] = True  # bias has no dial, and only a search changes it: to none
    settings.update(WORKSHOP_RIG, lambda stored: stored if _is_newer(stored) else fields)


def holds_newer_rig(settings: Settings) -> bool:
    return _is_newer(settings.get(WORKSHOP_RIG))


def _is_newer(stored: JsonObject) -> bool:
    try:
        read_rig(read.as_object(stored.get("start"), "start"))
    except InputError as error:
        return isinstance(error, NewerVersionError)
    return False


def recall(settings: Settings) -> tuple[Rig, Rig]:
    """The start and the rig. Both are Standard if nothing readable is stored."""
    stored = settings.get(WORKSHOP_RIG)
    try:
        start = read_rig(read.as_object(stored.get("start"), "start"))
        rig = replace(start, name=read.as_text(stored.get("name"), "name"))
        if stored.get("even") is True:
            for size in Size:
                rig = rig.with_ring(size, bias_mm=(0.0, 0.0))
        turned = read.as_object(stored.get("turned"), "turned")
        for dial in DIALS:
            if str(dial) in turned:
                rig = _restored(rig, dial, read.as_number(turned[str(dial)], str(dial)))
    except InputError:
        return standard_rig(), standard_rig()
    return start, rig


def _restored(rig: Rig, dial: Dial, value: float) -> Rig:
    if dial.measure is Aspect.TRIM:  # which the drop may no longer allow
        return rig.with_ring(dial.size, trim_mm=max(-_ANY_DROP_MM, min(_ANY_DROP_MM, value)))
    return dial.turned(rig, value)
