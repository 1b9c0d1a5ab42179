from hypothesis import assume, given, settings

from game.arrooow.rules.board import CLEARED, place
from game.arrooow.rules.solving.search import dfs
from tests.arrooow.samples import amount, small_boards
from tools import plain


@settings(max_examples=amount(30, 200))
@given(small_boards)
def test_the_search_agrees_with_the_plain_one(board):
    assume(board != CLEARED)
    taps = dfs(board)
    assert (taps and [place(cell) for cell in taps]) == plain.dfs(board)
