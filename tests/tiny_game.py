"""A whole third game, made by the recipe in docs/code.md: whoever takes the last stick wins."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPainterPath

from ringstar.core.errors import IllegalActionError
from ringstar.core.fields import as_whole
from ringstar.core.game import Event, Game, GameEnded, Step
from ringstar.core.seats import Colour, clockwise_after
from ringstar.models.game_model import GameModel
from ringstar.views.common.game_views import GameOptions, GameViews, RuleSection
from ringstar.views.common.page.game_page import GamePage
from ringstar.views.common.page.narrator import Line, Narrator
from ringstar.views.common.review.reviewer import Chart, Findings, Reviewer
from ringstar.views.common.sound import SoundCues
from ringstar.views.common.targets import Target, TargetView


@dataclass(frozen=True)
class Pile:
    sticks: int
    turn: Colour | None
    winner: Colour | None = None


@dataclass(frozen=True)
class Took(Event):
    colour: Colour
    sticks: int


class Sticks(Game):
    kind = "sticks"

    @classmethod
    def read_setup(cls, colours, fields):
        return cls(colours)

    def write_setup(self):
        return {}

    def read_action(self, words):
        return as_whole(" ".join(words), "STICKS")

    def opening(self):
        return Pile(5, self.colours[0])

    def choices(self, state):
        return (1, 2)[: state.sticks]

    def apply(self, state, action):
        if action not in self.choices(state):
            raise IllegalActionError("take one stick or two")
        took, left = Took(state.turn, action), state.sticks - action
        if left:
            return Step(action, (took,), Pile(left, clockwise_after(state.turn, self.colours)[0]))
        return Step(action, (took, GameEnded((state.turn,))), Pile(0, None, state.turn))

    def winners(self, state):
        return (state.winner,) if state.winner else ()

    def report(self, state, steps):
        return {"sticks": state.sticks}


class SticksModel(GameModel):
    def take(self, sticks):
        self._act(sticks)

    def _duration(self, event):
        return 0.2

    def _revealed(self, shown, event):
        taken = event.sticks if isinstance(event, Took) else 0
        return replace(shown, sticks=shown.sticks - taken)


class SticksNarrator(Narrator):
    def line(self, event):
        if isinstance(event, Took):
            return Line(event.colour, f"{self.name(event.colour)} takes {event.sticks}")
        return super().line(event)

    def instruction(self):
        return "Take one stick or two."

    def position(self):
        return f"{self.table.state.sticks} sticks are left."


def draw_sticks(painter, count):
    for number in range(count):
        painter.fillRect(40 * number + 10, 10, 10, 100, "white")


class SticksBoard(TargetView):
    taken = Signal(int)

    def __init__(self):
        super().__init__()
        self.sticks = 0
        self.activated.connect(lambda count: self.taken.emit(count))

    def show_table(self, table):
        self.sticks = table.state.sticks
        self.set_targets([self._target(count) for count in (1, 2)[: self.sticks * table.ready]])
        self.update()

    def paintEvent(self, event):
        with QPainter(self) as painter:
            draw_sticks(painter, self.sticks)

    def _target(self, count):
        shape = QPainterPath()
        shape.addRect(QRectF(40 * (count - 1), 0, 30, 120))
        return Target(count, shape, f"Take {count}")


class SticksPage(GamePage):
    def __init__(self, model, settings):
        super().__init__(model, SticksNarrator())
        self.board = SticksBoard()
        self.set_board(self.board)
        model.table_changed.connect(self.board.show_table)
        self.board.taken.connect(model.take)


class SticksOptions(GameOptions):
    def restore(self, game):
        pass

    def build(self, players, seed):
        return Sticks(tuple(player.colour for player in players))


def sticks_left(game, steps):
    return [game.opening().sticks, *(step.state.sticks for step in steps)]


class SticksReviewer(Reviewer):
    analysis = staticmethod(sticks_left)
    moments_title = "Better moves"

    def findings(self, result):
        return Findings([Chart("Sticks left", {None: result})], [])

    def point_out(self, better):
        pass


VIEWS = GameViews(
    model=SticksModel,
    page=SticksPage,
    options=lambda settings: SticksOptions(),
    rules=lambda game: [RuleSection("The aim", "Take the last stick.")],
    draw=lambda painter, area, record: draw_sticks(painter, record.history.state.sticks),
    reviewer=SticksReviewer,
    cues=SoundCues,
)
