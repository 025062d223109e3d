"""The sets of house rules that a new game can be played with: the presets, and a family's own."""

from dataclasses import dataclass, replace
from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from ringstar.core.fields import (
    JsonObject,
    as_object,
    as_text,
    fold,
    is_readable,
    read_rules,
    write_rules,
)
from ringstar.core.seats import Colour
from ringstar.core.text import one_line
from ringstar.games.ludo.house_rules import PRESETS, HouseRules
from ringstar.models.settings import LAST_RULE_SET, RULE_SETS, Settings


class Source(StrEnum):
    """Where a set of rules comes from."""

    PRESET = "preset"
    FAMILY = "family"
    LAST_GAME = "last-game"


@dataclass(frozen=True)
class RuleSet:
    """House rules under a name. A preset's name is its key in `PRESETS`."""

    source: Source
    name: str
    rules: HouseRules

    @property
    def is_named(self) -> bool:
        """By the family, who may then rename or remove it."""
        return self.source is Source.FAMILY and bool(self.name)

    @property
    def key(self) -> JsonObject:
        return {"source": self.source, "name": self.name}


_PRESETS = tuple(
    RuleSet(Source.PRESET, key, rules) for key, rules in PRESETS.items() if not rules.teams
)


class RuleSets(QObject):
    """What the new-game dialog offers, and which is chosen. Stores each change at once."""

    changed = Signal()

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._last_game: tuple[RuleSet, ...] = ()
        self.chosen = _PRESETS[0]
        self.players = len(Colour)
        self._teams = False

    @property
    def offered(self) -> tuple[RuleSet, ...]:
        self._settings.latest(RULE_SETS)
        kept = sorted(self._settings.entries(RULE_SETS, _read), key=lambda each: fold(each.name))
        offered = (*_PRESETS, *kept, *self._last_game)
        # Another copy of the app may have changed or removed the chosen one.
        return offered if self.chosen in offered else (*offered, self.chosen)

    @property
    def in_force(self) -> HouseRules:
        return self.as_played(self.chosen)

    def as_played(self, rule_set: RuleSet) -> HouseRules:
        """Teams are a switch beside the sets, and need four players."""
        return replace(rule_set.rules, teams=self._teams and self.players == len(Colour))

    def kept_as(self, name: str) -> RuleSet | None:
        """The family's set of that name, in any letter case."""
        own = (each for each in self.offered if each.source is Source.FAMILY)
        return next((each for each in own if fold(each.name) == fold(name)), None)

    def replaced_by(self, name: str, rules: HouseRules) -> RuleSet | None:
        """The set that `keep` would write over."""
        kept = self.kept_as(name)
        return kept if kept and kept.rules != rules and not _as_preset(name, rules) else None

    def set_players(self, count: int) -> None:
        self.players = count
        self.changed.emit()

    def set_teams(self, teams: bool) -> None:
        self._teams = teams
        self.changed.emit()

    def choose(self, rule_set: RuleSet) -> None:
        self._teams |= rule_set.rules.teams
        self.chosen = rule_set
        self.changed.emit()

    def use(self) -> HouseRules:
        """The rules for a game that now begins. Notes the set, as two may have the same rules."""
        self._settings.set(LAST_RULE_SET, self.chosen.key)
        return self.in_force

    def restore(self, rules: HouseRules) -> None:
        """Choose the set that the last game was played with, and lose no rules that have none."""
        last = _folded(self._settings.get(LAST_RULE_SET))
        self._teams, rules = rules.teams, replace(rules, teams=False)
        same = [s for s in self.offered if replace(s.rules, teams=False) == rules]
        used = [s for s in same if _folded(s.key) == last]
        if used or same:
            self.choose((*used, *same)[0])
        elif self.kept_as(""):
            self._last_game = (RuleSet(Source.LAST_GAME, "", rules),)
            self.choose(*self._last_game)
        else:
            self.keep("", rules)

    def keep(self, name: str, rules: HouseRules) -> None:
        """Store and choose them. With no name they are "Our own", unless they are a preset."""
        if preset := _as_preset(name, rules):
            self.choose(preset)
            return
        kept = RuleSet(Source.FAMILY, one_line(name), rules)
        self._settings.update(RULE_SETS, lambda entries: [*_without(entries, name), _written(kept)])
        self.choose(kept)

    def rename(self, name: str) -> bool:
        """Give the chosen set another name, unless that is blank or taken."""
        old, new = self.chosen, RuleSet(Source.FAMILY, one_line(name), self.chosen.rules)
        renamed = False

        def change(entries: list[object]) -> list[object]:
            nonlocal renamed
            others = _without(entries, old.name)
            renamed = new.is_named and _without(others, name) == others
            return [*others, _written(new)] if renamed else entries

        if old.is_named:
            self._settings.update(RULE_SETS, change)
        self.choose(new if renamed else old)
        return renamed

    def remove(self) -> None:
        """Forget the chosen set, if the family named it."""
        if (gone := self.chosen).is_named:
            self._settings.update(RULE_SETS, lambda entries: _without(entries, gone.name))
            self.choose(_PRESETS[0])


def _as_preset(name: str, rules: HouseRules) -> RuleSet | None:
    return None if fold(name) else next((s for s in _PRESETS if s.rules == rules), None)


def _folded(key: JsonObject) -> JsonObject:
    return {name: fold(str(value)) for name, value in key.items()}


def _read(fields: JsonObject) -> RuleSet:
    return RuleSet(
        Source.FAMILY, as_text(fields.get("name"), "name"), read_rules(fields, HouseRules)
    )


def _written(rule_set: RuleSet) -> JsonObject:
    return {"name": rule_set.name, "rules": write_rules(rule_set.rules)}


def _without(entries: list[object], name: str) -> list[object]:
    """One that is damaged, or has a rule from a newer Ringstar, stays."""

    def is_named_so(entry: object) -> bool:
        return is_readable(entry, _read) and fold(_read(as_object(entry, "")).name) == fold(name)

    return [entry for entry in entries if not is_named_so(entry)]
