"""Every setting, with its default."""

from enum import StrEnum
from pathlib import Path

from PySide6.QtCore import QObject

from ringstar.core.fields import JsonObject
from ringstar.core.seats import Colour
from ringstar.models import versions
from ringstar.models.playback import Speed
from ringstar.models.store import Key, Store


class Settings(Store):
    """The store that remembers the keys below between runs."""

    def __init__(self, path: Path | None = None, parent: QObject | None = None) -> None:
        super().__init__("ringstar-settings", path, parent, [versions.settings_2])


class Appearance(StrEnum):
    """Which theme the window wears."""

    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Language(StrEnum):
    """Which language the window speaks."""

    SYSTEM = "system"
    ENGLISH = "en"
    DANISH = "da"
    GERMAN = "de"
    SPANISH = "es"


class Seating(StrEnum):
    """Where the players are."""

    DESK = "desk"
    """Before a window with its panels."""
    SOFA = "sofa"
    """Across the room from an upright screen."""
    ROUND = "round"
    """Round a screen that lies flat: Red at its foot, and the others clockwise."""

    def turns(self, colour: Colour) -> int:
        """The quarter turns, clockwise, that make a thing face this player."""
        return colour.seat if self is Seating.ROUND else 0


LANGUAGE = Key("language", Language.SYSTEM)
MUTED = Key("muted", False)
VOLUME = Key("volume", 75, lambda percent: max(0, min(100, percent)))
SPEED = Key("animation_speed", Speed.NORMAL)
REDUCED_MOTION = Key("reduced_motion", False)
APPEARANCE = Key("appearance", Appearance.SYSTEM)
SEATING = Key("seating", Seating.DESK)
GEOMETRY = Key("window_geometry", "")
RECENT_FILES: Key[list[str]] = Key(
    "recent_files", [], lambda names: [name for name in names if isinstance(name, str)]
)

LESSON_OFFERED = Key("saturn_lesson_offered", False)
LEVELLING = Key("saturn_levelling", True)
"""Whether a game on a fresh rig begins with the players levelling it."""
WORKSHOP_RIG: Key[JsonObject] = Key("workshop_rig", {})

AUTOPLAY = Key("autoplay", True)
AUTO_THROW = Key("ludo_auto_throw", False)
LUDO_COACH = Key("ludo_coach", False)
REAL_DIE = Key("ludo_real_die", False)
RULE_SETS: Key[list[object]] = Key("ludo_rule_sets", [])
"""Each is a `name` and its `rules`. "Our own" is the one with no name."""
LAST_RULE_SET: Key[JsonObject] = Key("ludo_rule_set", {})


def last_game(kind: str) -> Key[JsonObject]:
    """The new-game dialog's last choice, as a game file with no actions."""
    return Key(f"last_{kind}", {})
