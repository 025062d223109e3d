"""The one place that finds ui/ and resources/."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries both folders in _data; a checkout has them at its top.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parents[1]


def form(name: str) -> Path:
    return _ROOT / "ui" / f"{name}.ui"


def resource(*parts: str) -> Path:
    return _ROOT.joinpath("resources", *parts)
