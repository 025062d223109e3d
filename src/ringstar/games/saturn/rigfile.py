"""The rig file, and what makes a rig impossible."""

import math
from dataclasses import asdict
from functools import cache
from itertools import pairwise
from pathlib import Path

from ringstar import assets
from ringstar.core import fields as read
from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.jsonfile import read_file
from ringstar.games.saturn.rig import Ball, Rig, Ring, Size
from ringstar.games.saturn.stability import rest_pose

FORMAT = "ringstar-rig"
VERSION = 1
SUFFIX = ".ringstar-rig"
MAX_HOLES = 64

# Wide enough for any rig, and narrow enough that the stability model cannot overflow.
_SMALLEST, _LARGEST = 1e-6, 1e6
_RING_MEASURES = ("inner_radius_mm", "outer_radius_mm", "thickness_mm", "mass_g", "drop_mm")


@cache
def standard_rig() -> Rig:
    return open_rig(assets.resource("rigs", f"standard{SUFFIX}"))


def open_rig(path: Path) -> Rig:
    return read_file(path, read_rig)


def read_rig(fields: JsonObject, *, levelling: bool = False) -> Rig:
    read.check_format(fields, FORMAT, VERSION)
    rig = Rig(
        read.as_text(read.optional(fields, "name", ""), "name"),
        _number(fields, "pivot_height_mm"),
        _number(fields, "hole_diameter_mm"),
        tuple(
            Ball(_number(ball, "mass_g", within), _number(ball, "diameter_mm", within))
            for within, ball in _three(fields, "balls")
        ),
        tuple(_read_ring(ring, within) for within, ring in _three(fields, "rings")),
    )
    check_rig(rig, levelling=levelling)
    return rig


def write_rig(rig: Rig) -> JsonObject:
    # Lists where the rig has tuples, so that this can be read back without going through a file.
    balls = [asdict(ball) for ball in rig.balls]
    rings = [asdict(ring) | {"bias_mm": list(ring.bias_mm)} for ring in rig.rings]
    return {"format": FORMAT, "version": VERSION, **asdict(rig), "balls": balls, "rings": rings}


def check_rig(rig: Rig, *, levelling: bool = False) -> None:
    """Raise InputError if the rig is impossible. While `levelling`, rings may lie on the table."""
    _check_positive(rig, ("pivot_height_mm", "hole_diameter_mm"))
    for size in Size:
        _check_positive(rig.balls[size], ("mass_g", "diameter_mm"), f"balls[{size:d}].")
        _check_positive(rig.rings[size], _RING_MEASURES, f"rings[{size:d}].")
        if rig.balls[size].diameter_mm <= rig.hole_diameter_mm:
            raise InputError("the {size} ball must be wider than the holes", size=size.word)
        _check_ring(rig.rings[size], size, rig.hole_diameter_mm)
    for inner, outer in pairwise(Size):
        if rig.rings[inner].outer_radius_mm > rig.rings[outer].inner_radius_mm:
            raise InputError(
                "the {size} ring overlaps the {other} ring", size=inner.word, other=outer.word
            )
    if not levelling and not (empty := rest_pose(rig)).hangs_free:
        raise InputError(
            "the {size} ring lies on the table with no ball on it", size=empty.lowest_ring.word
        )


def _check_positive(part: object, keys: tuple[str, ...], within: str = "") -> None:
    for key in keys:
        value = getattr(part, key)
        if not _SMALLEST <= value <= _LARGEST:
            raise InputError(
                "{name} must be positive, from 0.000001 to 1000000, not {value}",
                name=within + key,
                value=f"{value:g}",
            )


def _check_ring(ring: Ring, size: Size, hole_diameter_mm: float) -> None:
    if ring.outer_radius_mm - ring.inner_radius_mm < hole_diameter_mm:
        raise InputError("the {size} ring is narrower than its holes", size=size.word)
    spacing = 2 * ring.middle_radius_mm * math.sin(math.pi / ring.holes)
    if ring.holes > 1 and spacing < hole_diameter_mm:
        raise InputError("the holes of the {size} ring overlap", size=size.word)
    if max(map(abs, (*ring.bias_mm, ring.trim_mm))) > ring.drop_mm:
        raise InputError("the {size} ring's bias and trim must be within its drop", size=size.word)


def _three(fields: JsonObject, key: str) -> list[tuple[str, JsonObject]]:
    entries = _entries(read.required(fields, key), key, len(Size))
    return [
        (f"{key}[{n}].", read.as_object(entry, f"{key}[{n}]")) for n, entry in enumerate(entries)
    ]


def _entries(value: object, name: str, expected: int) -> list[object]:
    entries = read.as_list(value, name)
    if len(entries) != expected:
        raise InputError(
            "{name} must have {expected} entries, not {count}",
            name=name,
            expected=expected,
            count=len(entries),
        )
    return entries


def _number(fields: JsonObject, key: str, within: str = "") -> float:
    return read.as_number(read.required(fields, key, within + key), within + key)


def _read_ring(fields: JsonObject, within: str) -> Ring:
    bias, holes = within + "bias_mm", within + "holes"
    x, y = _entries(read.optional(fields, "bias_mm", [0, 0]), bias, 2)
    return Ring(
        **{key: _number(fields, key, within) for key in (*_RING_MEASURES, "hinge_deg")},
        holes=read.as_whole(read.required(fields, "holes", holes), holes, range(1, MAX_HOLES + 1)),
        bias_mm=(read.as_number(x, bias), read.as_number(y, bias)),
        trim_mm=read.as_number(read.optional(fields, "trim_mm", 0), within + "trim_mm"),
    )
