"""The balance workshop, where players build and test rigs of their own."""
