"""The tilt gauge: a sentence, a side view, and a bubble level for each ring."""
