"""Judges how fair a rig is by simulated games, and searches for fairer ones."""
