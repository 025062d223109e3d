"""What build.py is made of: one module for each package, and what they share."""
