"""An open game: its document, model, page, sounds and review, joined up."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Signal, Slot
from PySide6.QtWidgets import QDialog

from ringstar.core.record import Record
from ringstar.models.document import Document
from ringstar.models.household.model import Household
from ringstar.models.household.scorekeeper import NotCounted, Scorekeeper
from ringstar.models.settings import Settings
from ringstar.models.table import Activity, AnyTable, Table
from ringstar.views.common import wording
from ringstar.views.shell import catalogue
from ringstar.views.shell.files import Files
from ringstar.views.shell.menus import Menus
from ringstar.views.shell.open_page import OpenPage
from ringstar.views.shell.seat_acts import SeatActs

if TYPE_CHECKING:
    from ringstar.views.common.page.game_page import GamePage
    from ringstar.views.common.review.panel import ReviewPanel


class OpenGame(OpenPage):
    """The game that is open in the window. Joins its model to its page, file, sounds and review."""

    next_game_requested = Signal(Record)
    """A rematch, or play on from a reviewed position."""

    page: "GamePage"
    document: Document
    fills_screen = True

    def __init__(
        self,
        document: Document,
        settings: Settings,
        household: Household,
        menus: Menus,
        files: Files,
        parent: QObject,
    ) -> None:
        super().__init__(menus, parent)
        self._views = catalogue.views(document.record.game.kind)
        self.document = document
        self.keeper = Scorekeeper(document, household, self._views.model, self)
        self.model = model = self.keeper.model
        self.page = self._views.page(model, settings)
        self.menu_actions = self.page.menu_actions
        self.review_panel: ReviewPanel | None = None
        document.setParent(self)

        acts = SeatActs(self.keeper, self.page)
        self.keeper.changed.connect(self._show_tally)
        model.table_changed.connect(self._on_table_changed)
        document.file_changed.connect(self._show_title)
        self._views.cues(model).sounded.connect(self.sounded)
        ending = self.page.ending
        ending.rematch.clicked.connect(lambda: self.next_game_requested.emit(model.rematch()))
        ending.repeat.clicked.connect(lambda: self.next_game_requested.emit(model.repeat()))
        ending.new_game.clicked.connect(menus.games.trigger)
        self.page.puzzles_requested.connect(menus.puzzles.trigger)
        self.page.ending.review.clicked.connect(menus.review.trigger)
        self.page.add_tool(menus.undo)
        self._serve(menus.undo, self._on_undo)
        self._serve(menus.redo, model.redo)
        self._serve(menus.save, lambda: files.save(document))
        self._serve(menus.save_as, lambda: files.save_as(document))
        self._serve(menus.players, acts.choose_seat)
        self._serve(menus.review, self._on_review)
        self.page.offer_table_mode(settings, menus.full_screen)

    @Slot()
    def _show_title(self) -> None:
        file = self.document.file
        self.page.setWindowTitle(file.name if file else catalogue.title(self.model.game.kind))

    def begin(self) -> None:
        window = self.page.window()
        window.installEventFilter(self)
        self.model.set_held(
            any(d.isVisible() and d.isModal() for d in window.findChildren(QDialog))
        )
        self._show_title()
        self.model.begin()
        self._show_tally()

    def review(self, then: Callable[[], object]) -> None:
        """Open the review, and go on once the player says that it is done."""
        self._menus.review.trigger()
        if self.review_panel:
            self.review_panel.done.connect(then)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Play waits while any dialog, even one of the system's, blocks the window."""
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self.model.set_held(event.type() is QEvent.Type.WindowBlocked)
        return False

    def close(self) -> None:
        self.page.window().removeEventFilter(self)
        self.model.close()
        if self.document.parent() is self:
            self.document.close()
        super().close()

    @Slot(Table)
    def _on_table_changed(self, table: AnyTable) -> None:
        self._menus.show_history(table.can_undo, table.can_redo)
        self._menus.review.setEnabled(table.can_undo or table.can_redo)
        self._menus.review.setChecked(table.activity is Activity.REVIEWING)

    @Slot()
    def _on_undo(self) -> None:
        model = self.model
        harmless = not self.keeper.over and not self.keeper.takes_back(model.undo_position)
        if harmless or model.table.activity is Activity.REVIEWING:
            model.undo()
            return
        question = self.tr("Take back the game’s last move? That takes the win away too.")
        self.page.ask(None, question, {self.tr("Take it back"): model.undo})

    @Slot()
    def _show_tally(self) -> None:
        keeper, lines = self.keeper, []
        if wins := ", ".join(wording.tallied(*each) for each in keeper.wins_tonight.items()):
            lines.append(self.tr("Wins tonight: {wins}").format(wins=wins))
        if why := keeper.not_counted:
            reasons = {
                NotCounted.PRACTICE: self.tr("This was practice, and is not counted."),
                NotCounted.ENDED_BEFORE: self.tr("This game was counted when it first ended."),
                NotCounted.DELETED: self.tr("This game’s result has been deleted."),
            }
            lines.append(reasons[why])
        if self.document.next_players:
            players = sorted(keeper.seats.values(), key=lambda seat: seat.colour.seat)
            away = self.tr("{name} (computer)")
            seats = wording.listed(
                away.format(name=name) if seat.away else name
                for seat, name in zip(players, map(wording.player_name, players), strict=True)
            )
            lines.append(self.tr("Next game: {players}").format(players=seats))
        self.page.ending.show_tally("\n".join(lines))

    @Slot(bool)
    def _on_review(self, wanted: bool) -> None:
        panel = self.review_panel = self.review_panel or self._build_review()
        self.page.show_aside(panel if wanted else None)
        panel.review.set_open(wanted)

    def _build_review(self) -> "ReviewPanel":
        from ringstar.views.common.review.panel import ReviewPanel

        page = self.page
        panel = ReviewPanel(self.model, page.narrator, self._views.reviewer(page), page)
        panel.review.branched.connect(self.next_game_requested)
        panel.done.connect(self._menus.review.trigger)
        page.aside_dismissed.connect(panel.done)
        return panel
