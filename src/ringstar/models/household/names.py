"""Names as people type them."""

import json
import re
import unicodedata
from collections.abc import Iterable
from functools import partial

from ringstar.core.seats import Player


def name_key(name: str) -> str:
    """The same for names that differ only in letter case, spaces or how an accent is encoded."""
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())


def is_named_person(player: Player) -> bool:
    return player.is_person and bool(player.name.strip())


def mentions(names: Iterable[str]) -> re.Pattern[str]:
    """Finds any of the names as a word, even a possessive, also as JSON or a log spells it."""
    forms = {unicodedata.normalize(form, name) for name in names for form in ("NFC", "NFD")}
    spellings = json.dumps, partial(json.dumps, ensure_ascii=False), ascii, repr
    forms |= {spell(form)[1:-1] for form in forms for spell in spellings}
    words = (r"\s+".join(map(re.escape, form.split())) for form in sorted(forms, key=len)[::-1])
    either = "|".join(filter(None, words)) or "(?!)"
    return re.compile(rf"(?<![^\W_])({either})(?:['\u2019]?s)?(?![^\W_])", re.IGNORECASE)
