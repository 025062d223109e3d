"""What a game hands the window: its model, page, options, rules and picture."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QDialog, QWidget

from ringstar.core.game import Game
from ringstar.core.record import AnyRecord
from ringstar.core.seats import Colour, Player
from ringstar.models.settings import Settings
from ringstar.views.common.sound import SoundCues

if TYPE_CHECKING:  # the start page can do without them
    from ringstar.models.game_model import AnyModel
    from ringstar.views.common.page.game_page import GamePage
    from ringstar.views.common.review.reviewer import Reviewer

Drawing = Callable[[QPainter, QRectF], None]


@dataclass(frozen=True)
class RuleSection:
    """One titled part of the illustrated rules."""

    title: str
    text: str
    """Plain text; a blank line parts paragraphs."""
    drawing: Drawing | None = None
    """Fills a rectangle four wide to three high."""


@dataclass(frozen=True)
class SeatExtras:
    """What a game lets be chosen at each seat, and how it is chosen now."""

    child: str
    """Says what a child's seat gets."""
    children: frozenset[Colour]
    first: Colour | None


class GameOptions(QWidget):
    """The game's own part of the new-game dialog."""

    changed = Signal()
    """The extras, or the picture, may be other than they were."""
    workshop_requested = Signal()

    @property
    def extras(self) -> SeatExtras | None:
        """A game that has any takes `set_child` and `choose_first`."""
        return None

    def set_child(self, colour: Colour, is_child: bool) -> None:
        """All that it takes to give a child a fair game, in one choice."""

    def choose_first(self, colour: Colour) -> None:
        """That seat's flag was pressed."""

    def paint_board(self, painter: QPainter, area: QRectF) -> None:
        """The game as it would begin, on felt that is already there."""

    def set_players(self, players: tuple[Player, ...]) -> None:
        """Called at first, and whenever a seat changes."""

    def restore(self, game: Any) -> None:
        """Show the choices that made this `Game`. Called after `set_players`."""
        raise NotImplementedError

    def build(self, players: tuple[Player, ...], seed: int) -> Game[Any, Any]:
        """Raises InputError if the choices make no game."""
        raise NotImplementedError

    def use_help(self, colour: Colour, level: str) -> None:
        """Someone else has this seat, whose `Game.help_to_remember` was that, or empty."""


@dataclass(frozen=True)
class GameViews:
    """Everything that the window needs to set up, show, explain and review one game."""

    model: Callable[[AnyRecord], "AnyModel"]
    page: Callable[[Any, Settings], "GamePage"]
    """Makes the page for a model. The window calls the model's `begin` afterwards."""
    options: Callable[[Settings], GameOptions]
    rules: Callable[[Any], list[RuleSection]]
    """Words the rules of the `Game` in play, or the standard rules if given None."""
    draw: Callable[[QPainter, QRectF, AnyRecord], None]
    """Draws the record's position to fill the rectangle, with no widget."""
    reviewer: Callable[[Any], "Reviewer"]
    """Makes the game's part of the review from its page."""
    cues: Callable[[Any], SoundCues]
    """Makes the game's sound cues from its model."""
    preload: Callable[[], object] | None = None
    """Imports what the page needs, if that is slow, while the players read the new-game dialog."""
    lesson: Callable[[Settings, QAction, QWidget], QDialog] | None = None
    """Makes a short first lesson, as a dialog over the widget. The action leads on from it."""
