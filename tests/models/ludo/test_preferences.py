import json

import pytest

from ringstar.models.ludo.coach import LudoCoach, follow_settings
from ringstar.models.ludo.model import LudoModel
from ringstar.models.settings import AUTO_THROW, LUDO_COACH, REAL_DIE, Settings
from tests.ludo_positions import actions, new_game, settle

pytestmark = pytest.mark.usefixtures("qapp")


def opened(record, settings):
    model = LudoModel(record)
    follow_settings(settings, model, LudoCoach(model))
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


def test_a_real_die_is_remembered_for_the_next_game():
    settings = Settings()
    first = opened(new_game(), settings)
    settings.set(REAL_DIE, True)
    first.close()
    assert opened(new_game(seed=2), settings).table.real_die


@pytest.mark.parametrize(
    ("stored", "coach"),
    [({"ludo_danger": True, "ludo_hints": False}, True), ({"ludo_figures": True}, False)],
)
def test_any_old_extra_that_showed_something_switches_the_coach_on(tmp_path, stored, coach):
    path = tmp_path / "settings.json"
    path.write_text(json.dumps({"format": "ringstar-settings", "version": 1} | stored))
    assert Settings(path).get(LUDO_COACH) is coach
