"""Ludo on screen."""
