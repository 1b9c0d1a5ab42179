from functools import cache
from itertools import groupby, pairwise
from random import Random

import pytest

from game.arrooow.rules.analysis import Analysis
from game.arrooow.rules.board import CLEARED
from game.arrooow.rules.generator import random_board
from game.arrooow.rules.hints import SENTENCES, Idea, advise, winning_line
from game.arrooow.rules.search import dfs
from game.arrooow.rules.stages import stages
from tests.support import BOARD, UNSOLVABLE, some_board
from tools import plain


def legal(position):
    return {row * 5 + column - 6: after for (row, column), after in plain.taps(position)}


def cuts(position):
    chains = {cell: set(plain.follow(position, [cell])[0][0]) for cell in legal(position)}
    return {cell for cell in chains if any(chains[cell] < other for other in chains.values())}


def is_joined(position, one, other):
    return one in legal(position) and plain.follow(position, [one])[0][0][1] == other


def is_true(idea, position, line, pair):
    """The plain meaning of each sentence."""
    chains, _ = plain.follow(position, line)
    links = [link for chain in chains for link in pairwise(chain)]
    match idea:
        case Idea.ONE_TAP:
            return legal(position)[line[0]] == CLEARED
        case Idea.SAME_SPOT:
            return line[0] == line[1]
        case Idea.CUT:
            whole = [after for cell, after in legal(position).items() if cell not in cuts(position)]
            return len(cuts(position)) > 1 and all(dfs(after) is None for after in whole)
        case Idea.PAIR:
            return pair in links
        case Idea.READY:
            return all(is_joined(position, *link) for link in links)


def follow_the_hints(board):
    """Checks the three hints at every position of a board's line, and gives their ideas."""
    analysis, position = Analysis(board), board
    line = winning_line(analysis, board)
    while line:
        advice, taps = advise(analysis, position, line), legal(position)
        assert 1 <= advice.lasts <= len(line) and (advice.pair is None) == (advice.idea is not Idea.PAIR)
        later = position
        for made in range(advice.lasts):
            now = plain.follow(position, line[:made])[1]
            pair = advice.pair and tuple(now[arrow] for arrow in advice.pair)
            assert is_true(advice.idea, later, line[made:], pair), (position, advice)
            later = legal(later)[line[made]]
        if advice.pair:  # it says nothing of the next chain, and it lasts until the two have gone
            chains, _ = plain.follow(position, line)
            assert {*advice.pair} <= {*chains[advice.lasts - 1]} - {*chains[0]}
            assert not is_joined(position, *advice.pair)

        row, column = ({cell for cell in range(25) if divmod(cell, 5)[i] == divmod(line[0], 5)[i]} for i in (0, 1))
        assert set(advice.where.cells) == (row if advice.where.is_row else column)
        choices = [len(cells & taps.keys()) for cells in (row, column)]
        assert choices[not advice.where.is_row] == min((count for count in choices if count > 1), default=1)

        assert advice.tap == line[0]
        position, line = taps[advice.tap], line[1:]
        yield advice.idea
    assert position == CLEARED


@pytest.mark.parametrize("stage", stages(), ids=lambda stage: stage.name)
def test_true_hints_clear_every_stage(stage):
    assert list(follow_the_hints(stage.level))


def test_true_hints_clear_random_boards():
    boards = *(random_board(Random(seed)) for seed in range(30)), *map(some_board, range(150))
    assert {idea for board in filter(dfs, boards) for idea in follow_the_hints(board)} == set(Idea) == set(SENTENCES)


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
