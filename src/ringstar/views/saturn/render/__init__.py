"""Draws a rig in 3D with QPainter alone: no widget, and no NumPy."""
