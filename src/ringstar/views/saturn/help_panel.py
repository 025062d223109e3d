"""The assistance of the player whose turn it is, and the hint when they ask for one."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QComboBox, QFrame, QLabel, QWidget

from ringstar.core.seats import Colour
from ringstar.games.saturn.advice import Advice
from ringstar.games.saturn.assistance import Assistance
from ringstar.views.common.forms import Form, set_role
from ringstar.views.common.shapes import badge_icon
from ringstar.views.saturn import terms
from ringstar.views.saturn.narrator import SaturnNarrator


class AssistanceBox(QComboBox):
    """Chooses how much one player is shown before placing."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.addItems([terms.assistance_name(level) for level in Assistance])

    @property
    def level(self) -> Assistance:
        return list(Assistance)[self.currentIndex()]

    def show_level(self, level: Assistance) -> None:
        self.setCurrentIndex(list(Assistance).index(level))

    def show_seat(self, colour: Colour, name: str) -> None:
        self.setAccessibleName(self.tr("Help for {name}").format(name=name))
        for index in range(self.count()):
            self.setItemIcon(index, badge_icon(colour))


class HelpPanel(QFrame):
    """One person's choice of assistance, and the words of their hint."""

    assistance_chosen = Signal(Colour, Assistance)

    def __init__(self, narrator: SaturnNarrator, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        form = Form(self, "saturn_help", AssistanceBox)
        self._narrator = narrator
        self._colour: Colour | None = None
        self._hint = ""
        self._title = form.child(QLabel, "title")
        self.text = form.child(QLabel, "text")
        self.box = form.child(AssistanceBox, "assistance")
        self.box.activated.connect(self._on_chosen)

    def show_person(self, colour: Colour, level: Assistance) -> None:
        self._colour = colour
        self.box.show_seat(colour, self._narrator.name(colour))
        self.box.show_level(level)
        self._title.setText(self.box.accessibleName())
        self._show_text()

    @Slot()
    def show_thinking(self) -> None:
        self._hint = self.tr("Looking for the best placement…")
        self._show_text()

    def show_advice(self, advice: Advice | None) -> None:
        self._hint = " ".join(self._reasons(advice)) if advice else ""
        self._show_text()

    def _show_text(self) -> None:
        self.text.setText(self._hint or terms.assistance_meaning(self.box.level))
        set_role(self.text, "" if self._hint else "caption")

    def _reasons(self, advice: Advice) -> list[str]:
        """What to play, the one best reason, and how the game should then end."""
        text = self.tr("Try the {placement}: %n point(s), {length} to spare.", "", advice.points)
        what = text.format(
            placement=terms.placement_name(advice.placement),
            length=terms.millimetres(advice.clearance_mm),
        )
        return [what, self._why(advice), self._outlook(advice)]

    def _why(self, advice: Advice) -> str:
        denial = advice.denies
        if advice.ends_game:
            return self.tr("It ends the game.")
        if advice.skips:
            text = self.tr("It leaves no hole that holds for {names}.")
            return text.format(names=self._narrator.names(advice.skips))
        if denial and denial.best_after < denial.best_before:
            text = self.tr("It cuts the most that {name} can score next from {before} to {after}.")
            name = self._narrator.name(denial.colour)
            return text.format(name=name, before=denial.best_before, after=denial.best_after)
        if advice.passes_up:
            more = advice.passes_up.points
            return self.tr("Taking %n point(s) now would end no better.", "", more)
        return self.tr("Nothing that holds scores more.")

    def _outlook(self, advice: Advice) -> str:
        margin = abs(advice.margin)
        if advice.exact:
            ahead = self.tr("With best play you win by %n.", "", margin)
            behind = self.tr("With best play you lose by only %n.", "", margin)
            level = self.tr("With best play it is a tie.")
        else:
            ahead = self.tr("You should end about %n ahead.", "", margin)
            behind = self.tr("You may end about %n behind.", "", margin)
            level = self.tr("It should end about even.")
        return ahead if advice.margin > 0 else behind if advice.margin < 0 else level

    @Slot()
    def _on_chosen(self) -> None:
        if self._colour:
            self.assistance_chosen.emit(self._colour, self.box.level)
