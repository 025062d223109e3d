"""The Results page: tonight, all time, head to head, wins over time, and every game."""

import time
from enum import IntEnum
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QSignalBlocker, Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QLabel, QMenu, QPushButton, QTabBar, QWidget

from ringstar.models.household.model import Household
from ringstar.models.household.results import Result
from ringstar.models.household.roster import Person
from ringstar.models.household.tally import Standing, Tally
from ringstar.models.shelf import ShelvedGame
from ringstar.views.common import dialogs, theme, wording
from ringstar.views.common.forms import Form
from ringstar.views.common.icons import icon
from ringstar.views.shell.menus import Menus
from ringstar.views.shell.open_page import OpenPage, patiently
from ringstar.views.shell.results.banner import WinsBanner
from ringstar.views.shell.results.games import GamesList, describe
from ringstar.views.shell.results.standings import RenameDialog, StandingsTable

if TYPE_CHECKING:
    from ringstar.views.shell.results.chart import WinsChart

_WIDEST_EMS = 60


class ResultsTab(IntEnum):
    """In the order of the tabs."""

    TONIGHT = 0
    ALL_TIME = 1
    HEAD_TO_HEAD = 2
    OVER_TIME = 3
    GAMES = 4


class Bookmark(NamedTuple):
    """What the page shows, to come back to after a review."""

    tab: ResultsTab
    pair: tuple[str | None, ...] = (None, None)
    game: Result | None = None


