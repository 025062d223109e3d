import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QScrollArea,
    QTabWidget,
    QWidget,
)

from ringstar.models.settings import Language
from ringstar.models.workshop.dials import PIVOT
from ringstar.models.workshop.report import Report
from ringstar.views.common import theme
from ringstar.views.shell.language import Translations
from tests.models.workshop.figures import rig_figures

LINE_EDIT_MARGINS_PX = 4


@pytest.fixture
def speak(qapp):
    translations = Translations(qapp)
    yield translations.use
    translations.use(Language.ENGLISH)


def shown_areas(page):
    QApplication.processEvents()
    return [area for area in page.findChildren(QScrollArea) if area.isVisible()]


def each_tab(page):
    page.report_panel.show_report(Report(rig_figures(-2, False)))
    yield shown_areas(page)
    page.figures.trigger()
    tabs = page.findChild(QTabWidget)
    for index in range(tabs.count()):
        tabs.setCurrentIndex(index)
        yield shown_areas(page)


def assert_nothing_is_squeezed(page):
    assert page.layout().minimumSize().expandedTo(page.size()) == page.size()
    for widget in page.findChildren(QWidget):
        is_control = isinstance(widget, QAbstractButton | QAbstractSpinBox | QComboBox)
        if is_control and widget.isVisible() and not page.scene.isAncestorOf(widget):
            assert widget.height() >= widget.minimumSizeHint().height()
            if isinstance(widget, QAbstractSpinBox):
                text = widget.fontMetrics().horizontalAdvance(widget.text())
                assert widget.lineEdit().width() >= text + LINE_EDIT_MARGINS_PX, widget.text()
            else:
                assert widget.width() >= widget.minimumSizeHint().width()


@pytest.mark.slow
@pytest.mark.parametrize(("size", "zoom"), [((1024, 700), 0.9), ((1280, 775), 1)])
def test_the_page_fits_without_scrolling(open_page, size, zoom):
    theme.apply(theme.LIGHT, zoom)
    page = open_page(size=size)
    for areas in each_tab(page):
        assert page.size().toTuple() == size
        assert [area.widget().size() for area in areas] == [a.viewport().size() for a in areas]
        assert_nothing_is_squeezed(page)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("zoom", "language"), [(0.85, "da"), (0.85, "de"), (0.85, "es"), (1.1, "en")]
)
def test_the_page_fits_the_smallest_window(open_page, speak, zoom, language):
    speak(Language(language))
    theme.apply(theme.LIGHT, zoom)
    page = open_page(size=(720, 478))
    for (area,) in each_tab(page):
        assert page.size().toTuple() == (720, 478)
        assert page.scene.width() > 280
        assert area.widget().minimumSizeHint().width() <= area.viewport().width()
        assert_nothing_is_squeezed(page)


@pytest.mark.parametrize(("size", "zoom"), [((720, 478), 0.85), ((1280, 775), 1)])
def test_the_rig_has_most_of_the_page_and_a_handle_leads_to_its_figure(open_page, size, zoom):
    theme.apply(theme.LIGHT, zoom)
    page = open_page(size=size)
    assert not any(field.isVisible() for field in page.findChildren(QAbstractSpinBox))
    assert page.scene.width() * page.scene.height() > 0.55 * size[0] * size[1]
    page.scene.activated.emit(PIVOT)
    assert page.controls.row(PIVOT).slider.hasFocus()
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Escape)
    assert page.tray.isVisible()
