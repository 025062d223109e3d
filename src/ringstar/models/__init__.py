"""QObjects between the rules and the views. They use QtCore alone and hold no widget."""
