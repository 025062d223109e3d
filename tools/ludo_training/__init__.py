"""Ludo compiled with Numba, for teaching the value network and for measuring it."""
