"""Ringstar: Saturn and Ludo for people who share one screen.

The public surface is the ``ringstar`` command and the file formats in docs/formats.md.
Every module of this package is internal, and may change in any release.
"""

__version__ = "2.0.0"
"""As in pyproject.toml, which a test checks. Package metadata is slow to read at start-up."""
