"""Ludo's part of the new-game dialog: a preset, or house rules of one's own."""

from PySide6.QtCore import QRectF, Slot
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QInputDialog, QLabel, QMenu, QPushButton

from ringstar.core.seats import Colour, Player
from ringstar.games.ludo.game import HEAD_START, Ludo
from ringstar.models.ludo.length import LudoLengths
from ringstar.models.ludo.rule_sets import RuleSet
from ringstar.models.ludo.setup import LudoSetup
from ringstar.views.common import dialogs, wording
from ringstar.views.common.forms import Form
from ringstar.views.common.game_views import GameOptions, SeatExtras
from ringstar.views.common.rule_cards import RuleCards, RuleOffer
from ringstar.views.ludo.board_art import paint_board
from ringstar.views.ludo.counter_art import paint_counters
from ringstar.views.ludo.geometry import fit
from ringstar.views.ludo.house_rules_dialog import HouseRulesDialog
from ringstar.views.ludo.rule_words import RuleWords


class LudoOptions(GameOptions):
    """Shows a `LudoSetup`: a card for each rule set, with the single rules behind Customise."""

    def __init__(self, setup: LudoSetup) -> None:
        super().__init__()
        form = Form(self, "ludo_options", RuleCards)
        setup.setParent(self)
        self._setup, self._sets = setup, setup.sets
        self._words, self._lengths = RuleWords(self), LudoLengths(self)
        self._listed: tuple[RuleSet, ...] = ()
        self.cards = form.child(RuleCards, "cards")
        self._summary = form.child(QLabel, "summary")
        self._warning = form.child(QLabel, "warning")
        self._manage = form.child(QPushButton, "manage")
        menu = QMenu(self._manage)
        menu.addAction(self.tr("Rename…"), self._ask_for_name)
        menu.addAction(self.tr("Remove…"), self._ask_to_remove)
        self._manage.setMenu(menu)
        self.cards.chosen.connect(self._on_chosen)
        form.child(QPushButton, "customise").clicked.connect(self._customise)
        setup.changed.connect(self._refresh)
        self._lengths.measured.connect(self._refresh)

    @property
    def extras(self) -> SeatExtras:
        return SeatExtras(self.tr("Child: head start"), self._setup.ahead, self._setup.first)

    def set_child(self, colour: Colour, is_child: bool) -> None:
        self._setup.set_head_start(colour, is_child)

    def choose_first(self, colour: Colour) -> None:
        self._setup.toggle_first(colour)

    def paint_board(self, painter: QPainter, area: QRectF) -> None:
        game = self._setup.game
        painter.setTransform(fit(area), combine=True)
        paint_board(painter, game)
        paint_counters(painter, game.opening().counters)

    def set_players(self, players: tuple[Player, ...]) -> None:
        self._setup.set_players(players)

    def restore(self, game: Ludo) -> None:
        self._setup.restore(game)

    def use_help(self, colour: Colour, level: str) -> None:
        self._setup.set_head_start(colour, level == HEAD_START)

    def build(self, players: tuple[Player, ...], seed: int) -> Ludo:
        self._setup.set_players(players)
        self._sets.use()
        return self._setup.game

    @Slot(int)
    def _on_chosen(self, index: int) -> None:
        self._sets.choose(self._listed[index])

    @Slot()
    def _customise(self) -> None:
        dialogs.present(HouseRulesDialog(self._sets, self))

    @Slot()
    def _ask_for_name(self) -> None:
        dialog = QInputDialog(self)
        dialog.setWindowTitle(self.tr("Rename"))
        dialog.setLabelText(self.tr("A new name for these rules"))
        dialog.setTextValue(self._sets.chosen.name)
        dialog.textValueSelected.connect(self._rename)
        dialogs.present(dialog)

    @Slot(str)
    def _rename(self, name: str) -> None:
        if name.strip() and not self._sets.rename(name):
            taken = self.tr("You already have rules called “{name}”.")
            dialogs.tell(self, taken.format(name=wording.user_text(name)))

    @Slot()
    def _ask_to_remove(self) -> None:
        question = self.tr("Remove the rules “{name}”?")
        dialogs.ask(
            self,
            question.format(name=self._words.name(self._sets.chosen)),
            self.tr("Games that were begun with them keep their rules."),
            {self.tr("Remove"): self._sets.remove},
            risky=True,
        )

    @Slot()
    def _refresh(self) -> None:
        self._listed, chosen = self._sets.offered, self._sets.chosen
        words, players = self._words, self._setup.players
        offers = [
            RuleOffer(
                words.name(each), self._lengths.minutes(each.rules, players), words.summary(each)
            )
            for each in self._listed
        ]
        self.cards.show_offers(offers, self._listed.index(chosen))
        self._summary.setText(words.summary(chosen))
        possible = self._sets.in_force == chosen.rules
        self._summary.setVisible(possible)
        self._warning.setVisible(not possible)
        self._manage.setVisible(chosen.is_named)
        self.changed.emit()
