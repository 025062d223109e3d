"""What both games share: seats, the game protocol, history, files and errors."""
