"""Ringstar: Saturn and Ludo for people who share one screen.

The public surface is the ``ringstar`` command and the file formats in docs/formats.md.
The modules of this package are internal. Even so, what a release offered in `core`, `games`,
`models.ludo`, `models.saturn` and `models.table` keeps working; views may move.
"""

__version__ = "1.1.0"
"""As in pyproject.toml, which a test checks. Package metadata is slow to read at start-up."""
