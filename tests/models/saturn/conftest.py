import pytest

from ringstar.models.playback import Speed, pace
from ringstar.models.saturn.model import SaturnModel


@pytest.fixture
def begun(qapp, inline_workers):
    models = []

    def begin(record, speed=Speed.NORMAL):
        models.append(SaturnModel(record))
        pace.speed = speed
        models[-1].begin()
        return models[-1]

    yield begin
    for model in models:
        model.close()
