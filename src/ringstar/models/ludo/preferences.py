"""Ludo's settings, and how they reach a game in play."""

from PySide6.QtCore import QObject, Slot

from ringstar.models.ludo.coach import Aid, LudoCoach
from ringstar.models.ludo.model import LudoModel
from ringstar.models.settings import (
    AUTO_THROW,
    AUTOPLAY,
    LUDO_CHANCES,
    LUDO_DANGER,
    LUDO_DICE_COUNTS,
    LUDO_HINTS,
    REAL_DIE,
    REAL_DIE_GAME,
    Settings,
)

AIDS = {
    Aid.HINTS: LUDO_HINTS,
    Aid.DANGER: LUDO_DANGER,
    Aid.CHANCES: LUDO_CHANCES,
    Aid.DICE: LUDO_DICE_COUNTS,
}


def chosen_aids(settings: Settings) -> frozenset[Aid]:
    return frozenset(aid for aid, setting in AIDS.items() if settings.get(setting))


class Preferences(QObject):
    """Keeps a model and its coach in step with the settings, until the model closes.

    A real die is for one game: opening another puts it away.
    """

    def __init__(self, settings: Settings, model: LudoModel, coach: LudoCoach) -> None:
        super().__init__(model)
        self._settings, self._model, self._coach = settings, model, coach
        self._game = str(model.record.seed)
        if settings.get(REAL_DIE_GAME) != self._game:
            settings.set(REAL_DIE, False)
        settings.changed.connect(self.apply)
        model.closed.connect(self._stop)

    @Slot()
    def apply(self) -> None:
        get = self._settings.get
        if get(REAL_DIE):
            self._settings.set(REAL_DIE_GAME, self._game)
        self._model.set_real_die(get(REAL_DIE))
        self._model.set_autoplay(get(AUTOPLAY))
        self._model.set_auto_throw(get(AUTO_THROW))
        self._coach.set_aids(chosen_aids(self._settings))

    @Slot()
    def _stop(self) -> None:
        self._settings.changed.disconnect(self.apply)
