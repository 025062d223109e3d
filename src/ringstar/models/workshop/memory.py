"""The rig being worked on, its locks and its last fairness check, between runs.

It may be impossible, and no rig file can hold such a rig. So it is kept as the possible rig that it
began as, and the dials that have been turned since.
"""

from collections.abc import Collection
from dataclasses import asdict, replace

from ringstar.core import fields as read
from ringstar.core.errors import InputError, NewerVersionError
from ringstar.core.fields import JsonObject
from ringstar.games.saturn.computer.search import Analysis
from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.rig import Placement, Rig, Size
from ringstar.games.saturn.rigfile import read_rig, standard_rig, write_rig
from ringstar.games.saturn.tuning.report import (
    PLAYER_COUNTS,
    RigReport,
    TableReport,
    holding_openings,
)
from ringstar.games.saturn.tuning.styles import GameSums, Style
from ringstar.models.settings import WORKSHOP_RIG, Settings
from ringstar.models.workshop.dials import DIALS, SEARCHED, Aspect, Dial, changed_dials

_ANY_DROP_MM = 1e6
_METHOD = 2  # raise it when a check of the same rig would come out differently


def remember(settings: Settings, start: Rig, rig: Rig, locked: Collection[Dial]) -> None:
    turned = {str(dial): dial.read(rig) for dial in changed_dials(start, rig)}
    fields: JsonObject = {"start": write_rig(start), "name": rig.name, "turned": turned}
    fields["locked"] = sorted(map(str, locked))
    # Bias has no dial. An earlier release could take it away, when it made a rig fairer.
    fields["even"] = any(start.rings[size].bias_mm != rig.rings[size].bias_mm for size in Size)
    _store(settings, fields)


def remember_check(settings: Settings, rig: Rig, rules: SaturnRules, report: RigReport) -> None:
    check: JsonObject = {"method": _METHOD, "rig": write_rig(rig), "rules": read.write_rules(rules)}
    for players, table in report.tables.items():
        for style, sums in table.tallies.items():
            lists = {"wins": list(sums.wins), "balls": list(sums.balls)}
            check[f"{players} {style}"] = asdict(sums) | lists
    if best := report.perfect_play:
        check |= {"opening": list(map(int, best.placement)), "margin": best.margin}
        check["exact"] = best.exact
    _store(settings, {"check": check})


def _store(settings: Settings, fields: JsonObject) -> None:
    """Never over what a newer Ringstar has stored, and beside a rig that cannot be read."""

    def changed(stored: JsonObject) -> JsonObject:
        try:
            _read(stored)
        except NewerVersionError:
            return stored
        except InputError:
            return {"unreadable": stored} | fields
        return stored | fields

    settings.update(WORKSHOP_RIG, changed)


def holds_newer_rig(settings: Settings) -> bool:
    try:
        _read(settings.get(WORKSHOP_RIG))
    except InputError as error:
        return isinstance(error, NewerVersionError)
    return False


def recall(settings: Settings) -> tuple[Rig, Rig]:
    """The start and the rig. Both are Standard if nothing readable is stored."""
    found = None if holds_newer_rig(settings) else settings.parsed(WORKSHOP_RIG, _read)
    return found or (standard_rig(), standard_rig())


def _read(stored: JsonObject) -> tuple[Rig, Rig] | None:
    if stored.keys() <= {"check", "unreadable"}:
        return None
    start = read_rig(read.as_object(stored.get("start"), "start"))
    rig = replace(start, name=read.as_text(stored.get("name"), "name"))
    if read.as_flag(read.optional(stored, "even", False), "even"):
        for size in Size:
            rig = rig.with_ring(size, bias_mm=(0.0, 0.0))
    turned = read.as_object(stored.get("turned"), "turned")
    for dial in DIALS:
        if str(dial) in turned:
            rig = _restored(rig, dial, read.as_number(turned[str(dial)], str(dial)))
    return start, rig


def recall_locks(settings: Settings) -> frozenset[Dial]:
    names = settings.get(WORKSHOP_RIG).get("locked")
    locked = [read.fold(str(name)) for name in names] if isinstance(names, list) else []
    return frozenset(dial for dial in DIALS if str(dial) in locked and dial.measure in SEARCHED)


def recall_check(settings: Settings) -> tuple[Rig, SaturnRules, RigReport] | None:
    """None if there is none by today's method that can be read, which costs only another check."""
    try:
        check = read.as_object(settings.get(WORKSHOP_RIG).get("check"), "check")
        read.as_whole(check.get("method"), "method", range(_METHOD, _METHOD + 1))
        rig = read_rig(read.as_object(check.get("rig"), "rig"))
        tables = {
            count: TableReport({style: _sums(check, count, style) for style in Style})
            for count in PLAYER_COUNTS
        }
        openings = len(Size) * len(list(rig.holes()))
        report = RigReport(tables, openings, holding_openings(rig), _perfect_play(check))
        return rig, read.read_rules(check, SaturnRules), report
    except (InputError, ValueError):
        return None


def _sums(check: JsonObject, players: int, style: Style) -> GameSums:
    sums = read.as_object(check.get(f"{players} {style}"), style)
    games = read.as_whole(sums.get("games"), "games", range(1, 10**9))
    shared, tries = (read.as_whole(sums.get(key), key) for key in ("shared", "tries"))
    wins = tuple(read.as_number(each, "wins") for each in read.as_list(sums.get("wins"), "wins"))
    small, medium, large = _wholes(sums, "balls")
    if len(wins) != players:
        raise ValueError(wins)
    return GameSums(games, wins, shared, tries, (small, medium, large))


def _perfect_play(check: JsonObject) -> Analysis | None:
    if "opening" not in check:
        return None
    ball, ring, hole = _wholes(check, "opening")
    margin = read.as_whole(check.get("margin"), "margin")
    exact = read.as_flag(check.get("exact"), "exact")
    return Analysis(Placement(Size(ball), Size(ring), hole), margin, exact)


def _wholes(fields: JsonObject, key: str) -> list[int]:
    return [read.as_whole(each, key) for each in read.as_list(fields.get(key), key)]


def _restored(rig: Rig, dial: Dial, value: float) -> Rig:
    if dial.measure is Aspect.TRIM:  # which the drop may no longer allow
        return rig.with_ring(dial.size, trim_mm=max(-_ANY_DROP_MM, min(_ANY_DROP_MM, value)))
    return dial.turned(rig, value)
