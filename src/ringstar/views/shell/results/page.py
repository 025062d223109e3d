"""The score sheet, for tonight or for all time."""

from collections import Counter
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QPoint, QSignalBlocker, QSize, Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QLabel,
    QMenu,
    QPushButton,
    QScrollArea,
    QTabBar,
    QWidget,
)

from ringstar.models.failures import reason
from ringstar.models.household.model import Household
from ringstar.models.household.results import Result
from ringstar.models.household.roster import Person
from ringstar.models.household.sheet import Sheet
from ringstar.models.shelf import ShelvedGame
from ringstar.views.common import dialogs, theme, wording
from ringstar.views.common.forms import Form, set_role
from ringstar.views.common.icons import icon
from ringstar.views.shell import catalogue
from ringstar.views.shell.name_dialog import NameDialog
from ringstar.views.shell.open_page import patiently
from ringstar.views.shell.results.lists import GamesList, RecordsList
from ringstar.views.shell.results.podium import Podium

if TYPE_CHECKING:
    from ringstar.views.shell.results.chart import RivalsChart

_WIDEST_EMS = 76


class Bookmark(NamedTuple):
    """What the page shows, to come back to after a review."""

    all_time: bool
    person: str = ""
    game: Result | None = None


class ResultsPage(QWidget):
    """The podium, the games, and beside them the records or else the chosen person's rivalries."""

    done = Signal()
    review_requested = Signal(ShelvedGame)

    def __init__(self, household: Household, bookmark: Bookmark | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Results"))
        self._form = form = Form(self, "results_page", Podium, GamesList, RecordsList)
        self._household = household
        self.person: Person | None = None
        self.headline = form.child(QLabel, "headline")
        self.podium = form.child(Podium, "podium")
        self.podium.setAutoFillBackground(False)
        self.games = form.child(GamesList, "games")
        self.records = form.child(RecordsList, "records")
        self.chart: RivalsChart | None = None
        self.tabs = form.child(QTabBar, "gameTabs")
        self.tabs.addTab(self.tr("Tonight"))
        self.tabs.addTab(self.tr("All time"))
        self.tabs.currentChanged.connect(self.refresh)
        self.podium.chosen.connect(self._choose)
        self.games.activated.connect(self._on_review)
        self.games.selectionModel().currentChanged.connect(self._on_game_chosen)
        form.child(QPushButton, "back").setIcon(icon("previous"))
        for name, slot in (
            ("back", self.done),
            ("rename", self._on_rename),
            ("forget", self._on_forget),
            ("review", self._on_review),
            ("remove", self._on_delete),
        ):
            form.child(QPushButton, name).clicked.connect(slot)
        self.setFocusProxy(self.tabs)
        household.reload()
        self._show(bookmark or Bookmark(not household.tonight()))
        household.changed.connect(self.refresh)

    @property
    def bookmark(self) -> Bookmark:
        person = self.person.id if self.person else ""
        return Bookmark(bool(self.tabs.currentIndex()), person, self.games.chosen)

    @Slot()
    def refresh(self) -> None:
        self._show(self.bookmark)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.done.emit()
        else:
            super().keyPressEvent(event)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # it shares out whatever room the window has

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange and self.isVisible():
            self._fit()

    def _fit(self) -> None:
        low, way = self.height() < theme.em(44), QBoxLayout.Direction
        gap = theme.em(0.5 if low else 1)
        side = max(gap, (self.width() - theme.em(_WIDEST_EMS)) // 2)
        rows, columns = (self._form.child(QBoxLayout, name) for name in ("rows", "columns"))
        rows.setContentsMargins(side, gap // 2, side, gap)
        for layout in rows, columns:
            layout.setSpacing(gap)
        upright = self.height() > self.width()
        rows.setStretch(2, 11 if upright else 5)
        columns.setDirection(way.TopToBottom if upright else way.LeftToRight)
        self._form.child(QWidget, "people").setMinimumHeight(self.height() // (6 if upright else 3))
        set_role(self.headline, "heading" if low else "title")

    def _show(self, bookmark: Bookmark) -> None:
        people = self._household.known
        with QSignalBlocker(self.tabs):
            self.tabs.setCurrentIndex(bookmark.all_time)
        self._sheet = sheet = ever = Sheet(self._household.games, people)
        if not bookmark.all_time:
            self._sheet = sheet = Sheet(self._household.tonight(), people)
        self.podium.show_sheet(sheet, [s for s in sheet.standings if s.places or sheet is ever])
        for one, following in pairwise((self._form.child(QWidget, "back"), *self.podium.blocks)):
            QWidget.setTabOrder(one, following)
        # On the first evening, everything would be a record.
        self.records.new = ever.records if len(ever.games) > len(sheet.games) else ()
        self.records.show_items(sheet.records)
        self._form.child(QWidget, "noRecords").setHidden(bool(sheet.records))
        self.headline.setText(self._headline(bookmark.all_time))
        self._form.child(QWidget, "people").setVisible(bool(self.podium.blocks))
        self._form.child(QWidget, "panels").setVisible(bool(sheet.games or self.podium.blocks))
        self._choose(bookmark.person, bookmark.game)

    def _headline(self, all_time: bool) -> str:
        champions = self._sheet.champions
        names = wording.listed(wording.user_text(each.name) for each in champions)
        if self._household.counting:
            return self.tr("Counting your earlier games…")
        if not self._household.known:
            return self.tr("Play under a name or a picture, and your wins are counted here.")
        if not self._sheet.games:
            none = self.tr("No game has been finished yet.")
            return none if all_time else self.tr("No game has been finished tonight.")
        if not champions:
            return self.tr("The crown is still to be won.")
        if len(champions) > 1:
            return self.tr("{names} share the crown!").format(names=names)
        ever = self.tr("{name} is the all-time champion!")
        return (ever if all_time else self.tr("{name} is tonight’s champion!")).format(name=names)

    @Slot(str)
    def _choose(self, who: str, game: Result | None = None) -> None:
        """Someone who has been renamed, or joined to another, stays chosen."""
        shown, form = (block.standing.person for block in self.podium.blocks), self._form
        self.person = person = next((p for p in shown if who in (p.id, *p.joined)), None)
        self.podium.show_chosen(person)
        self.games.show_games(self._sheet.games_of(person) if person else self._sheet.games, game)
        won = Counter(each.kind for each in self.games.items if person and person.id in each.won_by)
        counts = (
            self.tr("%n win(s) at {game}", "", wins).format(game=catalogue.title(kind))
            for kind, wins in won.most_common()
        )
        total = self.tr("%n game(s)", "", len(self.games.items))
        form.child(QLabel, "count").setText(", ".join(counts) or total)
        self._on_game_chosen()
        form.child(QWidget, "personPanel").setVisible(person is not None)
        form.child(QWidget, "recordsPanel").setVisible(not person and bool(self.podium.blocks))
        if person:
            from ringstar.views.shell.results.chart import RivalsChart

            if self.chart is None:
                self.chart = RivalsChart(self)
                form.child(QScrollArea, "rivals").setWidget(self.chart)
                self.chart.setAutoFillBackground(False)
            self.chart.show_person(self._sheet, person)

    @Slot()
    def _on_game_chosen(self) -> None:
        game = self.games.chosen
        self._form.child(QWidget, "remove").setEnabled(game is not None)
        reviewable = game and self._household.reviewable(game)
        self._form.child(QWidget, "review").setEnabled(bool(reviewable))

    @Slot()
    def _on_review(self) -> None:
        """Of a match, it asks which game."""
        games = self._household.reviewable(self.games.chosen) if self.games.chosen else {}
        if len(games) == 1:
            self.review_requested.emit(*games.values())
        elif games:
            menu, button = QMenu(self), self._form.child(QWidget, "review")
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for number, game in games.items():
                text = self.tr("Game {number}").format(number=number)
                menu.addAction(text, partial(self.review_requested.emit, game))
            menu.setActiveAction(menu.actions()[0])
            menu.popup(button.mapToGlobal(QPoint(0, -menu.sizeHint().height())))

    @Slot()
    def _on_delete(self) -> None:
        def delete(game: Result) -> None:
            try:
                self._household.delete(game)
            except OSError as error:
                dialogs.tell(self, self.tr("The game could not be removed."), reason(error))

        if game := self.games.chosen:
            dialogs.ask(
                self,
                self.tr("Delete this game and its result for good?"),
                self.games.words(game),
                {self.tr("Delete"): partial(delete, game)},
                risky=True,
            )

    @Slot()
    def _on_rename(self) -> None:
        def remark(name: str) -> tuple[str, bool]:
            joins = self.tr("{name} has played before. The two become one person, for good.")
            return "" if self._household.person(name) in (None, person) else joins, True

        if person := self.person:
            dialog = NameDialog(self.tr("New name"), person.name, remark, self)
            dialog.chosen.connect(partial(patiently, self._household.rename, person))
            dialogs.present(dialog)

    @Slot()
    def _on_forget(self) -> None:
        if person := self.person:
            detail = self.tr(
                "Their name and results go for good. Their games stay, with a nameless seat,"
                " and everyone else keeps their results. Files that you have saved elsewhere"
                " are not touched."
            )
            if titles := self._household.titles_naming(person):
                detail += "\n\n" + self.tr("The name also leaves these titles: {titles}").format(
                    titles=wording.listed(wording.user_text(title, 60) for title in titles)
                )
            dialogs.ask(
                self,
                self.tr("Forget {name}?").format(name=wording.user_text(person.name)),
                detail,
                {self.tr("Forget"): partial(patiently, self._household.forget, person)},
                risky=True,
            )
