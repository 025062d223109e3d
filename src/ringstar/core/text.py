"""Text that a person typed, made safe to stand inside a sentence of ours."""

import unicodedata

_FIRST_STRONG_ISOLATE, _POP_ISOLATE = "\u2068", "\u2069"
_ISOLATES = dict.fromkeys(range(0x2066, 0x206A))
# The classes in Unicode's bidirectional algorithm that can move the text round them.
_REORDERING = {"R", "AL", "AN", "RLE", "RLO", "LRE", "LRO"}


def one_line(text: str) -> str:
    """With no line break, and nothing that a terminal would obey. Joiners stay."""
    tame = (" " if unicodedata.category(letter) == "Cc" else letter for letter in text)
    return " ".join("".join(tame).split())


def isolated(text: str) -> str:
    """Set apart, if its direction could reorder the sentence round it."""
    text = text.translate(_ISOLATES)  # one of its own could end ours early, or outlast it
    if _REORDERING.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"{_FIRST_STRONG_ISOLATE}{text}{_POP_ISOLATE}"
