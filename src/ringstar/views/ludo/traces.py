"""What the events seen so far have left lying on the table."""

from collections.abc import Iterable

from ringstar.core.game import Event
from ringstar.core.seats import Colour
from ringstar.games.ludo import events
from ringstar.games.ludo.game import LudoStep
from ringstar.games.ludo.house_rules import Face


class Traces:
    def __init__(self, steps: Iterable[LudoStep] = ()) -> None:
        self.faces: dict[Colour, Face] = {}
        """What each player threw last."""
        self.moves: dict[Colour, list[events.Travel]] = {}
        """The legs of the move that each made with that throw, if any."""
        self._rolling_off = True
        for step in steps:
            for event in step.events:
                self.note(event)

    def note(self, event: Event) -> None:
        match event:
            case events.Threw(colour, face, roll_off):
                if self._rolling_off and not roll_off:
                    self._rolling_off = False
                    self.faces.clear()
                self.faces[colour] = face
                self.moves.pop(colour, None)
            case events.Captured(colour):
                self.moves[colour] = [event]
            case events.Travel(colour):
                self.moves.setdefault(colour, []).append(event)
