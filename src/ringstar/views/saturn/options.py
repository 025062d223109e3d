"""Saturn's part of the new-game dialog."""

from PySide6.QtCore import QRectF, Slot
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QPushButton

from ringstar.core.seats import Colour, Player
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.rig import Rig
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.stability import rest_pose
from ringstar.models.saturn.setup import Choices, SaturnSetup, Sitting
from ringstar.views.common import dialogs
from ringstar.views.common.forms import Form
from ringstar.views.common.game_views import GameOptions, SeatExtras
from ringstar.views.common.rule_cards import RuleCards, RuleOffer
from ringstar.views.saturn import rig_words
from ringstar.views.saturn.choices_dialog import SaturnChoicesDialog
from ringstar.views.saturn.render.camera import Camera, Projection
from ringstar.views.saturn.render.scene import paint_rig
from ringstar.views.saturn.render.sketch import Sketch

_CAMERA = Camera(elevation_deg=55)


class SaturnOptions(GameOptions):
    """Shows a `SaturnSetup` as three cards, with the single choices behind Customise."""

    def __init__(self, setup: SaturnSetup) -> None:
        super().__init__()
        form = Form(self, "saturn_options", RuleCards)
        self._setup = setup
        setup.setParent(self)
        self.cards = form.child(RuleCards, "cards")
        self.summary = form.child(QLabel, "summary")
        self.cards.chosen.connect(lambda index: setup.choose_sitting(list(Sitting)[index]))
        form.child(QPushButton, "customise").clicked.connect(self.customise)
        setup.changed.connect(self._show)

    @property
    def extras(self) -> SeatExtras:
        choices = self._setup.choices
        return SeatExtras(self.tr("Child: more help"), choices.children, choices.first)

    def set_child(self, colour: Colour, is_child: bool) -> None:
        self._setup.set_child(colour, is_child)

    def choose_first(self, colour: Colour) -> None:
        self._setup.choose_first(colour)

    def paint_board(self, painter: QPainter, area: QRectF) -> None:
        chosen = self._setup.choices.rig
        rig = chosen if isinstance(chosen, Rig) else standard_rig()
        paint_rig(painter, Sketch(rest_pose(rig), Projection.fitted(_CAMERA, area, rig)))

    def set_players(self, players: tuple[Player, ...]) -> None:
        self._setup.set_players(players)

    def restore(self, game: Saturn) -> None:
        self._setup.restore(game)

    def use_help(self, colour: Colour, level: str) -> None:
        self._setup.recall_help(colour, level)

    def use_rig(self, rig: Rig) -> None:
        self._setup.use_rig(rig)

    def build(self, players: tuple[Player, ...], seed: int) -> Saturn:
        return self._setup.build(players, seed)

    @Slot()
    def customise(self) -> SaturnChoicesDialog:
        dialog = SaturnChoicesDialog(self._setup, self)
        dialog.workshop_requested.connect(self.workshop_requested)
        return dialogs.present(dialog)

    @Slot(Choices)
    def _show(self, choices: Choices) -> None:
        if choices.players:
            offers = [self._offer(choices.with_sitting(sitting)) for sitting in Sitting]
            self.cards.show_offers(offers, list(Sitting).index(choices.sitting))
            self.summary.setText(f"{self._offer(choices).summary} {self._rig_line(choices)}")
        self.changed.emit()

    def _offer(self, choices: Choices) -> RuleOffer:
        balls = self.tr("{balls} balls each.").format(balls=3 * choices.rules.balls_per_size)
        title, summary = {
            Sitting.MATCH: (
                self.tr("Match of {games} games").format(games=choices.games),
                self.tr("You take turns to begin, and the scores are added up."),
            ),
            Sitting.SINGLE_GAME: (self.tr("One game"), balls),
            Sitting.LONG_GAME: (self.tr("One long game"), balls),
        }[choices.sitting]
        return RuleOffer(title, choices.minutes, summary)

    def _rig_line(self, choices: Choices) -> str:
        line = f"{rig_words.choice_name(choices.rig)}."
        return line + " " + self.tr("You level it first.") if choices.levelling else line
