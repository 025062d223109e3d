"""The form of errors.log, which must be writable even when Qt cannot be imported."""

from datetime import datetime
from pathlib import Path

from ringstar import __version__


def add_entry(file: Path, details: str) -> None:
    """Raises OSError."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("a", encoding="utf-8", errors="replace") as opened:
        opened.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Ringstar {__version__}\n{details}\n")
