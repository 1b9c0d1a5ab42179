"""The fair boards that `generate` finds."""

from random import Random

import pytest

from game import api
from game.arrooow.rules.board import stacks
from game.arrooow.rules.generating import fair_boards


@pytest.mark.parametrize(
    ("reasoning", "size", "difficulty"),
    [
        ("alone", 3, "easy"),
        ("outnumbered", 3, None),
        ("blocked", 3, "medium"),
        ("outnumbered", None, "hard"),
        ("blocked", 5, None),
    ],
)
def test_a_generated_board_is_a_square_of_just_that_reasoning(reasoning, size, difficulty):
    board = api.generate(difficulty, Random(1), reasoning, size)
    side = size or 4
    assert [len(stack) for stack in stacks(board)] == [side] * side + [0] * (5 - side)
    assert api.reasoning(board) == reasoning and difficulty in (None, api.analyze(board).difficulty)
    assert board == api.generate(difficulty, Random(1), reasoning, size)


def test_a_board_that_cannot_exist_is_given_up(monkeypatch):
    monkeypatch.setattr(fair_boards, "MOST_GROWTHS", 2)
    with pytest.raises(api.InputError, match="no such board"):
        api.generate("inhuman", Random(1), "alone", 3)


def test_a_board_is_never_harder_than_its_band():
    boards = [api.generate("easy", Random(seed), "blocked", 4) for seed in range(4)]
    assert {api.analyze(board).difficulty for board in boards} == {"easy"}
