"""Where every ball is, which one is in hand, and what the holes offer it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.game import Event
from ringstar.core.seats import Colour
from ringstar.games.saturn import events
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.state import SaturnState

_MOST_MARKED = 3


@dataclass(frozen=True)
class Offer:
    """The holes open to the ball in hand, and as much of the outcome as its owner may see."""

    colour: Colour
    ball: Size
    placements: tuple[Placement, ...]
    ends_game: bool
    forecasts: Mapping[Placement, Pose]
    """The rest pose that each would lead to. Empty without a preview."""
    recommended: tuple[Placement, ...]
    """The guide's few holes: the roomiest of those that hold and score most."""


@dataclass(frozen=True)
class Balls:
    """Every ball of the game, each in exactly one place."""

    on_rings: Mapping[Placement, Colour | None] = field(default_factory=dict)
    in_trays: Mapping[Colour, tuple[Size, ...]] = field(default_factory=dict)
    """The ball in hand included."""
    in_flight: events.Returned | None = None
    chooser: Colour | None = None
    """The person who may pick and place a ball now."""
    offer: Offer | None = None


class Hand(QObject):
    """The ball that a person has picked from their tray and has yet to place."""

    changed = Signal(Balls)
    picked = Signal()
    """A person took a ball or put it back, which is no change to the table."""

    def __init__(self, game: Saturn, state: SaturnState, parent: QObject) -> None:
        super().__init__(parent)
        self.ball: Size | None = None
        self.balls = Balls()
        self._game, self._state = game, state
        self._choices: tuple[Placement, ...] = ()
        self._flight: events.Returned | None = None

    @property
    def choosable(self) -> frozenset[Size]:
        """The sizes that may be picked now."""
        return frozenset(placement.ball for placement in self._choices)

    @Slot(Size)
    def pick(self, ball: Size) -> None:
        if ball in self.choosable:
            self._take(ball)

    @Slot()
    def put_back(self) -> None:
        self._take(self._only_ball())

    def _take(self, ball: Size | None) -> None:
        if ball is not self.ball:
            self.ball = ball
            self._update()
            self.picked.emit()

    def follow(self, game: Saturn, state: SaturnState, choices: tuple[Placement, ...]) -> None:
        """With the position on show, and where a person may hold a ball in it."""
        moved_on = state != self._state
        self._game, self._state, self._choices = game, state, choices
        if moved_on or self.ball not in self.choosable:
            self.ball = self._only_ball()
        self._update()

    @Slot(Event)
    def start_event(self, event: Event) -> None:
        if isinstance(event, events.Returned):
            self._flight = event
            self._update()

    @Slot()
    def land(self) -> None:
        self._flight = None
        self._update()

    def _only_ball(self) -> Size | None:
        """A tray with one size left needs no picking."""
        sizes = self.choosable
        return min(sizes) if len(sizes) == 1 else None

    def _update(self) -> None:
        game, state, flight = self._game, self._state, self._flight
        on_rings: dict[Placement, Colour | None] = {**dict.fromkeys(state.fixed), **state.placed}
        if state.trying and not flight:
            on_rings[state.trying] = state.turn
        trays = {colour: game.tray(state, colour) for colour in game.colours}
        away = flight.placement if flight else state.trying
        if away and state.turn and away.ball in trays[state.turn]:
            trays[state.turn].remove(away.ball)
        in_trays = {colour: tuple(tray) for colour, tray in trays.items()}
        balls = Balls(
            on_rings, in_trays, flight, state.turn if self._choices else None, self._offer()
        )
        if balls != self.balls:
            self.balls = balls
            self.changed.emit(balls)

    def _offer(self) -> Offer | None:
        game, state = self._game, self._state
        if self.ball is None or state.turn is None:
            return None
        placements = tuple(each for each in self._choices if each.ball is self.ball)
        level = game.assistance_for(state.turn)
        foreseen = placements if level in (Assistance.PREVIEW, Assistance.GUIDE) else ()
        rests = {each: game.rest_pose_after(state, each) for each in foreseen}
        holding = [p for p in rests if rests[p].hangs_free and level is Assistance.GUIDE]
        holding.sort(
            key=lambda each: (game.points(each), min(rests[each].clearances)), reverse=True
        )
        best = tuple(p for p in holding[:_MOST_MARKED] if game.points(p) == game.points(holding[0]))
        return Offer(state.turn, self.ball, placements, game.would_end(state), rests, best)
