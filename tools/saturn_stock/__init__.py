"""Finds the stock of fresh rigs, and measures it. See docs/rigs.md."""
