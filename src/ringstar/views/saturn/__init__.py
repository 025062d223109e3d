"""Saturn on screen."""
