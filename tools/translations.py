"""Brings resources/translations up to date with the source, and compiles it.

Run it, translate what it reports in Qt Linguist (pyside6-linguist), and run it again.
"""

import ast
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from ringstar.core import errors
from ringstar.core.seats import Colour
from ringstar.games.ludo.house_rules import RULES
from ringstar.games.saturn.rig import Size

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "resources" / "translations"
LANGUAGES = ("en", "da", "de", "es")
"""English has only the plurals."""


def sources() -> list[Path]:
    return sorted((ROOT / "src").rglob("*.py"))


def error_texts() -> Iterator[str]:
    """The rules know no Qt, so lupdate cannot see their messages or the terms in them."""
    yield from (*Colour, *(size.word for size in Size))
    for path in sources():
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id=name), args=[template, *_]) if name.endswith(
                    "Error"
                ) and hasattr(errors, name):
                    yield ast.literal_eval(template)


def rule_texts() -> Iterator[str]:
    """Nor can it see the words that Ludo's house rules are declared with."""
    for rule in RULES.values():
        for part in (rule, *rule.choices):
            words = (text for name, text in vars(part).items() if name != "value")
            yield from (text for text in words if isinstance(text, str) and text[1:])


def update(folder: Path) -> None:
    """Add new strings to the .ts files in `folder`, and drop those that have gone."""
    with tempfile.TemporaryDirectory() as scratch:
        stub, listing = Path(scratch, "errors.py"), Path(scratch, "files")
        unseen = {"InputError": error_texts(), "RuleWords": rule_texts()}
        calls = (
            f'QT_TRANSLATE_NOOP("{context}", {str(text)!r})\n'
            for context, texts in unseen.items()
            for text in texts
        )
        stub.write_text("".join(calls), "utf-8")
        files = [*sources(), *sorted((ROOT / "ui").glob("*.ui")), stub]
        listing.write_text("\n".join(map(str, files)), "utf-8")
        for language in LANGUAGES:
            options = ["-no-obsolete", "-locations", "none", "-source-language", "en"]
            options += ["-target-language", language, *["-pluralonly"] * (language == "en")]
            _run("lupdate", f"@{listing}", *options, "-ts", folder / f"ringstar_{language}.ts")


def missing(path: Path) -> list[str]:
    return [
        f"{path.name}: {context.findtext('name')}: {message.findtext('source')}"
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
        for translation in message.iter("translation")
        if translation.get("type") == "unfinished"
        or not all(form.text for form in translation.findall("numerusform") or [translation])
    ]


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sys.executable).with_name(f"pyside6-{tool}")
    subprocess.run([program, "-silent", *arguments], check=True)


def main() -> int:
    FOLDER.mkdir(exist_ok=True)
    update(FOLDER)
    paths = sorted(FOLDER.glob("*.ts"))
    _run("lrelease", *paths)
    gaps = [gap for path in paths for gap in missing(path)]
    print("\n".join(gaps) or "Every string is translated.")
    return bool(gaps)


if __name__ == "__main__":
    sys.exit(main())
