"""A board's reasoning."""

import pytest

from game import api
from game.arrooow.rules.board import mirrored
from game.arrooow.rules.generating.fairness import reasoning_of
from game.arrooow.rules.stages import stages
from tests.support import table


@pytest.mark.parametrize("case", table("arrooow-reasoning.tsv"), ids=lambda case: case["board"])
def test_the_expected_reasoning(case):
    assert api.reasoning(case["board"]) == api.reasoning(mirrored(case["board"])) == case["reasoning"]


def test_the_fair_stages():
    reasonings = {number: reasoning_of(stage.level) for number, stage in enumerate(stages(), 1)}
    fair = {number: reasoning for number, reasoning in reasonings.items() if reasoning != "search"}
    assert fair == {1: "outnumbered", 6: "alone", 8: "alone", 10: "alone", 12: "blocked", 14: "blocked", 26: "blocked"}
