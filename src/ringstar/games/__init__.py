"""The rules of each game, free of Qt."""
