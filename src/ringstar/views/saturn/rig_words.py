"""Rigs in plain words: how one differs from Standard, and whom each choice favours."""

from ringstar.games.saturn.differences import Comparison, Difference, Trait
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.games.saturn.stock import Stock
from ringstar.models.saturn.setup import RigChoice
from ringstar.views.common import wording
from ringstar.views.common.wording import translate
from ringstar.views.saturn import terms


def choice_name(choice: RigChoice) -> str:
    if choice is Stock.ORDINARY:
        return translate("RigWords", "A fresh rig")
    if choice is Stock.GENTLE:
        return translate("RigWords", "A gentle fresh rig, for children")
    if choice in shipped_rigs().values():
        return terms.rig_name(choice)
    text = translate("RigWords", "{name} (your own)")
    return text.format(name=terms.rig_name(choice))


def whom_it_favours(choice: RigChoice, usual_rules: bool) -> str:
    """docs/rigs.md has the figures behind each line."""
    shipped = shipped_rigs()
    if not isinstance(choice, Stock) and choice not in shipped.values():
        return translate("RigWords", "The workshop can tell you whom it favours.")
    if not usual_rules:
        return translate(
            "RigWords", "With these options, any seat may have the edge. A match evens that out."
        )
    return {
        Stock.ORDINARY: translate("RigWords", "Another rig every game, and any seat can win."),
        Stock.GENTLE: translate("RigWords", "Fewer balls tip, and still any seat can win."),
        shipped["standard"]: translate(
            "RigWords", "Whoever begins wins two games in three, or more."
        ),
        shipped["forgiving"]: translate(
            "RigWords", "Hardly anything tips, so whoever begins nearly always wins."
        ),
        shipped["knife-edge"]: translate(
            "RigWords", "Few holes hold. It favours those who play early."
        ),
    }[choice]


def comparison_lines(comparison: Comparison) -> list[str]:
    """A line for the balls, one for the table, one for each ring that differs, and the openings."""
    found = comparison.differences
    lines = [_sentence(each) for each in found if each.ring is None]
    for ring in Size:
        if clauses := [_clause(each) for each in found if each.ring is ring]:
            lines.append(f"{terms.ring_name(ring)}: {', '.join(clauses)}.")
    if not lines:
        lines = [translate("RigWords", "It is much like Standard.")]
    text = translate(
        "RigWords", "Of 10 first tries, {count} would hold. On Standard, {standard} would."
    )
    count, standard = round(10 * comparison.holding), round(10 * comparison.standard_holding)
    return [*lines, text.format(count=count, standard=standard)]


def _sentence(difference: Difference) -> str:
    less, more = {
        Trait.BALL_MASS: (
            translate("RigWords", "Lighter balls: the large one weighs {value} g, not {standard}."),
            translate("RigWords", "Heavier balls: the large one weighs {value} g, not {standard}."),
        ),
        Trait.HEADROOM: (
            translate("RigWords", "Less room to tilt: {value} mm above the table, not {standard}."),
            translate("RigWords", "More room to tilt: {value} mm above the table, not {standard}."),
        ),
    }[difference.trait]
    return _filled(more if difference.more else less, difference)


def _clause(difference: Difference) -> str:
    if difference.trait is Trait.HOLES:
        return translate("RigWords", "%n hole(s)", "", round(difference.value))
    if difference.trait is Trait.HINGE:
        return translate("RigWords", "hinged in another direction")
    if difference.more:
        return translate("RigWords", "steadier")
    return translate("RigWords", "tilts more easily")


def _filled(text: str, difference: Difference) -> str:
    value = wording.number(difference.value, 1 if difference.value < 3 else 0)
    return text.format(value=value, standard=wording.number(difference.standard))
