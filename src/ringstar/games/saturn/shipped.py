"""The rigs that come with Ringstar."""

from functools import cache

from ringstar import assets
from ringstar.games.saturn.rig import Rig
from ringstar.games.saturn.rigfile import SUFFIX, open_rig

KEYS = ("standard", "forgiving", "knife-edge")
"""In the order to offer them. Settings may store a key, so none is ever renamed."""


def shipped_rigs() -> dict[str, Rig]:
    return {key: _open(key) for key in KEYS}


@cache
def _open(key: str) -> Rig:
    return open_rig(assets.resource("rigs", f"{key}{SUFFIX}"))