class ResultsPage(QWidget):
    """Each tab shows some of the same few parts: the banner, the table, the chart and the list."""

    done = Signal()
    review_requested = Signal(ShelvedGame)

    def __init__(self, household: Household, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._form = form = Form(
            self, "results_page", WinsBanner, StandingsTable, GamesList, QTabBar
        )
        self._household = household
        self.banner = form.child(WinsBanner, "banner")
        self.table = form.child(StandingsTable, "table")
        self.games = form.child(GamesList, "games")
        self.chart: WinsChart | None = None
        self.pair = (form.child(QComboBox, "one"), form.child(QComboBox, "other"))
        self.tabs = form.child(QTabBar, "tabs")
        for title in (
            self.tr("Tonight"),
            self.tr("All time"),
            self.tr("Head to head"),
            self.tr("Over time"),
            self.tr("Games"),
        ):
            self.tabs.addTab(title)
        self.tabs.currentChanged.connect(self._on_tab)
        for box in self.pair:
            box.currentIndexChanged.connect(lambda _, box=box: self._on_pair(box))
        self.games.activated.connect(self._on_review)
        self.games.chosen_changed.connect(self._on_game_chosen)
        form.child(QPushButton, "back").setIcon(icon("previous"))
        for name, slot in (
            ("back", self.done),
            ("rename", self._on_rename),
            ("forget", self._on_forget),
            ("review", self._on_review),
            ("remove", self._on_delete),
        ):
            button = form.child(QPushButton, name)
            button.setAutoDefault(True)  # Enter presses the one that has the focus
            button.clicked.connect(slot)
        self.setFocusProxy(self.tabs)

    @property
    def bookmark(self) -> Bookmark:
        pair = tuple(box.currentData() for box in self.pair)
        return Bookmark(ResultsTab(self.tabs.currentIndex()), pair, self.games.chosen)

    def begin(self, bookmark: Bookmark | None = None) -> None:
        played_tonight = self._household.tally.tonight(time.time()).games
        self._show(
            bookmark or Bookmark(ResultsTab.TONIGHT if played_tonight else ResultsTab.ALL_TIME)
        )

    @Slot()
    def refresh(self) -> None:
        self._show(self.bookmark)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.done.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange and self.isVisible():
            self._fit()

    def _fit(self) -> None:
        side = max(theme.em(0.8), (self.width() - theme.em(_WIDEST_EMS)) // 2)
        low = self.height() < theme.em(40)
        gap = theme.em(0.5 if low else 1)
        rows = self._form.child(QBoxLayout, "rows")
        rows.setContentsMargins(side, gap, side, gap)
        rows.setSpacing(gap)
        back = self._form.child(QWidget, "back")  # a tab with no buttons keeps their room
        self._form.child(QWidget, "how").setMinimumHeight(back.sizeHint().height())
        self.banner.setMaximumHeight(theme.em(5.5 if low else 11))

    @Slot()
    def _on_tab(self) -> None:
        self._show(self.bookmark._replace(game=None))

    def _on_pair(self, changed: QComboBox) -> None:
        """Choosing the person on the other side swaps the two."""
        other, last = self.pair[changed is self.pair[0]], self.banner.standings
        if other.currentData() == changed.currentData():
            with QSignalBlocker(other):
                other.setCurrentIndex(other.findData(last[self.pair.index(changed)].person.id))
        self._on_tab()

    def _show(self, bookmark: Bookmark) -> None:
        tab, tally, everyone = bookmark.tab, self._household.tally, self._household.standings
        people = [each.person for each in everyone]
        with QSignalBlocker(self.tabs):
            self.tabs.setCurrentIndex(tab)
        pair = self._offer(people, bookmark.pair)
        standings, parts = everyone, {"games", "review", "remove"}
        nothing = self.tr("No game has been finished yet.")
        match tab:
            case ResultsTab.TONIGHT:
                tally = tally.tonight(time.time())
                standings = tally.standings(people)
                nothing = self.tr("No game has been finished tonight.")
            case ResultsTab.ALL_TIME:
                self.table.show_standings(everyone)
                parts = {"table", "rename", "forget"}
            case ResultsTab.HEAD_TO_HEAD if pair:
                tally = tally.between(*pair)
                standings = [tally.standings([person])[0] for person in pair]
                nothing = self.tr("These two have not finished a game together yet.")
            case ResultsTab.HEAD_TO_HEAD:
                tally, standings = Tally(()), []
                nothing = self.tr("This takes two people who have played under their names.")
            case ResultsTab.OVER_TIME:
                standings, parts = [], {"chart"}
            case ResultsTab.GAMES:
                standings = []
        if tab is not ResultsTab.HEAD_TO_HEAD:
            standings = _who_played(standings)
        empty = not {
            ResultsTab.ALL_TIME: everyone,
            ResultsTab.OVER_TIME: _who_played(everyone),
        }.get(tab, tally.games)
        if empty and not people and tab is not ResultsTab.GAMES:
            nothing = self.tr(
                "Nobody has played under a name yet. Type your names when you start a game,"
                " and your wins are counted here."
            )
        parts = {"nothing"} if empty else parts
        parts |= {"banner"} if standings else set()
        parts |= {"pair"} if tab is ResultsTab.HEAD_TO_HEAD and pair else set()
        self.banner.show_standings(standings)
        self.games.show_games(tally.games if "games" in parts else (), bookmark.game)
        if "chart" in parts:
            self._chart().show_tally(tally, [each.person for each in _who_played(everyone)])
        self._form.child(QLabel, "nothing").setText(nothing)
        self._form.child(QLabel, "how").setText(self._caption(tally))
        names = ("banner", "pair", "table", "games", "chart", "nothing")
        # Hidden first, or for a moment the page needs room for all, and the window grows.
        for name in sorted(
            (*names, "rename", "forget", "review", "remove"), key=parts.__contains__
        ):
            self._form.child(QWidget, name).setVisible(name in parts)

    def _caption(self, tally: Tally) -> str:
        if self._household.counting:
            return self.tr("Counting your earlier games…")
        if not tally.games:
            return ""
        return self.tr("Wins in %n game(s). A match counts as one.", "", len(tally.games))

    def _offer(self, people: list[Person], chosen: tuple[str | None, ...]) -> list[Person]:
        """The two for head to head: those chosen, or else the latest two to play."""
        by_id = {person.id: person for person in people}
        likely = (*chosen, *(person.id for person in self._household.known))
        pair = [by_id[each] for each in dict.fromkeys(likely) if each in by_id][:2]
        for box, person in zip(self.pair, pair, strict=False):
            with QSignalBlocker(box):
                box.clear()
                for each in people:
                    box.addItem(wording.user_text(each.name), each.id)
                box.setCurrentIndex(people.index(person))
        return pair if pair[1:] else []

    def _chart(self) -> "WinsChart":
        if self.chart is None:
            from ringstar.views.shell.results.chart import WinsChart

            self.chart = WinsChart(self)
            self._form.child(QBoxLayout, "chartRows").addWidget(self.chart)
        return self.chart

    @Slot()
    def _on_game_chosen(self) -> None:
        game = self.games.chosen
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
                dialogs.tell(
                    self, self.tr("The game could not be removed."), wording.error_text(error)
                )

        if game := self.games.chosen:
            dialogs.ask(
                self,
                self.tr("Delete this game and its result for good?"),
                describe(game),
                {self.tr("Delete"): partial(delete, game)},
                risky=True,
            )

    @Slot()
    def _on_rename(self) -> None:
        if person := self.table.chosen:
            dialog = RenameDialog(person, self._household.known, self)
            dialog.name_chosen.connect(partial(patiently, self._household.rename, person))
            dialogs.present(dialog)

    @Slot()
    def _on_forget(self) -> None:
        if person := self.table.chosen:
            dialogs.ask(
                self,
                self.tr("Forget {name}?").format(name=wording.user_text(person.name)),
                self.tr(
                    "Their name and results go for good. Their games stay, with a nameless seat,"
                    " and everyone else keeps their results. Files that you have saved elsewhere"
                    " are not touched, nor are the titles of rigs and house rules."
                ),
                {self.tr("Forget"): partial(patiently, self._household.forget, person)},
                risky=True,
            )


def _who_played(standings: list[Standing]) -> list[Standing]:
    return [each for each in standings if each.total.games]


class OpenResults(OpenPage):
    """The results as the window's open page."""

    page: ResultsPage

    def __init__(
        self, household: Household, menus: Menus, parent: QObject, bookmark: Bookmark | None = None
    ) -> None:
        super().__init__(menus, parent)
        self._household, self._bookmark = household, bookmark
        self.page = ResultsPage(household)
        self.page.done.connect(menus.games.trigger)

    @property
    def title(self) -> str:
        return self.tr("Results")

    def begin(self) -> None:
        self._household.reload()
        self.page.begin(self._bookmark)
        self._connections.append(self._household.changed.connect(self.page.refresh))
