"""Every colour in the app, and the style sheet made from them."""

import os
from dataclasses import dataclass, replace
from string import Template
from typing import cast

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from ringstar import assets
from ringstar.core.seats import Colour

BASE_FONT_PX = 15
_QT_MARGIN_PX = 9


@dataclass(frozen=True)
class SeatColours:
    """The shades that one player's things are painted in."""

    fill: QColor
    ink: QColor
    """For text, pips and the seat's shape on `fill`: at least 4.5:1."""
    edge: QColor


_SEATS = {
    Colour.RED: SeatColours(QColor("#c9302c"), QColor("#ffffff"), QColor("#7c1715")),
    Colour.YELLOW: SeatColours(QColor("#f5c02e"), QColor("#2b2000"), QColor("#9a7100")),
    Colour.GREEN: SeatColours(QColor("#1f8347"), QColor("#ffffff"), QColor("#0e4d27")),
    Colour.BLUE: SeatColours(QColor("#2563c9"), QColor("#ffffff"), QColor("#14387a")),
}


class Materials:
    """What the games themselves are made of, the same by day and by night."""

    felt = QColor("#2c5a5c")
    felt_edge = QColor("#14302f")
    felt_shade = QColor("#1e4243")
    wood_light = QColor("#ecd0a0")
    wood = QColor("#cf9f63")
    wood_dark = QColor("#7a4e28")
    brass = QColor("#d9ad4b")
    paper = QColor("#fbf4e4")
    print = QColor("#33291d")
    highlight = QColor("#ffffff")
    shadow = QColor("#000000")
    glow = QColor("#ffe08a")
    alarm = QColor("#ff5d4a")
    safe = QColor("#62d995")
    medals = (QColor("#f2c744"), QColor("#cfd6dc"), QColor("#d9935a"), QColor("#e8dcc2"))


@dataclass(frozen=True)
class Theme:
    """The colours of the window round the table, light or dark."""

    window: QColor
    panel: QColor
    field: QColor
    line: QColor
    text: QColor
    muted: QColor
    accent: QColor
    on_accent: QColor
    good: QColor
    warning: QColor
    danger: QColor
    rings: tuple[QColor, QColor, QColor]
    """Saturn's small, medium and large ring in gauges and charts."""

    @property
    def is_dark(self) -> bool:
        return self.window.lightness() < self.text.lightness()


LIGHT = Theme(
    window=QColor("#ebdfc8"),
    panel=QColor("#fbf6ea"),
    field=QColor("#fffdf8"),
    line=QColor("#d3c2a1"),
    text=QColor("#2a2319"),
    muted=QColor("#65583f"),
    accent=QColor("#1b6366"),
    on_accent=QColor("#ffffff"),
    good=QColor("#19703c"),
    warning=QColor("#8f5200"),
    danger=QColor("#b3261e"),
    rings=(QColor("#8247b5"), QColor("#0d7680"), QColor("#ad520b")),
)
DARK = Theme(
    window=QColor("#121d21"),
    panel=QColor("#1d2d33"),
    field=QColor("#273a41"),
    line=QColor("#3a525a"),
    text=QColor("#f2ebdc"),
    muted=QColor("#aebcba"),
    accent=QColor("#e7b857"),
    on_accent=QColor("#241a02"),
    good=QColor("#6fdc9d"),
    warning=QColor("#ffc061"),
    danger=QColor("#ff8d80"),
    rings=(QColor("#cda2f5"), QColor("#5fd3dc"), QColor("#ffab5e")),
)
# For a system set to high contrast: 7:1 for all text, and for outlines.
STARK_LIGHT = replace(
    LIGHT,
    window=QColor("#ffffff"),
    panel=QColor("#ffffff"),
    field=QColor("#ffffff"),
    line=QColor("#4a4a4a"),
    text=QColor("#000000"),
    muted=QColor("#1f1f1f"),
    accent=QColor("#0033b3"),
    good=QColor("#00561f"),
    warning=QColor("#6b3a00"),
    danger=QColor("#9e0b00"),
    rings=(QColor("#63239c"), QColor("#00565f"), QColor("#823700")),
)
STARK_DARK = replace(
    DARK,
    window=QColor("#000000"),
    panel=QColor("#000000"),
    field=QColor("#000000"),
    line=QColor("#b5b5b5"),
    text=QColor("#ffffff"),
    muted=QColor("#ebebeb"),
    accent=QColor("#ffe433"),
)

_current = LIGHT
_zoom = 0.0


def current() -> Theme:
    """Ask at each paint. A widget that caches colours drops them on `PaletteChange`."""
    return _current


def seat(colour: Colour) -> SeatColours:
    return _SEATS[colour]


def em(times: float = 1.0) -> int:
    """A length that grows with the window. One em is the size of ordinary text."""
    return round(BASE_FONT_PX * (_zoom or 1.0) * times)


def font(size: float = 1.0, *, bold: bool = False) -> QFont:
    """The app's font, `size` ems high."""
    sized = QApplication.font()
    sized.setPixelSize(max(1, em(size)))
    sized.setBold(bold)
    return sized


def mix(one: QColor, other: QColor, share: float) -> QColor:
    """`one` with that `share` of `other`."""
    parts = (QColor.redF, QColor.greenF, QColor.blueF, QColor.alphaF)
    return QColor.fromRgbF(*(part(one) * (1 - share) + part(other) * share for part in parts))


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(max(0.0, min(1.0, opacity)))
    return result


def apply(theme: Theme, zoom: float = 1.0) -> None:
    """Restyle the whole app. Every widget then gets a `StyleChange` event."""
    global _current, _zoom
    if theme is _current and zoom == _zoom:
        return
    app = cast(QApplication, QApplication.instance())
    # The app asks for Fusion by this variable, since setStyle makes PySide build all of QStyle.
    if not _zoom and os.environ.get("QT_STYLE_OVERRIDE") != "Fusion":
        app.setStyle("Fusion")
    _current, _zoom = theme, zoom
    app.setPalette(_palette(theme))
    app.setFont(font())
    app.setStyleSheet(_style_sheet(theme))


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(theme.field, theme.window)
    for colour, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.field, (role.Base, role.ToolTipBase)),
        (theme.panel, (role.AlternateBase,)),
        (theme.accent, (role.Highlight, role.Accent, role.Link)),
        (theme.on_accent, (role.HighlightedText,)),
        (theme.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, mix(theme.muted, theme.panel, 0.45))
    return palette


def _style_sheet(theme: Theme) -> str:
    named = {**vars(Materials), **vars(theme)}
    colours = {name: value for name, value in named.items() if isinstance(value, QColor)}
    colours["hover"] = mix(theme.field, theme.accent, 0.14)
    colours["accent_hover"] = mix(theme.accent, theme.text, 0.18)
    colours["placeholder"] = mix(theme.text, theme.field, 0.35)
    colours["disabled"] = mix(theme.muted, theme.panel, 0.45)
    values = {name: colour.name() for name, colour in colours.items()}
    values |= {f"em{size}": f"{em(size / 100)}px" for size in range(5, 700, 5)}
    # Qt's own layout margins do not grow with the window, so padding makes up for them.
    values["padding"] = f"{max(em(0.2), em(0.8) - _QT_MARGIN_PX)}px"
    values["icons"] = assets.resource("icons", "dark" if theme.is_dark else "light").as_posix()
    return Template(assets.resource("theme.qss").read_text("utf-8")).substitute(values)
