"""The puzzles: their chooser, and the page on which one is played."""
