"""Rule sets made from the fields of the rules' dataclass, so that no new option goes untried."""

from dataclasses import fields
from enum import Enum
from itertools import product


def values(field):
    if isinstance(field.default, bool):
        return [False, True]
    if isinstance(field.default, Enum):
        return list(type(field.default))
    return list(field.metadata["range"])


def every_mixture(kind):
    return [kind(*chosen) for chosen in product(*map(values, fields(kind)))]


def each_alone(kind):
    """The defaults, and each other value of each option."""
    alone = (kind(**{field.name: value}) for field in fields(kind) for value in values(field))
    return list(dict.fromkeys([kind(), *alone]))


def some_mixtures(kind, count, rng):
    return [kind(*(rng.choice(values(field)) for field in fields(kind))) for _ in range(count)]


def named(rules):
    """A test's id."""
    changed = (field.name for field in fields(rules) if getattr(rules, field.name) != field.default)
    return ",".join(f"{name}={getattr(rules, name)}" for name in changed) or "standard"
