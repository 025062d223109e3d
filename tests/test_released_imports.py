"""What a released main let programs import keeps working.

Each line of the list is `module:name`, with the parameters of a function; `=` marks a default.
"""

import inspect
from pkgutil import resolve_name

import pytest

from tests.support import DATA

RELEASED = (DATA / "released-imports.txt").read_text("utf-8").splitlines()


def breakage(line):
    name, _, listed = line.rstrip(")").partition("(")
    try:
        found = resolve_name(name)
    except (ImportError, AttributeError):
        return "is gone"
    if "(" not in line:
        return None
    before = [each for each in listed.split(", ") if each]
    now = [
        parameter.name + "=" * (parameter.default is not parameter.empty)
        for parameter in inspect.signature(found).parameters.values()
        if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    ]
    kept = all(new in (old, old + "=") for old, new in zip(before, now, strict=False))
    added = now[len(before) :]
    if not kept or len(now) < len(before) or not all(new.endswith("=") for new in added):
        return f"now takes {now}"
    return None


def test_every_released_name_is_there_and_takes_what_it_took():
    assert len(RELEASED) > 400
    assert {line: why for line in RELEASED if (why := breakage(line))} == {}


@pytest.mark.parametrize(
    "line",
    ["ringstar.core.seats:Sofa", "ringstar.core.fields:fold(text)", "ringstar.core.fields:fold()"],
)
def test_a_break_would_be_seen(line):
    assert breakage(line)
