import pytest

from ringstar.views import theme


@pytest.fixture(autouse=True)
def themed(qapp):
    theme.apply(theme.LIGHT)
