from functools import reduce

from hypothesis import assume, given, settings

from game.arrooow.rules.board import CLEARED, place, tap
from game.arrooow.rules.solving.search import SearchEvent
from game.arrooow.rules.solving.trace import Trace
from tests.arrooow.samples import amount, small_boards
from tools import plain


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


@settings(max_examples=amount(20, 200))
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
