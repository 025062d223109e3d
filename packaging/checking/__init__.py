"""What verify.py is made of: places to install a package in, and what a player does there."""
