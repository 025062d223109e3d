"""Looking back over a game: the parts that all games share."""
