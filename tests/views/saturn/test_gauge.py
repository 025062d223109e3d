from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.models.saturn.gauge import Reading
from ringstar.views.common import theme
from ringstar.views.saturn.gauge.readings import Figures


def figures(qtbot, width):
    widget = Figures()
    qtbot.addWidget(widget)
    widget.resize(width, 100)
    widget.show_reading(Reading.of(Pose(standard_rig(), (0.1, 0.0, 0.05))), None)
    return widget


def test_the_figures_legend_follows_theme_and_size(qtbot):
    old = figures(qtbot, 200)
    light = old.grab().toImage()
    for colours, zoom, width in (
        (theme.DARK, 1, 200),
        (theme.DARK, 1.3, 200),
        (theme.DARK, 1.3, 260),
    ):
        theme.apply(colours, zoom)
        old.resize(width, 100)
        assert old.grab().toImage() == figures(qtbot, width).grab().toImage() != light
