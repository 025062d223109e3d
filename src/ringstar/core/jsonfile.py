"""JSON on disk: read within limits however it was re-saved, and written atomically."""

import json
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject, as_object, quote

MAX_BYTES = 5_000_000
MAX_NESTING = 32

_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_Content = TypeVar("_Content")


def decode(data: bytes) -> JsonObject:
    if len(data) > MAX_BYTES:
        raise InputError("it is larger than {limit} MB", limit=MAX_BYTES // 1_000_000)
    too_deep = InputError("it is nested more than {limit} levels deep", limit=MAX_NESTING)
    try:
        text = data.decode(json.detect_encoding(data))  # byte-order marks and UTF-16 too
        if _is_too_deep(text):
            raise too_deep
        parsed = json.loads(text, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError:
        raise InputError("it is not UTF-8 or UTF-16 text, or is cut off") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise InputError("it is empty") from None
        raise InputError(
            "it is cut off or is not JSON (line {line}, column {column})",
            line=error.lineno,
            column=error.colno,
        ) from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise InputError("it holds a number with too many digits") from None
    return as_object(parsed, "the top level")


def encode(fields: JsonObject) -> bytes:
    """One line a key: short enough for long games, and still easy to read."""
    lines = (
        f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in fields.items()
    )
    # A file name that is not valid Unicode goes out as a JSON escape.
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace")


def read_file(path: Path, read: Callable[[JsonObject], _Content]) -> _Content:
    """What `read` makes of the file. Every failure is an InputError that names the file."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        return read(decode(data))
    except OSError as error:
        raise InputError("{file}: {cause}", file=path, cause=error.strerror) from error
    except InputError as error:
        raise InputError("{file}: {cause}", file=path, cause=error) from error


def write_file(path: Path, fields: JsonObject) -> None:
    """Replace the file whole or not at all. Raises OSError."""
    path = Path(os.path.realpath(path))  # write through a link rather than over it
    draft = path.with_name(f".{os.urandom(6).hex()}.draft")
    try:
        with draft.open("xb") as file:
            file.write(encode(fields))
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _without_repeats(pairs: list[tuple[str, Any]]) -> JsonObject:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for key, value in pairs:
            if fields[key] != value:
                raise InputError("{name} is given twice", name=quote(key))
    return fields


def _is_too_deep(text: str) -> bool:
    """Judged on the text, since parsing millions of brackets would take over a second."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2]).encode()
    brackets = outside_strings.translate(bytes.maketrans(b"{}", b"[]"), _NOT_BRACKETS)
    for _ in range(MAX_NESTING):
        brackets = brackets.replace(b"[]", b"")  # the innermost level
    return b"[]" in brackets
