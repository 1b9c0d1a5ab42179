"""The lists that Endless and Daily deal from."""

from datetime import date, timedelta
from random import Random

import pytest

from game.arrooow.rules.board import arrow_count
from game.arrooow.rules.dealing import daily_board, dealt, dealt_as
from game.arrooow.rules.generating.fairness import REASONINGS, reasoning_of
from game.arrooow.rules.solving.analysis import Analysis


@pytest.mark.parametrize(
    ("difficulty", "arrows", "reasonings", "most"),
    [
        ("easy", range(9, 17), {"alone"}, 0.2),
        ("medium", [16], {"outnumbered"}, 0.02),
        ("hard", [20], {"outnumbered", "blocked"}, 0.005),
        ("expert", [25], {"outnumbered", "blocked"}, 0.001),
        ("inhuman", [25], set(REASONINGS), 0.00001),
    ],
)
def test_a_sample_of_each_list_is_as_promised(difficulty, arrows, reasonings, most):
    assert len(set(dealt(difficulty))) >= 400
    for board in Random(1).sample(dealt(difficulty), 8):
        assert arrow_count(board) in arrows and reasoning_of(board) in reasonings
        assert 0 < Analysis(board).start.win_chance <= most and dealt_as(board) == difficulty


def test_the_daily_boards_get_harder_through_the_week_and_last_for_years():
    boards = [daily_board(date(2030, 1, 7) + timedelta(later)) for later in range(1000)]
    assert [dealt_as(board) for board in boards[:7]] == ["easy", "medium", "medium", "hard", "hard", "expert", "expert"]
    assert len(set(boards)) == 1000
