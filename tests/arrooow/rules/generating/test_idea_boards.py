"""Finding fair boards that need an idea."""

from random import Random

from game.arrooow.rules.board import arrow_count
from game.arrooow.rules.generating.climbing import Shape
from game.arrooow.rules.generating.fairness import reasoning_of
from game.arrooow.rules.generating.idea_boards import arrows_shown, boards_that_need
from game.arrooow.rules.generating.ideas import needs
from game.arrooow.rules.why_lost.reasons import reasons


def test_a_board_that_is_found_is_fair_and_needs_the_idea():
    board = next(boards_that_need("blocked", Shape(4, 3), 0.2, Random(5)))
    assert arrow_count(board) == 12
    assert reasoning_of(board) == "blocked"
    assert needs(board, "blocked")


def test_an_arrow_with_two_parts_in_a_reason_is_counted_once():
    [reason] = reasons("." * 20 + "rul..")
    assert arrows_shown(reason) == 3
