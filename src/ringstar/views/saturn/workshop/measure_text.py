"""What the workshop calls each measure, and what it says the measure is for."""

from PySide6.QtCore import QCoreApplication

from ringstar.models.workshop.dials import Dial, Measure
from ringstar.views.common import wording
from ringstar.views.saturn.terms import ball_name, ring_name


def label(dial: Dial) -> str:
    return {
        Measure.TRIM: QCoreApplication.translate("WorkshopWords", "Trim"),
        Measure.DROP: QCoreApplication.translate("WorkshopWords", "Drop"),
        Measure.HINGE: QCoreApplication.translate("WorkshopWords", "Hinge"),
        Measure.RING_MASS: QCoreApplication.translate("WorkshopWords", "Mass"),
        Measure.HOLES: QCoreApplication.translate("WorkshopWords", "Holes"),
        Measure.BALL_MASS: ball_name(dial.size),
        Measure.PIVOT: QCoreApplication.translate("WorkshopWords", "Pivot height"),
    }[dial.measure]


def full_name(dial: Dial) -> str:
    """Says which ring or ball as well."""
    if dial.measure is Measure.PIVOT:
        return label(dial)
    part, measure = ring_name(dial.size), label(dial)
    if dial.measure is Measure.BALL_MASS:
        part, measure = measure, label(Dial(Measure.RING_MASS))
    text = QCoreApplication.translate("WorkshopWords", "{part}: {measure}")
    return text.format(part=part, measure=measure)


def purpose(measure: Measure) -> str:
    return {
        Measure.TRIM: QCoreApplication.translate(
            "WorkshopWords", "Shifts the ring’s weight to one side of its hinge."
        ),
        Measure.DROP: QCoreApplication.translate(
            "WorkshopWords", "A ring that hangs lower is harder to tip."
        ),
        Measure.HINGE: QCoreApplication.translate(
            "WorkshopWords", "Turns the line that the ring swings about."
        ),
        Measure.RING_MASS: QCoreApplication.translate(
            "WorkshopWords", "A heavier ring is harder to tip."
        ),
        Measure.HOLES: QCoreApplication.translate(
            "WorkshopWords", "More holes give players more choice."
        ),
        Measure.BALL_MASS: QCoreApplication.translate(
            "WorkshopWords", "A heavier ball holds in fewer holes."
        ),
        Measure.PIVOT: QCoreApplication.translate(
            "WorkshopWords", "A higher pivot leaves more room to swing."
        ),
    }[measure]


def unit(measure: Measure) -> str:
    """To follow a figure."""
    grams = (Measure.RING_MASS, Measure.BALL_MASS)
    return {Measure.HINGE: "°", Measure.HOLES: "", **dict.fromkeys(grams, " g")}.get(measure, " mm")


def amount(measure: Measure, value: float) -> str:
    return wording.number(value, measure.decimals) + unit(measure)


def spare(clearance_mm: float) -> str:
    """Bare, for the hole map. The sign is always the verdict's, so nothing reads as zero."""
    size = abs(clearance_mm)
    figure = wording.number(max(size, 0.1), 1) if size < 1 else wording.number(size)
    return figure if clearance_mm > 0 else f"−{figure}"
