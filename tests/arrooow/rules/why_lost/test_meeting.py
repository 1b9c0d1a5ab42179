"""Which pairs can never meet."""

from game.arrooow.rules.why_lost.arrow_sets import arrow_at, cell_of
from game.arrooow.rules.why_lost.meeting import blockers_of
from game.arrooow.rules.why_lost.partners import columns_of, links_of
from tests.support import some_board
from tools import plain


def test_the_worked_example():
    a, b, c, d = (arrow_at(column, 0) for column in range(4))
    assert blockers_of(links_of(("r", "r", "l", "l"))) == {(a, c): b, (c, a): b, (b, d): c, (d, b): c}


def test_the_pairs_that_are_struck_out_agree_with_the_plain_version():
    for seed in range(25):
        board = some_board(seed, 9, 19)
        pairs = plain.could_point(board)
        blockers = blockers_of(links_of(columns_of(board)))
        struck_out = {(cell_of(arrow), cell_of(target)) for arrow, target in blockers}
        assert struck_out == {pair for pair in pairs if not plain.can_meet(board, pair, pairs)}, board
