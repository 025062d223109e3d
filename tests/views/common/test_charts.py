import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from ringstar.core.seats import Colour
from ringstar.views.common.charts.plots import SeatChart

SCRIPT = """
import sys
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from ringstar.app import WindowOwner
from ringstar.models.settings import LUDO_COACH
from ringstar.views.common import charts
from tests.support import played_out, record

def look():
    loop = QEventLoop()
    QTimer.singleShot(600, loop.quit)
    loop.exec()
    print("pyqtgraph" in sys.modules)

app = QApplication([])
owner = WindowOwner()
owner.window.resize(1280, 800)
owner.window.show()
look()
owner.window.play(played_out(record("ludo"), most=30))
owner.window.open_page.model.throw()
look()
{then}
look()
owner.window.close()
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    "then",
    ["owner.settings.set(LUDO_COACH, True)", "charts.warm_up(app)"],
)
def test_pyqtgraph_loads_neither_for_the_start_page_nor_for_plain_ludo(then):
    command = [sys.executable, "-c", SCRIPT.format(then=then)]
    printed = subprocess.check_output(command, text=True, timeout=120)
    assert printed.split() == ["False", "False", "True"]


@pytest.mark.parametrize(("line", "asked"), [([], set()), ([5], {0}), ([0, 0, 0], {2})])
def test_the_pointer_stays_within_a_short_line(qtbot, line, asked):
    qtbot.addWidget(parent := QWidget())
    positions = []
    chart = SeatChart(parent, lambda position: positions.append(position) or "")
    chart.show_series({Colour.RED: line}, 40)
    with qtbot.waitExposed(parent):
        parent.show()
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton)
    assert set(positions) == asked
