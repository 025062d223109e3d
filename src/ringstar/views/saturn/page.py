"""The page of a game of Saturn."""

from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from ringstar.games.saturn.assistance import Assistance
from ringstar.models.saturn.lesson import Lesson
from ringstar.models.saturn.model import SaturnModel, SaturnTable
from ringstar.models.settings import LESSON_OFFERED, Settings
from ringstar.models.table import Table
from ringstar.views.common import dialogs, wording
from ringstar.views.common.page.note import Note
from ringstar.views.saturn import terms
from ringstar.views.saturn.lesson_dialog import LessonDialog
from ringstar.views.saturn.levelling import LevellingCard
from ringstar.views.saturn.narrator import SaturnNarrator
from ringstar.views.saturn.play_area import PlayArea


class SaturnPage(PlayArea):
    """The play area, with the scores, levelling, each player's help and the lesson's offer."""

    def __init__(self, model: SaturnModel, settings: Settings) -> None:
        super().__init__(model, SaturnNarrator(model))
        self._settings = settings
        self.lesson_offer = Note(self.board)
        for note in self.stage.findChildren(Note):
            note.corners = lambda: (self.board.gauge_box, self.board.touches_box)
        self.rig_action = self.add_action(
            self.tr("This rig…"), "", self.workshop_requested.emit, "workshop"
        )
        self.add_tool(self.rig_action)
        self.help_menu = QMenu(self.tr("Help for each player"), self)
        self.help_menu.aboutToShow.connect(self._fill_help_menu)
        self.add_to_menu(self.help_menu.menuAction(), self.board.top_view_action)
        if model.game.levelling:
            self.levelling = LevellingCard(model.leveller, settings, self.board)
            self.space_pressed.connect(self.levelling.action.trigger)
            self.seat_menu.table_actions.insert(0, self.levelling.action)
        model.table_changed.connect(self._show_table)
        model.hand.changed.connect(self._offer_lesson)
        settings.changed.connect(self._offer_lesson)
        model.hint_started.connect(self._decline_lesson)
        self.board.activated.connect(self._decline_lesson)

    @Slot(Table)
    def _show_table(self, table: SaturnTable) -> None:
        self.help_menu.setEnabled(any(not player.computer for player in table.players))
        self.hint_action.setVisible(table.state.turn is not None)
        match, scores = table.game.match, table.game.scores(table.state)
        games, skipped = (*(match.earlier if match else ()), scores), self._saturn.skipped
        for colour, card in self.cards.items():
            total = (match.totals(scores) if match else scores)[colour]
            card.show_figure(str(total), spoken=terms.points(total))
            card.show_note("+".join(str(game[colour]) for game in games) if games[1:] else "")
            card.show_status(self.tr("Skipped") if colour in skipped else "")

    @Slot()
    def _fill_help_menu(self) -> None:
        for old in self.help_menu.findChildren(QMenu):
            old.deleteLater()
        self.help_menu.clear()
        table = self._saturn.table
        for colour in (player.colour for player in table.players if not player.computer):
            menu = self.help_menu.addMenu(wording.no_mnemonic(self.narrator.name(colour)))
            group = QActionGroup(menu)
            for level in Assistance:
                choose = partial(self._saturn.set_assistance, colour, level)
                action = group.addAction(menu.addAction(terms.assistance_name(level), choose))
                action.setCheckable(True)
                action.setChecked(level is table.game.assistance_for(colour))

    @Slot()
    def _offer_lesson(self) -> None:
        """In a first game, but not with a ball in hand, when the offer would lie on the holes."""
        balls = self._saturn.hand.balls
        if not balls.chooser or balls.offer or self._settings.get(LESSON_OFFERED):
            self.lesson_offer.hide()
        elif self.lesson_offer.isHidden():
            yes, no = self.tr("Show me"), self.tr("No, thanks")
            answers = {yes: self._show_lesson, no: self._decline_lesson}
            self.lesson_offer.say(self.tr("New to Saturn? Three balls teach it."), answers)

    @Slot()
    def _decline_lesson(self) -> None:
        self._settings.set(LESSON_OFFERED, True)

    @Slot()
    def _show_lesson(self) -> None:
        dialog = dialogs.present(LessonDialog(Lesson(self._settings), self))
        dialog.puzzles_requested.connect(self.puzzles_requested)
