from functools import reduce

import pytest
from hypothesis import assume, given, settings

from game.arrooow.rules.board import CLEARED, place
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.solving.search import dfs
from tests.arrooow.samples import amount, small_boards
from tests.support import BOARD, OTHER, table
from tools import plain


def check_figures(cases):
    for case in cases:
        board, analysis = case["board"], Analysis(case["board"])
        fewest, solutions, chance = analysis.start
        assert " ".join("{},{}".format(*place(cell)) for cell in dfs(board) or []) == case["dfs_taps"]
        assert (analysis.positions, solutions) == (int(case["positions"]), int(case["solutions"]))
        assert str(fewest or "") == case["fewest_taps"]
        assert chance == pytest.approx(float(case["win_chance"]), rel=5e-6, abs=0)
        shortest = analysis.shortest(board)
        if solutions:
            assert len(shortest) == fewest
            assert reduce(lambda now, cell: plain.tap(now, *divmod(cell, 5)), shortest, board) == CLEARED
        else:
            assert shortest is None


def test_the_listed_boards():
    check_figures(table("arrooow-boards.tsv")[:: amount(4, 1)])


def test_the_original_40(originals):
    assert len(originals) == 40
    check_figures(originals)


@settings(max_examples=amount(20, 200))
@given(small_boards)
def test_an_analysis_agrees_with_the_plain_one(board):
    assume(board != CLEARED)
    analysis = Analysis(board)
    assert (analysis.positions, *analysis.start) == pytest.approx(plain.analyse(board))
    for _, after in plain.taps(board):
        assert after == CLEARED or analysis[after] == pytest.approx(plain.analyse(after)[1:])


def test_a_position_of_another_game_is_not_answered():
    with pytest.raises(KeyError):
        Analysis(BOARD)[OTHER]
