from functools import reduce

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.arrooow.rules.board import CLEARED, place, settled, tap
from game.arrooow.rules.difficulty import difficulty_of
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.solving.search import SearchEvent, dfs
from game.arrooow.rules.solving.trace import Trace
from tests.support import BOARD, OTHER, some_board, table
from tools import plain

small_boards = st.text("urdl.", min_size=18, max_size=18).map(lambda cells: settled("." * 7 + cells, []))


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


def test_the_109_boards():
    check_figures(table("arrooow-boards.tsv"))


def test_the_original_40(originals):
    assert len(originals) == 40
    check_figures(originals)


@given(small_boards)
def test_solvers_agree_with_the_plain_ones(board):
    assume(board != CLEARED)
    taps, analysis = dfs(board), Analysis(board)
    assert (taps and [place(cell) for cell in taps]) == plain.dfs(board)
    assert (analysis.positions, *analysis.start) == pytest.approx(plain.analyse(board))
    for _, after in plain.taps(board):
        assert after == CLEARED or analysis[after] == pytest.approx(plain.analyse(after)[1:])


def test_the_lengths_of_solutions_agree_with_the_plain_ones():
    for board in "rlrldrlrldrlrldrlrldrlrlu", *map(some_board, range(100)):
        analysis = Analysis(board)
        for position in board, *(after for _, after in plain.taps(board)):
            assert analysis.lengths(position) == plain.lengths(position)


def test_a_position_of_another_game_is_not_answered():
    with pytest.raises(KeyError):
        Analysis(BOARD)[OTHER]


def test_a_win_chance_on_a_boundary_is_in_the_easier_band():
    bands = [difficulty_of(chance) for chance in (0.2, 0.1999, 0.02, 0.001, 0.00001, 0.0000099, 0)]
    assert bands == ["easy", "medium", "medium", "hard", "expert", "inhuman", None]


def plain_steps(board, depth, dead):
    """What a search that remembers dead positions does, with the position at each step."""
    options = list(plain.taps(board))
    for where, after in options:
        yield SearchEvent.SKIP if after in dead else SearchEvent.TAP, depth, board, where
        if after == CLEARED or (after not in dead and (yield from plain_steps(after, depth + 1, dead))):
            return True
    dead.add(board)
    yield SearchEvent.BACK_UP if options else SearchEvent.DEAD_END, depth, board, (1, 1)
    return False


@given(small_boards)
def test_a_trace_is_true_to_the_search(board):
    assume(board != CLEARED)
    trace = Trace(board)
    steps = [(trace.kinds[i], trace.depths[i], trace.board(i), place(trace.cells[i])) for i in range(len(trace))]
    assert steps == list(plain_steps(board, 0, set()))
    assert trace.solution is None or reduce(tap, trace.solution, board) == CLEARED


def test_the_depth_chart_spans_each_part():
    trace = Trace("lrrrdldrrlurlddlddldlddul")
    parts = [trace.depths[start : start + 50] for start in range(0, 1000, 50)]
    assert list(trace.depth_ranges(1000, 20)) == [(min(part), max(part)) for part in parts]
