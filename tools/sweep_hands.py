"""Runs the tests of Make 10's rules on every case, where the suite takes only a sample.

python -m tools.sweep_hands [PYTEST'S ARGUMENTS]
"""

import os
import sys
from pathlib import Path

import pytest

EVERY_CASE = "ARROOOW_EVERY_CASE"  # the environment variable that `tests/ten/cases.py` looks for
_TESTS = Path(__file__).parent.parent / "tests" / "ten" / "rules"

if __name__ == "__main__":
    os.environ[EVERY_CASE] = "1"
    sys.exit(pytest.main([str(_TESTS), *sys.argv[1:]]))
