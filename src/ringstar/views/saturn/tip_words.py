"""A tip, explained in the player's language."""

from PySide6.QtCore import QCoreApplication

from ringstar.games.saturn.tips import Tip
from ringstar.views.saturn import terms


def how_far(tip: Tip) -> str:
    if tip.turned_over is not None:
        return (
            QCoreApplication.translate("TipWords", "The small ring turned over."),
            QCoreApplication.translate("TipWords", "The medium ring turned over."),
            QCoreApplication.translate("TipWords", "The large ring turned over."),
        )[tip.turned_over]
    if tip.too_far_mm is None:
        return QCoreApplication.translate("TipWords", "Much too far.")
    text = QCoreApplication.translate("TipWords", "{length} too far.")
    return text.format(length=terms.millimetres(tip.too_far_mm))


def what_would_have_held(tip: Tip) -> str:
    tried, instead = tip.placement, tip.instead
    if instead is None:
        return QCoreApplication.translate("TipWords", "No hole would have held that ball.")
    if instead.ball is not tried.ball:
        return (
            QCoreApplication.translate("TipWords", "The small ball would have held."),
            QCoreApplication.translate("TipWords", "The medium ball would have held."),
            QCoreApplication.translate("TipWords", "The large ball would have held."),
        )[instead.ball]
    if instead.ring is tried.ring:
        return QCoreApplication.translate(
            "TipWords", "It would have held %n hole(s) away.", "", tip.holes_away
        )
    return (
        QCoreApplication.translate("TipWords", "A hole in the small ring would have held it."),
        QCoreApplication.translate("TipWords", "A hole in the medium ring would have held it."),
        QCoreApplication.translate("TipWords", "A hole in the large ring would have held it."),
    )[instead.ring]


def tipped_here(tip: Tip) -> str:
    return (
        QCoreApplication.translate("TipWords", "The small ball tipped here"),
        QCoreApplication.translate("TipWords", "The medium ball tipped here"),
        QCoreApplication.translate("TipWords", "The large ball tipped here"),
    )[tip.placement.ball]
