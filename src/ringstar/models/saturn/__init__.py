"""Saturn's models."""
