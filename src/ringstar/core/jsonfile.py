"""JSON on disk: read within limits however it was re-saved, and written atomically."""

import json
import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ringstar.core.errors import InputError, RefusedWriteError
from ringstar.core.fields import JsonObject, as_object, fold, quote
from ringstar.core.json_mistakes import encoding_mistake, syntax_mistake

MAX_BYTES = 5_000_000
MAX_NESTING = 32

_RETRY_PAUSES_S = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_Content = TypeVar("_Content")


def decode(data: bytes, *, any_size: bool = False) -> JsonObject:
    """Keys come out in small letters, so none may be text that a player chose."""
    if not any_size and len(data) > MAX_BYTES:
        raise InputError("it is larger than {limit} MB", limit=MAX_BYTES // 1_000_000)
    too_deep = InputError("it is nested more than {limit} levels deep", limit=MAX_NESTING)
    try:
        text = data.decode(json.detect_encoding(data))  # byte-order marks and UTF-16 too
        if _is_too_deep(text):
            raise too_deep
        parsed = json.loads(text, object_pairs_hook=_with_plain_keys)
    except UnicodeDecodeError as error:
        raise encoding_mistake(error) from None
    except json.JSONDecodeError as error:
        raise syntax_mistake(error) from None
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
    data = read_bytes(path)
    try:
        return read(decode(data))
    except InputError as error:
        raise InputError("{file}: {cause}", file=path, cause=error) from error


def read_bytes(path: Path) -> bytes:
    """No more than `decode` needs to refuse them. Raises InputError."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError("{file}: {cause}", file=path, cause=error.strerror) from error


def fingerprint(path: Path) -> str | None:
    """Differs once the file's content does. None if there is nothing there to read."""
    import hashlib  # loads OpenSSL, which the start page can do without

    try:
        with path.open("rb") as file:
            return hashlib.sha256(file.read(MAX_BYTES + 1)).hexdigest()
    except OSError:
        return None


def changed_since(path: Path, known: str | None) -> bool:
    """Whether writing would destroy something other than the content with that `fingerprint`."""
    return os.path.lexists(path) and (known is None or fingerprint(path) != known)


def write_file(path: Path, fields: JsonObject) -> None:
    """Replace the file whole or not at all. Raises OSError."""
    data = encode(fields)
    if len(data) > MAX_BYTES:
        raise RefusedWriteError("it is larger than {limit} MB", limit=MAX_BYTES // 1_000_000)
    write_bytes(path, data)


def write_bytes(path: Path, data: bytes) -> None:
    """As `write_file`, for any content."""
    path = Path(os.path.realpath(path))  # write through a link rather than over it
    if is_read_only(path):  # replacing it would need only the folder's permission
        raise RefusedWriteError("the file is marked read-only")
    draft = path.with_name(f".{os.urandom(6).hex()}.draft")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
        move(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def is_read_only(path: Path) -> bool:
    with suppress(OSError):
        # The mark counts even for an administrator, whom the system would let through.
        return not path.stat().st_mode & 0o222 or not os.access(path, os.W_OK)
    return False


def move(path: Path, target: Path) -> Path:
    """`Path.replace`, but patient: Windows refuses while a virus scanner has either file open."""
    for pause_s in _RETRY_PAUSES_S:
        with suppress(PermissionError):
            return path.replace(target)
        time.sleep(pause_s)
    return path.replace(target)


def _with_plain_keys(pairs: list[tuple[str, Any]]) -> JsonObject:
    fields: JsonObject = {}
    spellings: dict[str, str] = {}
    for written, value in pairs:
        key = fold(written)
        if spellings.setdefault(key, written) != written:
            raise InputError(
                "{name} and {other} are the same key; keep one",
                name=quote(spellings[key]),
                other=quote(written),
            )
        if fields.setdefault(key, value) is not value and fields[key] != value:
            raise InputError("{name} is given twice", name=quote(written))
    return fields


def _is_too_deep(text: str) -> bool:
    """Judged on the text, since parsing millions of brackets would take over a second."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2]).encode()
    brackets = outside_strings.translate(bytes.maketrans(b"{}", b"[]"), _NOT_BRACKETS)
    for _ in range(MAX_NESTING):
        brackets = brackets.replace(b"[]", b"")  # the innermost level
    return b"[]" in brackets
