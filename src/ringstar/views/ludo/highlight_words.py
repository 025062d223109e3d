"""A finished game's highlights in words."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from ringstar.core.seats import Colour
from ringstar.models.ludo.highlights import Feat, Highlight


class HighlightWords(QObject):
    """Makes a sentence of a `Highlight`."""

    def __init__(self, name: Callable[[Colour], str], parent: QObject) -> None:
        super().__init__(parent)
        self._name = name

    def tell(self, highlight: Highlight) -> str:
        count = highlight.count
        text = {
            Feat.COMEBACK: self.tr("{name} was {count} squares behind, and still won."),
            Feat.NEAR_MISS: self.tr("{name} had only %n square(s) to go.", "", count),
            Feat.UNTOUCHED: self.tr("{name} was never sent back."),
            Feat.LATE_CAPTURE: self.tr(
                "{name} captured {victim} only {count} squares from the goal."
            ),
            Feat.MOST_CAPTURES: self.tr("{name} made the most captures: {count}."),
            Feat.UNDAUNTED: self.tr("{name} was sent back {count} times, and still won."),
            Feat.FIRST_HOME: self.tr("{name} was the first to get a counter home."),
            Feat.LONGEST_TURN: self.tr("{name} went {count} squares in one turn."),
        }[highlight.feat]
        victim = self._name(highlight.victim) if highlight.victim else ""
        return text.format(name=self._name(highlight.colour), victim=victim, count=count)
