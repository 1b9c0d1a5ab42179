from functools import cache
from itertools import groupby
from random import Random

import pytest

from game.arrooow.rules.board import CLEARED
from game.arrooow.rules.dealing import dealt
from game.arrooow.rules.hints import advise, hints, winning_line
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.solving.search import dfs
from game.arrooow.rules.stages import stages
from tests.support import BOARD, UNSOLVABLE, some_board
from tools import plain


def legal(position):
    return {row * 5 + column - 6: after for (row, column), after in plain.taps(position)}


def follow_the_hints(board):
    """Checks the three hints at every position of a board's line, and gives their advice."""
    analysis, position = Analysis(board), board
    line = winning_line(analysis, board)
    while line:
        advice, taps = advise(analysis, position, line), legal(position)
        chains, _ = plain.follow(position, line)
        for arrow in advice.needy:  # each leaves with one of the partners that are named, or with another of them
            [chain] = (chain for chain in chains if arrow in chain)
            assert chain[abs(chain.index(arrow) - 1)] in {*advice.partners, *advice.needy}, (position, advice)
        for cell in advice.ruled_out:
            assert dfs(taps[cell]) is None
        first, second, last = hints(position, advice)
        assert (first.is_free, second.is_free, last.about) == (True, False, (line[0],))
        assert ("together" in second.sentence) <= (len(advice.partners) == 1 and not advice.is_by_line)
        position, line = taps[line[0]], line[1:]
        yield advice
    assert position == CLEARED


@pytest.mark.parametrize("stage", stages(), ids=lambda stage: stage.name)
def test_true_hints_clear_every_stage(stage):
    assert list(follow_the_hints(stage.level))


def test_on_a_fair_board_the_hints_rule_out_a_tap_wherever_one_loses():
    for board in Random(1).sample(dealt("hard"), 12):
        analysis, position = Analysis(board), board
        for advice in follow_the_hints(board):
            assert bool(advice.ruled_out) == (None in analysis.taps_needed(position).values())
            position = legal(position)[advice.line[0]]


def test_the_line_has_the_fewest_spots_and_then_the_fewest_taps():
    @cache
    def best(position, last):
        ways = [(cell, best(after, cell)) for cell, after in legal(position).items()]
        costs = [(rest[0] + (cell != last), rest[1] + 1) for cell, rest in ways if rest]
        return (0, 0) if position == CLEARED else min(costs, default=None)

    for board in filter(dfs, (some_board(seed, 7, 13) for seed in range(60))):
        line = winning_line(Analysis(board), board)
        assert (len(list(groupby(line))), len(line)) == best(board, None)


def test_a_line_starts_from_any_position_that_can_be_cleared_and_can_be_abandoned():
    def give_up():
        raise TimeoutError

    analysis = Analysis(BOARD)
    later = legal(BOARD)[analysis.best_tap(BOARD)]
    assert winning_line(analysis, later) == winning_line(Analysis(later), later) != []
    assert winning_line(analysis, CLEARED) == winning_line(Analysis(UNSOLVABLE), UNSOLVABLE) == []
    with pytest.raises(TimeoutError):
        winning_line(analysis, BOARD, give_up)
