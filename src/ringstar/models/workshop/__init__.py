"""The models of Saturn's workshop, where players build rigs of their own."""
