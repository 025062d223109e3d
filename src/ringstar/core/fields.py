"""Typed values out of parsed JSON, forgiving letter case and stray spaces.

Each reader takes the value and the name by which an error should call it.
"""

import dataclasses
import json
import math
import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import TYPE_CHECKING, Any, TypeVar, cast

from ringstar.core.errors import InputError, NewerVersionError

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

JsonObject = dict[str, Any]
_Value = TypeVar("_Value")
_Word = TypeVar("_Word", bound=StrEnum)
_Rules = TypeVar("_Rules", bound="DataclassInstance")

_LONGEST_QUOTE = 40
_DECIMAL = re.compile(r"-?\d+([.,]\d+)?")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2},\d{3}")


def quote(value: object) -> str:
    """A value as an error shows it: on one line, and never at length."""
    shown = _printable(json.dumps(value, ensure_ascii=False))
    return shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "…"


def fold(words: str) -> str:
    return " ".join(words.lower().split())


def required(fields: JsonObject, key: str, name: str = "") -> object:
    if fields.get(key) is None:
        raise InputError("{name} is missing", name=name or key)
    return fields[key]


def optional(fields: JsonObject, key: str, default: object) -> object:
    return default if fields.get(key) is None else fields[key]


def get(fields: JsonObject, key: str, default: _Value) -> _Value:
    """An optional value, of its default's type."""
    return as_type(optional(fields, key, default), key, type(default))


def texts(fields: JsonObject, key: str) -> tuple[str, ...]:
    return tuple(as_text(each, key) for each in as_list(optional(fields, key, []), key))


def as_object(value: object, name: str) -> JsonObject:
    if not isinstance(value, dict):
        raise InputError("{name} must be a JSON object, not {value}", name=name, value=quote(value))
    return value


def as_list(value: object, name: str) -> list[object]:
    if not isinstance(value, list):
        raise InputError("{name} must be a list, not {value}", name=name, value=quote(value))
    return value


def as_text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise InputError("{name} must be text, not {value}", name=name, value=quote(value))
    return _printable(value)


def as_flag(value: object, name: str) -> bool:
    if isinstance(value, str):
        value = {"true": True, "false": False}.get(fold(value), value)
    if not isinstance(value, bool):
        raise InputError("{name} must be true or false, not {value}", name=name, value=quote(value))
    return value


def as_number(value: object, name: str) -> float:
    """Also from text, with either decimal mark."""
    if isinstance(value, str) and _DECIMAL.fullmatch(written := value.strip()):
        if _THOUSANDS.fullmatch(written):
            raise InputError(
                "{name}: {value} could mean thousands or decimals; write decimals with a point",
                name=name,
                value=quote(value),
            )
        value = float(written.replace(",", "."))
    if isinstance(value, int | float) and not isinstance(value, bool):
        try:
            if math.isfinite(value):
                return float(value)
        except OverflowError:
            pass
    raise InputError("{name} must be a finite number, not {value}", name=name, value=quote(value))


def as_whole(value: object, name: str, allowed: range | None = None) -> int:
    digits = value.strip() if isinstance(value, str) else ""
    if digits.removeprefix("-").isdecimal() and len(digits) <= _LONGEST_QUOTE:
        value = int(digits)
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, int) or isinstance(value, bool):
        raise InputError(
            "{name} must be a whole number, not {value}", name=name, value=quote(value)
        )
    if allowed is not None and value not in allowed:
        raise InputError(
            "{name} must be from {low} to {high}, not {value}",
            name=name,
            low=allowed[0],
            high=allowed[-1],
            value=quote(value),
        )
    return value


def as_word(value: object, name: str, kind: type[_Word]) -> _Word:
    try:
        return kind(fold(value) if isinstance(value, str) else str(value))
    except ValueError:
        raise not_one_of(value, name, kind) from None


def as_type(value: object, name: str, kind: type[_Value]) -> _Value:
    """By the reader for that type."""
    if issubclass(kind, StrEnum):
        return cast(_Value, as_word(value, name, kind))
    readers: dict[type, Callable[[object, str], Any]] = {
        bool: as_flag,
        int: as_whole,
        float: as_number,
        str: as_text,
        list: as_list,
        dict: as_object,
    }
    return cast(_Value, readers[kind](value, name))


def is_readable(entry: object, reader: Callable[[JsonObject], object]) -> bool:
    try:
        reader(as_object(entry, ""))
    except InputError:
        return False
    return True


def not_one_of(value: object, name: str, options: Iterable[str]) -> InputError:
    return InputError(
        "{name} must be one of {options}, not {value}",
        name=name,
        options=", ".join(options),
        value=quote(value),
    )


def check_format(fields: JsonObject, expected: str, newest: int) -> int:
    """Gives the version."""
    found = required(fields, "format")
    if not isinstance(found, str) or fold(found) != expected:
        raise InputError(
            'format must be "{expected}", not {value}', expected=expected, value=quote(found)
        )
    version = as_whole(required(fields, "version"), "version")
    if version > newest:
        raise NewerVersionError(
            "version {version} comes from a newer Ringstar; this one reads up to version {newest}",
            version=quote(version),
            newest=newest,
        )
    return as_whole(version, "version", range(1, newest + 1))


def read_rules(fields: JsonObject, kind: type[_Rules]) -> _Rules:
    """The `rules` of a game file. A whole-number rule names its range in its field's metadata."""
    known = {field.name: field for field in dataclasses.fields(kind)}
    chosen: JsonObject = {}
    for key, value in as_object(optional(fields, "rules", {}), "rules").items():
        # Ignoring a misspelt rule would silently change the game.
        if key not in known:
            raise InputError(
                "unknown rule {rule}; the rules are {options}",
                rule=quote(key),
                options=", ".join(known),
            )
        rule, name = known[key], f"rules.{key}"
        if allowed := rule.metadata.get("range"):
            chosen[key] = as_whole(value, name, allowed)
        else:
            chosen[key] = as_type(value, name, type(rule.default))
    return kind(**chosen)


def write_rules(rules: "DataclassInstance") -> JsonObject:
    """The rules that differ from their defaults."""
    return {
        field.name: getattr(rules, field.name)
        for field in dataclasses.fields(rules)
        if getattr(rules, field.name) != field.default
    }


def _printable(words: str) -> str:
    # JSON can spell half a surrogate pair, which could never be written back as UTF-8.
    return words.encode(errors="replace").decode()
