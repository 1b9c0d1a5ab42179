"""Runs the game from a checkout; once installed, `arrooow` is the same program."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
