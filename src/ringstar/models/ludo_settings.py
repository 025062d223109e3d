"""Ludo's settings. They stand apart from `models.ludo`, so that a menu need not load the rules."""

from ringstar.models.settings import Setting

AUTO_THROW = Setting("ludo_auto_throw", False)
REAL_DIE = Setting("ludo_real_die", False)
REAL_DIE_GAME = Setting("ludo_real_die_game", "")
"""The seed of the game that the real die was taken out for."""
