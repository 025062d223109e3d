"""The frame that every game is played in: banner, seats, board, log and result."""
