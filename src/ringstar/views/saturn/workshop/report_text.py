"""The fairness report in words."""

from ringstar.core.seats import Level
from ringstar.games.saturn.computer.search import Analysis
from ringstar.games.saturn.tuning.report import TableReport, Verdict
from ringstar.games.saturn.tuning.styles import Style
from ringstar.models.workshop.report import Change, Proposal, Report, ReportTask
from ringstar.views.common import wording
from ringstar.views.common.wording import translate
from ringstar.views.saturn.workshop import measure_text


def percent(share: float) -> str:
    return translate("WorkshopReport", "{share}%").format(share=wording.number(100 * share))


def seat_name(seat: int) -> str:
    """By its place in the order of play."""
    return (
        translate("WorkshopReport", "1st"),
        translate("WorkshopReport", "2nd"),
        translate("WorkshopReport", "3rd"),
        translate("WorkshopReport", "4th"),
    )[seat]


def table_name(players: int) -> str:
    return translate("WorkshopReport", "{count} players").format(count=players)


def shares(table: TableReport) -> str:
    text = translate("WorkshopReport", "The {seat} player wins {share}.")
    each = enumerate(table.sums.seat_shares)
    return " ".join(text.format(seat=seat_name(n), share=percent(share)) for n, share in each)


def by_style(table: TableReport) -> str:
    names = {
        Style.EASY: wording.level_name(Level.EASY),
        Style.MEDIUM: wording.level_name(Level.MEDIUM),
        Style.GREEDY: translate("WorkshopReport", "Computer: greedy"),
    }
    return "\n".join(
        f"{names[style]}\t{' · '.join(map(percent, won))}" for style, won in table.by_style.items()
    )


def verdict(report: Report) -> str:
    """The report's first line."""
    if report.proposal:
        return _outcome(report.proposal)
    if not report.figures or report.stale:
        return translate("WorkshopReport", "Is it a good game?")
    tables, counts = report.figures.tables.values(), wording.listed(map(str, report.fair_for))
    if all(table.verdict is Verdict.NO_GAME for table in tables):
        return translate("WorkshopReport", "There is no game in this rig.")
    if not report.fair_for:
        return translate("WorkshopReport", "Not fair: the seat decides.")
    if len(report.fair_for) == len(tables):
        return translate("WorkshopReport", "Fair for {counts} players.").format(counts=counts)
    return translate("WorkshopReport", "Fair for {counts} players only.").format(counts=counts)


def status(report: Report) -> str:
    """What is going on, or else why the verdict is as it is."""
    if not report.possible:
        return translate("WorkshopReport", "An impossible rig cannot be checked.")
    if report.running is ReportTask.CHECK:
        return translate("WorkshopReport", "Playing test games…")
    if report.running is ReportTask.SEARCH:
        return translate("WorkshopReport", "Looking for a fairer rig for {count} players…").format(
            count=report.players
        )
    if report.failed is ReportTask.CHECK:
        return translate("WorkshopReport", "The check stopped before it was done.")
    if report.failed is ReportTask.SEARCH:
        return translate(
            "WorkshopReport", "The search stopped before it was done. Your rig is as it was."
        )
    if report.proposal:
        return _way_on(report.proposal, has_locks=report.has_locks)
    if report.stale:
        return translate("WorkshopReport", "Out of date: the rig or the options have changed.")
    if report.figures:
        return _reason(report.figures.tables[report.players])
    return translate(
        "WorkshopReport", "Press Check, and computer players find out how often each seat wins."
    )


def note(report: Report) -> str:
    """The small print."""
    if report.proposal or not report.figures or not report.current:
        return ""
    table = report.figures.tables[report.players]
    method = translate("WorkshopReport", "From {games} games.").format(
        games=table.games * len(table.by_style)
    )
    best = report.figures.perfect_play
    return f"{_perfect_play(best)} {method}" if best and report.players == 2 else method


def changes(report: Report) -> str:
    """What is proposed, a line for each measure."""
    return "\n".join(map(_change, report.proposal.changes if report.proposal else ()))


def _outcome(proposal: Proposal) -> str:
    if not proposal.changes and proposal.before.fair:
        text = translate("WorkshopReport", "It is fair for {count} players already.")
    elif not proposal.changes:
        text = translate("WorkshopReport", "No small change helps.")
    elif proposal.after.fair and not proposal.before.fair:
        text = translate("WorkshopReport", "This would be fair for {count} players.")
    else:
        text = translate("WorkshopReport", "This would be fairer for {count} players.")
    return text.format(count=proposal.after.players)


def _way_on(proposal: Proposal, *, has_locks: bool) -> str:
    if proposal.after.fair:
        return ""
    if proposal.changes:
        return translate("WorkshopReport", "Not yet fair: another change may get it there.")
    if has_locks:
        return translate(
            "WorkshopReport", "Unlock a measure, or change one yourself and try again."
        )
    return translate("WorkshopReport", "Change a measure yourself, and try again.")


def _reason(table: TableReport) -> str:
    text = {
        Verdict.FAIR: translate(
            "WorkshopReport", "With {count} players, every seat has a real chance."
        ),
        Verdict.UNEVEN: translate(
            "WorkshopReport", "With {count} players, a seat seldom wins in some styles of play."
        ),
        Verdict.LOPSIDED: translate(
            "WorkshopReport",
            "With {count} players, the {favoured} wins {most} and the {weakest} only {least}.",
        ),
        Verdict.NO_GAME: translate(
            "WorkshopReport", "With {count} players, no ball holds or nearly every game is a tie."
        ),
    }[table.verdict]
    least = min(table.sums.seat_shares)
    return text.format(
        count=table.players,
        favoured=seat_name(table.favoured),
        weakest=seat_name(table.sums.seat_shares.index(least)),
        most=percent(table.sums.seat_shares[table.favoured]),
        least=percent(least),
    )


def _change(change: Change) -> str:
    before, after = (measure_text.amount(change.dial.measure, value) for value in change[1:])
    figures = f"{before} → {after}".replace(" ", "\N{NO-BREAK SPACE}")
    return f"{measure_text.full_name(change.dial)} {figures}"


def _perfect_play(best: Analysis) -> str:
    if best.exact:
        texts = (
            translate("WorkshopReport", "Perfect play ends in a tie."),
            translate("WorkshopReport", "With perfect play the first player wins by {margin}."),
            translate("WorkshopReport", "With perfect play the second player wins by {margin}."),
        )
    else:
        texts = (
            translate("WorkshopReport", "Estimate: perfect play ends in a tie."),
            translate(
                "WorkshopReport", "Estimate: with perfect play the first player wins by {margin}."
            ),
            translate(
                "WorkshopReport", "Estimate: with perfect play the second player wins by {margin}."
            ),
        )
    return texts[(best.margin > 0) - (best.margin < 0)].format(margin=abs(best.margin))
