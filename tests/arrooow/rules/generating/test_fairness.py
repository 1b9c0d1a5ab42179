"""A board's reasoning."""

import pytest

from game import api
from game.arrooow.rules.board import mirrored
from tests.support import table


@pytest.mark.parametrize("case", table("arrooow-reasoning.tsv"), ids=lambda case: case["board"])
def test_the_expected_reasoning(case):
    assert api.reasoning(case["board"]) == api.reasoning(mirrored(case["board"])) == case["reasoning"]
