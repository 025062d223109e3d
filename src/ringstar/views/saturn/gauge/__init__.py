"""The tilt gauge, and what it says in words."""
