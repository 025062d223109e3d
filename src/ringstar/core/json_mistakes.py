"""Says what is wrong with text that is not JSON, in words for whoever edited it."""

import re
from json import JSONDecodeError

from ringstar.core.errors import InputError

# What a text can end in, if it was cut in the middle of a word, a number or an escape.
_STUB = re.compile(r"|t|tr|tru|f|fa|fal|fals|n|nu|nul|-|\.|[eE][-+]?|\\?u[0-9a-fA-F]{0,4}")
_COMMENTS = ("//", "/*", "#")
_CURLY_OR_SINGLE_QUOTES = tuple("\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb'")


def encoding_mistake(error: UnicodeDecodeError) -> InputError:
    if error.reason in ("unexpected end of data", "truncated data"):
        return InputError("it is cut off in the middle of a letter")
    return InputError(
        "line {line} is not UTF-8 text; save the file again as UTF-8",
        line=error.object.count(b"\n", 0, error.start) + 1,
    )


def syntax_mistake(error: JSONDecodeError) -> InputError:
    text = error.doc.strip()
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].rstrip()
    if not text:
        return InputError("it is empty")
    if not text.startswith(("{", "[", *_COMMENTS)):
        return InputError("it is not JSON, which begins with a curly bracket")
    unclosed = error.msg.startswith("Unterminated") and not rest.endswith("}")
    if error.msg != "Extra data" and (unclosed or _STUB.fullmatch(rest)):
        return InputError(
            "it is cut off at line {line}, or a closing bracket is missing", line=error.lineno
        )
    line, column = error.lineno, error.colno
    lacks_comma = error.msg.startswith("Expecting ','") and rest[0] in '"{['
    if lacks_comma or (before.endswith(",") and rest[0] in "]}"):
        # The mistake is at the end of what came before, which may be a line earlier.
        line, column = before.count("\n") + 1, len(before.rpartition("\n")[2])
    return InputError(
        "line {line}, column {column}: {cause}",
        line=line,
        column=column,
        cause=_cause(error.msg, before, rest),
    )


def _cause(expected: str, before: str, rest: str) -> InputError:
    if expected == "Extra data":
        return InputError("there is more after the closing bracket")
    if expected.startswith(("Unterminated", "Invalid control")):
        return InputError("a closing quotation mark is missing, or a text holds a tab")
    if expected.startswith("Invalid \\"):
        return InputError("a backslash in a text must be written twice")
    if rest.startswith(_CURLY_OR_SINGLE_QUOTES):
        return InputError('quotation marks must be straight and double, as in "red"')
    if rest.startswith(_COMMENTS):
        return InputError("JSON allows no comments")
    if "trailing comma" in expected or (before.endswith(",") and rest[0] in ",]}"):
        return InputError("there is a comma too many")
    if expected.startswith("Expecting property"):
        if re.fullmatch(r"\d,\d", before[-2:] + rest[0]):
            return InputError("write decimals with a point, not a comma")
        return InputError("a key in double quotation marks must come here")
    if expected.startswith("Expecting ':'"):
        return InputError("a colon is missing")
    if expected.startswith("Expecting ','"):
        if rest[0] in "]}:":
            return InputError("the brackets do not match")
        return InputError("a comma or a quotation mark is missing")
    return InputError("a number, true, false or a text in double quotation marks must come here")
