"""The reason for a move in words, for the hint and the review."""

from collections.abc import Callable

from ringstar.core.seats import Colour
from ringstar.games.ludo.reasons import ExplainedMove, Reason
from ringstar.views.common.wording import translate


def reason_text(advice: ExplainedMove, names: Callable[[tuple[Colour, ...]], str]) -> str:
    victims = tuple(dict.fromkeys(leg.colour for leg in advice.route.captures))
    return {
        Reason.FINISHES: translate("Reason", "Brings your last counter home"),
        Reason.SENT_BACK: translate("Reason", "Gets sent back"),
        Reason.CAPTURES: translate("Reason", "Captures {victims}"),
        Reason.REACHES_GOAL: translate("Reason", "Reaches the goal"),
        Reason.ENTERS: translate("Reason", "Brings a counter out"),
        Reason.ESCAPES_DANGER: translate("Reason", "Gets out of danger"),
        Reason.REACHES_GOAL_PATH: translate("Reason", "Reaches the safe goal path"),
        Reason.FORMS_BLOCK: translate("Reason", "Forms a block"),
        Reason.LANDS_SAFE: translate("Reason", "Lands safe on a globe"),
        Reason.EXPOSES_ITSELF: translate("Reason", "Moves into danger"),
        Reason.BREAKS_BLOCK: translate("Reason", "Breaks up a block"),
        Reason.JUMPS: translate("Reason", "Jumps to the next star"),
        Reason.BOUNCES: translate("Reason", "Bounces off the goal"),
        Reason.ADVANCES: translate("Reason", "Moves ahead"),
        Reason.CAPTURES_FURTHER: translate("Reason", "Captures the one that has come further"),
        Reason.CAPTURES_NEARER: translate("Reason", "Captures the one that has not come as far"),
        Reason.KEEPS_SAFER: translate("Reason", "Keeps your counters safer"),
        Reason.LEAVES_IN_DANGER: translate("Reason", "Leaves a counter in danger"),
        Reason.LEAVES_GLOBE: translate("Reason", "Steps off a globe"),
        Reason.CHASES: translate("Reason", "Chases another player"),
        Reason.GOES_FURTHER: translate("Reason", "Goes further"),
        Reason.MOVES_FRONT: translate("Reason", "Moves the counter in front"),
        Reason.MOVES_BACK: translate("Reason", "Moves the counter behind"),
    }[advice.reason].format(victims=names(victims))
