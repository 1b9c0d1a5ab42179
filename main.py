"""Runs the game from a checkout; once installed, `arrooow` is the same program."""

import sys

if __name__ == "__main__":
    # This comes before any import of the game, whose code an older Python cannot read.
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.stderr.write("arrooow: this needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ". ")
        sys.stderr.write("Install uv (https://docs.astral.sh/uv), which fetches one, and then run: uv run main.py\n")
        sys.exit(2)

    from game.cli import main

    sys.exit(main())
