import pytest

from ringstar.core.seats import Colour
from ringstar.views.common import theme


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = (colour.redF(), colour.greenF(), colour.blueF())
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colour", Colour)
def test_ink_can_be_read_on_every_seats_colour(colour):
    assert contrast(theme.seat(colour).ink, theme.seat(colour).fill) >= 4.5


@pytest.mark.parametrize(
    ("colours", "least"),
    [(theme.LIGHT, 4.5), (theme.DARK, 4.5), (theme.STARK_LIGHT, 7), (theme.STARK_DARK, 7)],
    ids=["light", "dark", "stark light", "stark dark"],
)
def test_text_can_be_read_on_every_background(colours, least):
    inks = (
        colours.text,
        colours.muted,
        colours.accent,
        colours.good,
        colours.warning,
        colours.danger,
    )
    for paper in (colours.window, colours.panel, colours.field):
        assert min(contrast(ink, paper) for ink in inks) >= least
    assert min(contrast(ring, colours.panel) for ring in colours.rings) >= least
    assert contrast(colours.on_accent, colours.accent) >= least
