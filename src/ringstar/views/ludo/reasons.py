"""The reason for a move in words, for the hint and the review."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from ringstar.core.seats import Colour
from ringstar.games.ludo.reasons import ExplainedMove, Reason


def reason_text(advice: ExplainedMove, names: Callable[[tuple[Colour, ...]], str]) -> str:
    victims = tuple(dict.fromkeys(leg.colour for leg in advice.route.captures))
    return {
        Reason.FINISHES: QCoreApplication.translate("Reason", "Brings your last counter home"),
        Reason.SENT_BACK: QCoreApplication.translate("Reason", "Gets sent back"),
        Reason.CAPTURES: QCoreApplication.translate("Reason", "Captures {victims}"),
        Reason.REACHES_GOAL: QCoreApplication.translate("Reason", "Reaches the goal"),
        Reason.ENTERS: QCoreApplication.translate("Reason", "Brings a counter out"),
        Reason.ESCAPES_DANGER: QCoreApplication.translate("Reason", "Gets out of danger"),
        Reason.REACHES_GOAL_PATH: QCoreApplication.translate(
            "Reason", "Reaches the safe goal path"
        ),
        Reason.FORMS_BLOCK: QCoreApplication.translate("Reason", "Forms a block"),
        Reason.LANDS_SAFE: QCoreApplication.translate("Reason", "Lands safe on a globe"),
        Reason.EXPOSES_ITSELF: QCoreApplication.translate("Reason", "Moves into danger"),
        Reason.BREAKS_BLOCK: QCoreApplication.translate("Reason", "Breaks up a block"),
        Reason.JUMPS: QCoreApplication.translate("Reason", "Jumps to the next star"),
        Reason.BOUNCES: QCoreApplication.translate("Reason", "Bounces off the goal"),
        Reason.ADVANCES: QCoreApplication.translate("Reason", "Moves ahead"),
        Reason.CAPTURES_FURTHER: QCoreApplication.translate(
            "Reason", "Captures the one that has come further"
        ),
        Reason.CAPTURES_NEARER: QCoreApplication.translate(
            "Reason", "Captures the one that has not come as far"
        ),
        Reason.KEEPS_SAFER: QCoreApplication.translate("Reason", "Keeps your counters safer"),
        Reason.LEAVES_IN_DANGER: QCoreApplication.translate("Reason", "Leaves a counter in danger"),
        Reason.LEAVES_GLOBE: QCoreApplication.translate("Reason", "Steps off a globe"),
        Reason.CHASES: QCoreApplication.translate("Reason", "Chases another player"),
        Reason.GOES_FURTHER: QCoreApplication.translate("Reason", "Goes further"),
        Reason.MOVES_FRONT: QCoreApplication.translate("Reason", "Moves the counter in front"),
        Reason.MOVES_BACK: QCoreApplication.translate("Reason", "Moves the counter behind"),
    }[advice.reason].format(victims=names(victims))
