"""Lets ``python -m ringstar`` stand in for the command."""

import sys

from ringstar.cli import main

if __name__ == "__main__":
    sys.exit(main())
