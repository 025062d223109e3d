"""Ludo's models."""
