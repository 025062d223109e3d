import pytest

from ringstar.models.ludo.coach import LudoCoach
from ringstar.models.ludo.model import LudoModel
from ringstar.models.ludo.preferences import Preferences
from ringstar.models.settings import AUTO_THROW, REAL_DIE, Settings
from tests.ludo_positions import actions, new_game, settle

pytestmark = pytest.mark.usefixtures("qapp")


def opened(record, settings):
    model = LudoModel(record)
    Preferences(settings, model, LudoCoach(model)).apply()
    model.begin()
    settle(model)
    return model


def test_people_throw_until_the_setting_says_otherwise():
    settings = Settings()
    model = opened(new_game(), settings)
    assert actions(model) == []
    settings.set(AUTO_THROW, True)
    settle(model)
    assert len(model.table.state.routes) > 1


def test_a_real_die_stays_with_its_game_and_not_for_the_next():
    settings = Settings()
    first = opened(new_game(), settings)
    settings.set(REAL_DIE, True)
    first.close()
    again = opened(first.record, settings)
    assert again.table.real_die
    again.close()
    assert not opened(again.rematch(), settings).table.real_die
    assert not settings.get(REAL_DIE)
