"""The tilt gauge: live in a game, and a still with figures in the workshop."""
