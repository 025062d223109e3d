"""Ludo's settings, and how they reach a game in play."""

from PySide6.QtCore import QObject, Slot

from ringstar.models.ludo.coach import Aid, LudoCoach
from ringstar.models.ludo.model import LudoModel
from ringstar.models.settings import AUTOPLAY, Setting, Settings

REAL_DIE = Setting("ludo_real_die", False)
AIDS = {
    Aid.HINTS: Setting("ludo_hints", False),
    Aid.DANGER: Setting("ludo_danger", False),
    Aid.CHANCES: Setting("ludo_chances", False),
    Aid.DICE: Setting("ludo_dice_counts", False),
}


def chosen_aids(settings: Settings) -> frozenset[Aid]:
    return frozenset(aid for aid, setting in AIDS.items() if settings.get(setting))


class Preferences(QObject):
    """Keeps a model and its coach in step with the settings, for as long as the model lives."""

    def __init__(self, settings: Settings, model: LudoModel, coach: LudoCoach) -> None:
        super().__init__(model)
        self._settings, self._model, self._coach = settings, model, coach
        settings.changed.connect(self.apply)

    @Slot()
    def apply(self) -> None:
        self._model.set_real_die(self._settings.get(REAL_DIE))
        self._model.set_autoplay(self._settings.get(AUTOPLAY))
        self._coach.set_aids(chosen_aids(self._settings))
