import pytest

from ringstar.models.playback import Speed, pace
from ringstar.models.settings import Settings
from ringstar.models.workshop.bench import Origin
from ringstar.models.workshop.model import WorkshopModel
from ringstar.models.workshop.report import ReportModel
from ringstar.views.saturn.workshop.page import WorkshopPage


@pytest.fixture
def open_page(qtbot):
    def opened(settings=None, rig=None, size=(1280, 775)):
        pace.speed = Speed.NONE
        model = WorkshopModel(settings or Settings())
        page = WorkshopPage(model, ReportModel(model))
        if rig:
            page.model.open(Origin(rig))
        qtbot.addWidget(page, before_close_func=WorkshopPage.finish)
        page.resize(*size)
        with qtbot.waitActive(page):
            page.show()
        page.begin()
        page.setFocus()
        return page

    return opened


@pytest.fixture
def page(open_page):
    """With the figures open."""
    page = open_page()
    page.figures.trigger()
    page.scene.setFocus()
    return page
