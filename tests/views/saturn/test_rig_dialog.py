from dataclasses import replace

import pytest

from ringstar.games.saturn.levelling import uneven
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.models.saturn.my_rigs import MyRigs
from ringstar.views.saturn.rig_dialog import RigDialog
from tests.views.driving import dialog, press

KNIFE_EDGE = shipped_rigs()["knife-edge"]


@pytest.fixture
def my_rigs(qapp):
    return MyRigs()


@pytest.fixture
def shown(qtbot, my_rigs):
    def show(rig):
        widget = RigDialog(rig, my_rigs)
        qtbot.addWidget(widget)
        widget.show()
        return widget

    return show


def test_it_says_how_the_rig_differs(shown):
    assert shown(KNIFE_EDGE).words.text().splitlines() == [
        "Heavier balls: the large one weighs 9 g, not 6.",
        "More room to tilt: 38 mm above the table, not 27.",
        "Small ring: tilts more easily.",
        "Medium ring: tilts more easily, hinged in another direction.",
        "Large ring: tilts more easily.",
        "Of 10 first tries, 4 would hold. On Standard, 8 would.",
    ]
    assert "much like Standard" in shown(uneven(standard_rig(), 1)).words.text()


def test_it_keeps_the_rig_without_this_games_unevenness(shown, my_rigs):
    widget = shown(uneven(KNIFE_EDGE, 1))
    widget.name.setText(" ")
    widget.keep.click()
    assert (widget.outcome.text(), my_rigs.rigs) == ("A rig needs a name.", ())
    widget.name.setText("<b>Ours")
    widget.keep.click()
    assert "Kept as “<b>Ours”" in widget.outcome.text()
    assert my_rigs.rigs == (replace(KNIFE_EDGE, name="<b>Ours"),)


def test_it_asks_before_it_replaces_a_rig(shown, my_rigs):
    earlier = my_rigs.keep(standard_rig(), "Ours")
    widget = shown(KNIFE_EDGE)
    widget.name.setText("ours")
    widget.keep.click()
    assert "already have a rig called “Ours”" in dialog(widget).text()
    assert my_rigs.rigs == (earlier,)
    press(dialog(widget), "Replace it")
    assert my_rigs.rigs == (replace(KNIFE_EDGE, name="ours"),)
