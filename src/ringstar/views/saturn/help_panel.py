"""The assistance of the player whose turn it is."""

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import QComboBox, QFrame, QLabel, QStackedWidget, QWidget

from ringstar.core.seats import Colour
from ringstar.games.saturn.assistance import Assistance
from ringstar.views.common.forms import Form, plain_label
from ringstar.views.common.shapes import badge_icon
from ringstar.views.saturn import terms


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
        self.setAccessibleDescription(self.accessibleName())  # on Linux its name is its choice
        for index in range(self.count()):
            self.setItemIcon(index, badge_icon(colour))


class HelpPanel(QFrame):
    """One person's choice of assistance, and what it gives them."""

    assistance_chosen = Signal(Colour, Assistance)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        form = Form(self, "saturn_help", AssistanceBox)
        self._colour: Colour | None = None
        self._title = form.child(QLabel, "title")
        self.box = form.child(AssistanceBox, "assistance")
        # Stacked, so that the panel is as tall for one player's choice as for the next one's.
        meanings = form.child(QStackedWidget, "meanings")
        for level in Assistance:
            meaning = plain_label(terms.assistance_meaning(level), "caption", wrap=True)
            meaning.setAlignment(Qt.AlignmentFlag.AlignTop)
            meanings.addWidget(meaning)
        self.box.currentIndexChanged.connect(meanings.setCurrentIndex)
        self.box.activated.connect(self._on_chosen)

    def show_person(self, colour: Colour, name: str, level: Assistance) -> None:
        self._colour = colour
        self.box.show_seat(colour, name)
        self.box.show_level(level)
        self._title.setText(self.box.accessibleName())

    @Slot()
    def _on_chosen(self) -> None:
        if self._colour:
            self.assistance_chosen.emit(self._colour, self.box.level)
