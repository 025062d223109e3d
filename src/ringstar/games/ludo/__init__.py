"""Ludo with globe and star."""
