"""Runs the tests of Arrooow's rules on every case, where the suite takes only a sample.

python -m tools.sweep_boards [PYTEST'S ARGUMENTS]
"""

import os
import sys
from pathlib import Path

import pytest

from tools.sweep_hands import EVERY_CASE

_TESTS = Path(__file__).parent.parent / "tests" / "arrooow" / "rules"

if __name__ == "__main__":
    os.environ[EVERY_CASE] = "1"
    sys.exit(pytest.main([str(_TESTS), *sys.argv[1:]]))
