"""Takes a name out of Ringstar's own files: seats, titles, logs, and what could not be read."""

import json
import re
from collections.abc import Callable, Collection
from functools import partial
from itertools import count
from pathlib import Path, PurePath
from typing import Any, Self

from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject, fold, is_readable
from ringstar.core.jsonfile import write_bytes
from ringstar.models.failures import Trouble, reason
from ringstar.models.household.names import mentions, name_key
from ringstar.models.household.people import PEOPLE, People
from ringstar.models.household.results import Results
from ringstar.models.household.roster import Person, Roster, read_person
from ringstar.models.settings import RECENT_FILES, RULE_SETS, WORKSHOP_RIG, Settings
from ringstar.models.shelf import FILE_KEY, Shelf
from ringstar.models.store import UNREADABLE
from ringstar.models.versions import RETIRED_KEYS

_BLANK = "..."
_ACTIONS = re.compile(r'"actions": \[[^]]*')  # most of an autosave, and slow to search for names
_LEFTOVERS = ("errors.log", "errors.old", "*.damaged-*", ".*.draft")


class Traces:
    """Of some `names`. The titles of rigs and rule sets are changed only for a `person`."""

    def __init__(
        self, names: Collection[str], roster: Roster, settings: Settings, person: Person | None
    ) -> None:
        self._roster, self._settings, self._person = roster, settings, person
        self._names = set(map(name_key, names))
        self._others = {
            each.key: each.name for each in roster.people if each.key not in self._names
        }
        self._mention = mentions([*names, *self._others.values()])
        self._new_titles: dict[str, str] = {}

    @classmethod
    def of(cls, person: Person, roster: Roster, settings: Settings) -> Self:
        person = roster.with_id(person.id) or person
        names = [person.name, *(name for name in person.formerly if not roster.named(name))]
        return cls(names, roster, settings, person)

    def titles(self) -> list[str]:
        from ringstar.models.saturn.my_rigs import MyRigs  # which loads Saturn's rules

        kept = (*self._rule_sets(), self._settings.latest(WORKSHOP_RIG).get("name"))
        titles = [title for title in kept if isinstance(title, str) and self._is_in(title)]
        return list(dict.fromkeys((*MyRigs().naming(self._title), *titles)))

    def erase(self, shelf: Shelf, people: People, results: Results) -> None:
        """From all but the seats that bear the person's id, which `erase_seats` finds later."""
        attempt, stores = partial(_attempt, results), (people.store, results.store, self._settings)
        for folder in {*shelf.folders, *(store.path.parent for store in stores if store.path)}:
            for path in {path for each in _LEFTOVERS for path in folder.glob(each)}:
                attempt(self._erase_from_text, path)
        for game in list(shelf.search(self._cannot_wait)):
            attempt(shelf.rewrite, game.path, self._from_autosave)
        if self._person:
            from ringstar.models.saturn.my_rigs import MyRigs

            attempt(MyRigs().scrub, self._title)
        for store in stores:
            store.update_all(self._from_store)
        results.reload()

    def erase_seats(self, shelf: Shelf, results: Results, autosave: str) -> None:
        """Of everyone who has been forgotten."""
        if game := shelf.named(autosave):
            _attempt(results, shelf.rewrite, game.path, self._from_autosave)

    def _cannot_wait(self, autosave: bytes) -> bool:
        text = _ACTIONS.sub("", autosave.decode(errors="replace"))
        if self._person:
            text = re.sub(f'"name": "[^"]*", "person": "{re.escape(self._person.id)}"', "", text)
        return self._is_in(text)

    def _is_in(self, text: str) -> bool:
        return self._blanked(text) != text

    def _blanked(self, text: str) -> str:
        """Forgetting Ida leaves Ida Marie."""
        return self._mention.sub(lambda m: m[0] if name_key(m[1]) in self._others else _BLANK, text)

    def _title(self, old: str) -> str:
        """The same wherever it stands, and not that of another rule set."""
        if not self._person or not self._is_in(old):
            return old
        if old not in self._new_titles:
            taken, new = {*self._new_titles.values(), *self._rule_sets()}, self._blanked(old)
            titles = (f"{new} {number}" if number > 1 else new for number in count(1))
            self._new_titles[old] = next(title for title in titles if title not in taken)
        return self._new_titles[old]

    def _rule_sets(self) -> list[str]:
        return [str(s.get("name")) for s in self._settings.latest(RULE_SETS) if isinstance(s, dict)]

    def _erase_from_text(self, path: Path) -> None:
        data = path.read_bytes()
        encoding = json.detect_encoding(data)
        lenient = "surrogateescape" if encoding.startswith("utf-8") else "replace"
        if self._is_in(text := data.decode(encoding, lenient)):
            write_bytes(path, self._blanked(text).encode(encoding, lenient))

    def _from_autosave(self, fields: JsonObject) -> JsonObject:
        """It no longer knows the file that it was saved to, if that bears the name."""
        saved_as = self._is_in(PurePath(str(fields.get(FILE_KEY, ""))).stem)
        kept = (key for key in fields if not (saved_as and key.startswith(FILE_KEY)))
        return {key: self._from_names(fields[key]) for key in kept}

    def _from_store(self, key: str, value: Any) -> object:
        if key.endswith(UNREADABLE):
            return self._from_all_text(value)
        if key == RECENT_FILES.name and isinstance(value, list):
            return [file for file in value if not self._is_in(PurePath(str(file)).stem)]
        if key == PEOPLE.name and isinstance(value, list):  # the person is the roster's to forget
            return [e if is_readable(e, read_person) else self._from_all_text(e) for e in value]
        return self._from_all_text(value) if key in RETIRED_KEYS else self._from_names(value)

    def _from_names(self, value: Any) -> Any:
        """Only seats and titles, since a person may be called Red, or Ludo."""
        if isinstance(value, list):
            return list(map(self._from_names, value))
        if not isinstance(value, dict):
            return value
        fields = {key: self._from_names(each) for key, each in value.items()}
        if not isinstance(name := fields.get("name"), str):
            return fields
        if "colour" not in fields:
            return fields | {"name": self._title(name)}
        nameless = {key: each for key, each in fields.items() if key not in ("name", "picture")}
        if fields.get("computer") and not fields.get("away"):
            return nameless if self._is_in(name) else fields
        sits = self._roster.with_id(fold(str(fields.get("person"))))
        if sits and not sits.name:
            return nameless
        if sits is self._person if sits else name_key(name) in self._names:
            return nameless | ({"person": self._person.id} if self._person else {})
        return fields

    def _from_all_text(self, value: object) -> object:
        if isinstance(value, dict):
            return {key: self._from_all_text(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(self._from_all_text, value))
        return self._blanked(value) if isinstance(value, str) else value


def _attempt(results: Results, act: Callable[..., object], *arguments: object) -> None:
    """What goes wrong is told, so that the rest can be done."""
    try:
        act(*arguments)
    except FileNotFoundError:
        pass
    except (InputError, OSError) as error:
        results.store.report(Trouble.UNWRITTEN, reason(error))
