"""The workshop's measures, and what is wrong with them, in words."""

from ringstar.core.text import isolated
from ringstar.models import failures
from ringstar.models.workshop.bench import Bench, Fault, Stored
from ringstar.models.workshop.dials import OF_BALL, OF_RIG, Aspect, Dial
from ringstar.models.workshop.report import Report
from ringstar.views.common import wording
from ringstar.views.common.wording import translate
from ringstar.views.saturn.terms import ball_name, ring_name


def label(dial: Dial) -> str:
    """Beside a field, under a heading that says the rest."""
    return ball_name(dial.size) if dial.measure in OF_BALL else _name(dial.measure)


def _name(measure: Aspect) -> str:
    return {
        Aspect.TRIM: translate("WorkshopWords", "Trim"),
        Aspect.DROP: translate("WorkshopWords", "Drop"),
        Aspect.HINGE: translate("WorkshopWords", "Hinge"),
        Aspect.RING_MASS: translate("WorkshopWords", "Mass"),
        Aspect.HOLES: translate("WorkshopWords", "Holes"),
        Aspect.INNER_RADIUS: translate("WorkshopWords", "Inner radius"),
        Aspect.OUTER_RADIUS: translate("WorkshopWords", "Outer radius"),
        Aspect.THICKNESS: translate("WorkshopWords", "Thickness"),
        Aspect.BALL_MASS: translate("WorkshopWords", "Mass"),
        Aspect.BALL_DIAMETER: translate("WorkshopWords", "Diameter"),
        Aspect.HOLE_DIAMETER: translate("WorkshopWords", "Hole size"),
        Aspect.PIVOT: translate("WorkshopWords", "Pivot"),
    }[measure]


def full_name(dial: Dial) -> str:
    """Says which ring or ball as well."""
    if dial.measure in OF_RIG:
        return label(dial)
    part = (ball_name if dial.measure in OF_BALL else ring_name)(dial.size)
    text = translate("WorkshopWords", "{part}: {measure}")
    return text.format(part=part, measure=_name(dial.measure))


def purpose(measure: Aspect) -> str:
    return {
        Aspect.TRIM: translate(
            "WorkshopWords", "Where the brass weight stands. A game is played as the rig hangs."
        ),
        Aspect.INNER_RADIUS: translate(
            "WorkshopWords", "The holes lie midway between the two radii."
        ),
        Aspect.OUTER_RADIUS: translate(
            "WorkshopWords", "A ring that reaches further meets the table sooner."
        ),
        Aspect.THICKNESS: translate("WorkshopWords", "A thicker ring comes nearer to the table."),
        Aspect.BALL_DIAMETER: translate(
            "WorkshopWords", "A larger ball sits higher. It must be wider than the holes."
        ),
        Aspect.HOLE_DIAMETER: translate(
            "WorkshopWords", "The diameter of every hole. Balls sit deeper in wider ones."
        ),
        Aspect.DROP: translate("WorkshopWords", "A ring that hangs lower is harder to tip."),
        Aspect.HINGE: translate("WorkshopWords", "Turns the line that the ring swings about."),
        Aspect.RING_MASS: translate("WorkshopWords", "A heavier ring is harder to tip."),
        Aspect.HOLES: translate("WorkshopWords", "More holes give players more choice."),
        Aspect.BALL_MASS: translate("WorkshopWords", "A heavier ball holds in fewer holes."),
        Aspect.PIVOT: translate("WorkshopWords", "A higher pivot leaves more room to swing."),
    }[measure]


def unit(measure: Aspect) -> str:
    """To follow a figure."""
    grams = (Aspect.RING_MASS, Aspect.BALL_MASS)
    return {Aspect.HINGE: "°", Aspect.HOLES: "", **dict.fromkeys(grams, " g")}.get(measure, " mm")


def amount(measure: Aspect, value: float) -> str:
    return wording.number(value, measure.decimals) + unit(measure)


def fault(found: Fault) -> str:
    return wording.sentence(failures.reason(found.error))


def advice(bench: Bench, report: Report) -> str:
    """What a builder might do next."""
    origin = bench.origin
    stored = origin.stored if bench.rig == origin.rig else None
    if bench.fault and bench.fault.grounded:
        text = translate("WorkshopPage", "Level the rings, raise the pivot or lessen the drop.")
    elif bench.fault:
        text = translate("WorkshopPage", "Change that measure again, or undo.")
    elif report.asking:
        text = translate("WorkshopPage", "Your rig stays as it is until you use the change.")
    elif not bench.rest.hangs_free:
        text = translate("WorkshopPage", "It tips. Take a ball out, or add a counterweight.")
    elif stored is Stored.AS_FILE:
        text = translate("WorkshopPage", "Saved as {file}. Anyone with Ringstar can open it.")
    elif stored:
        text = translate("WorkshopPage", "Kept in My rigs. Any new game can choose it.")
    elif report.current and report.players in report.fair_for:
        text = translate("WorkshopPage", "Fair for {count} players. Play on it, or keep it.")
    elif report.current:
        text = translate("WorkshopPage", "Not fair for {count} players. Figures can help.")
    elif bench.rig != origin.rig:
        text = translate("WorkshopPage", "Play on it as it hangs. Figures can check its fairness.")
    else:
        text = translate("WorkshopPage", "Slide a weight, or try a ball. Green holes hold it.")
    return text.format(file=isolated(origin.file.name) if origin.file else "", count=report.players)
