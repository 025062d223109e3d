"""How a game ends on the felt beside the board, which stays in sight."""

import textwrap
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from ringstar.models.playback import Playback, Script, lasting, pace
from ringstar.views.common import theme
from ringstar.views.common.page.column import Column
from ringstar.views.common.page.narrator import Narrator
from ringstar.views.common.page.podium import Confetti, Podium
from ringstar.views.common.speech import sentences
from ringstar.views.common.wrapped import WrappedLabel

_STEP_S, _CONFETTI_S = 0.5, 2.6
_DEAF_MS = 900
_READING_MS = 2000
_LINES = {"tally": "strong", "highlights": "highlight", "reason": "", "note": ""}


class Ending(QWidget):
    """A line or two and the way on. A finale also has every player's place, and confetti."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.final, self._reason = False, ""
        self.podium, self.confetti = Podium(page), Confetti(page)
        self._story, self._ways = QWidget(self), QVBoxLayout()
        self._lines = {name: WrappedLabel(self._story) for name in _LINES}
        story = QVBoxLayout(self._story)
        for name, label in self._lines.items():
            label.setObjectName(name)
            label.setProperty("role", _LINES[name])
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            story.addWidget(label)
        texts = self.tr("Play on for second place"), self.tr("Review the game"), self.tr("New game")
        self._buttons = [QPushButton(text, self, autoDefault=True) for text in ("", "", *texts)]
        self.rematch, self.repeat, self.play_on, self.review, self.new_game = self._buttons
        for button in self._buttons:
            button.setProperty("role", "felt")
            self._ways.addWidget(button)
        self.rematch.setProperty("role", "leading")
        self._parts = parts = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        parts.addStretch(1)
        # Only the story scrolls, so that the buttons are always in reach.
        parts.addWidget(Column(self, holding=self._story, snug=True))
        parts.addLayout(self._ways)
        self._ways.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        parts.addStretch(1)
        for layout in (story, parts):
            layout.setContentsMargins(0, 0, 0, 0)
        self._being_read = QTimer(self, singleShot=True, interval=_READING_MS)
        self._playback = Playback(self, flourish=True)
        self.show_tally("")
        self.hide()

    def show_result(self, narrator: Narrator[Any], *, at_table: bool) -> None:
        """The large table has no menus to start a new game from."""
        result, places, table = narrator.result(), narrator.places(), narrator.table
        self.final, self.confetti.colours = result.final, narrator.winners()
        self.podium.show_places({table.player(c): p for c, p in places.items()}, result.figures)
        self._reason, told = result.reason, self.tr("Place {place}: {name}")
        self.podium.setAccessibleName(
            sentences(
                *(told.format(place=place, name=narrator.name(c)) for c, place in places.items())
            )
        )
        self._say("highlights", "\n".join(f"★ {each}" for each in result.highlights))
        self._lines["highlights"].setAccessibleName(sentences(*result.highlights))
        self._say("reason", "" if result.final else result.reason)  # a finale's is in the banner
        self._say("note", result.note)
        self.rematch.setText(result.rematch or self.tr("Rematch"))
        self.repeat.setText(result.repeat)
        self.repeat.setVisible(bool(result.repeat))
        self.play_on.setVisible(table.evening.can_play_on)
        self.review.setVisible(not at_table)
        self.new_game.setVisible(at_table and result.final)

    def show_tally(self, text: str) -> None:
        """How tonight's games stand, such as "Ida 3, Bo 2"."""
        self._say("tally", text)

    def celebrate(self) -> None:
        """It ignores taps at first, since it comes up under a finger that hurried the last move."""
        if self.final:
            self._playback.play(self._finale())
        if pace.animated:
            deaf = Qt.WidgetAttribute.WA_TransparentForMouseEvents
            self.setAttribute(deaf)
            QTimer.singleShot(_DEAF_MS, self, lambda: self.setAttribute(deaf, False))

    def take_enter(self, *, held: bool) -> None:
        """It presses the main button, once that has been on show and the key at rest."""
        if held or self._being_read.isActive():
            self._being_read.start()
        else:
            self.rematch.click()

    def tab_after(self, widget: QWidget) -> None:
        """Make Rematch the next stop after it."""
        for first, second in pairwise((widget, *self._buttons)):
            self.setTabOrder(first, second)

    def spoken(self) -> str:
        """What it adds to the banner."""
        lines = self._lines
        told = lines["highlights"].accessibleName(), *lines["tally"].text().splitlines()
        return sentences(self._reason, self.podium.accessibleName(), *told)

    def hasHeightForWidth(self) -> bool:
        return False  # it fits itself to the room that it is given

    def showEvent(self, event: QShowEvent) -> None:
        self._being_read.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._playback.skip()

    def resizeEvent(self, event: QResizeEvent) -> None:
        direction = QBoxLayout.Direction
        abreast = self.width() > max(1.2 * self.height(), theme.em(22))
        self._parts.setDirection(direction.LeftToRight if abreast else direction.TopToBottom)
        self._parts.setStretch(1, 20 * abreast)
        self._parts.setSpacing(min(theme.em(1), self.height() // 25))
        roomy = self.height() > theme.em(14 if abreast else 19)
        self._ways.setSpacing(theme.em(0.45 if roomy else 0.25))
        for button in self._buttons:
            button.setFixedHeight(theme.em(3.2 if roomy else 2.2))
        self.play_on.setText(words := self.play_on.text().replace("\n", " "))
        if self.play_on.sizeHint().width() > self.width():  # a button does not wrap by itself
            self.play_on.setText(textwrap.fill(words, 2 * len(words) // 3))
            self.play_on.setFixedHeight(theme.em(3.2))

    def _finale(self) -> Script:
        steps = len(set(self.podium.places.values())) * self.podium.isVisible()
        self._raise_podium(0.0 if steps else 1.0)
        yield from lasting(steps * _STEP_S, self._raise_podium)
        yield from lasting(_CONFETTI_S, self.confetti.advance)

    def _raise_podium(self, share: float) -> None:
        self.podium.share = share
        self.podium.update()

    def _say(self, name: str, text: str) -> None:
        self._lines[name].setText(text)
        self._lines[name].setVisible(bool(text))
