"""Runs the tests of both puzzles' rules on every case, where the suite takes only a sample.

python -m tools.sweep [PYTEST'S ARGUMENTS]
"""

import os
import sys
from pathlib import Path

import pytest

EVERY_CASE = "ARROOOW_EVERY_CASE"  # the environment variable that those tests look for
_TESTS = Path(__file__).parent.parent / "tests"

if __name__ == "__main__":
    os.environ[EVERY_CASE] = "1"
    folders = [str(folder) for folder in _TESTS.glob("*/rules")]
    sys.exit(pytest.main([*folders, *sys.argv[1:]]))
