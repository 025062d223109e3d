"""Puzzles: a tray of balls to be placed, alone or all on one side."""
