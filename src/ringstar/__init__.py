"""Ringstar: Saturn and Ludo for people who share one screen.

The public surface is the ``ringstar`` command and the file formats in docs/formats.md.
Every module of this package is internal and may change in any release.
"""
