"""Writes licences/Qt-notices.txt from the folders given; docs/packaging.md says which.

It reads the attribution pages of Qt's manual, and Qt's own qt_attribution.json files.
"""

import html
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

_SHIPPED = ("qtcore", "qtdbus", "qtgui", "qtmultimedia", "qtnetwork", "qtsvg")
_NOT_SHIPPED = re.compile(r"android|ffmpeg|extra-cmake-modules|kwin")
_RULE = f"\n\n{'=' * 80}\n"


def from_manual(folder: Path) -> Iterator[str]:
    for module in _SHIPPED:
        for page in sorted(folder.rglob(f"{module}-attribution-*.html")):
            if not _NOT_SHIPPED.search(page.name):
                body = page.read_text(encoding="utf-8").partition("<h1")[2].partition("<!-- @@@")[0]
                body = re.sub(r"<p>The sources can be found.*?</p>", "", f"<h1{body}")
                yield re.sub(r"\n{3,}", "\n\n", html.unescape(re.sub(r"<[^>]*>", "", body)))


def from_attributions(folder: Path) -> Iterator[str]:
    """Each licence's text comes once, after all the works that it covers."""
    works: dict[str, list[str]] = {}
    for file in sorted(folder.rglob("qt_attribution.json")):
        listed = json.loads(file.read_text(encoding="utf-8"), strict=False)
        for work in listed if isinstance(listed, list) else [listed]:
            holders = work["Copyright"]
            holders = holders if isinstance(holders, str) else "\n".join(holders)
            licence = (file.parent / work["LicenseFile"]).read_text(encoding="utf-8")
            works.setdefault(licence, []).append(f"{work['Name']}\n{holders.strip()}")
    for licence, covered in works.items():
        yield "\n\n".join([*covered, licence])


if __name__ == "__main__":
    folders = [Path(name) for name in sys.argv[1:]]
    notices = (text for f in folders for text in (*from_manual(f), *from_attributions(f)))
    whole = _RULE.join(["The notices of others' work inside Qt", *map(str.strip, notices)])
    target = Path(__file__).with_name("licences") / "Qt-notices.txt"
    target.write_text(re.sub(r"[ \t]+\n", "\n", f"{whole}\n"), encoding="utf-8")
