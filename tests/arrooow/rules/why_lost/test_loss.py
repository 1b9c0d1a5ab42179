"""Each picture of a loss is checked as a player would check it."""

import pytest

from game.arrooow.rules.why_lost.loss import Cut, loss_of
from tests.support import table

CASES = [case for case in table("arrooow-lost-positions.tsv") if case["reason"] != "search"]


def could_point(board, one, other):
    (row, column), (its_row, its_column) = divmod(one, 5), divmod(other, 5)
    return {
        "u": column == its_column and its_row < row,
        "d": column == its_column and its_row > row,
        "l": its_column < column,
        "r": its_column > column,
    }[board[one]]


def partners(board, arrow):
    arrows = [cell for cell in range(25) if board[cell] != "."]
    return {cell for cell in arrows if could_point(board, arrow, cell) or could_point(board, cell, arrow)}


def is_in_the_way(blockers, one, other, is_underneath):
    (row, column), (its_row, its_column) = divmod(min(one, other), 5), divmod(max(one, other), 5)
    if is_underneath:  # more stay under the higher one than there are under the lower one
        return all(cell % 5 == column and cell // 5 > row for cell in blockers) and len(blockers) > 4 - its_row
    [blocker] = blockers
    if column == its_column:
        return blocker % 5 == column and row < blocker // 5 < its_row
    return min(column, its_column) < blocker % 5 < max(column, its_column)


@pytest.mark.parametrize("reason", ["alone", "outnumbered", "blocked"])
def test_the_lines_use_up_every_partner_that_is_not_shown_to_be_out_of_reach(reason):
    boards = [next(iter(case.values())) for case in CASES if case["reason"] == reason]
    assert boards
    for board in boards:
        loss = loss_of(board)
        paired = [partner for _, partner in loss.pairs]
        assert loss.kind == reason
        assert sorted([loss.left_over, *(arrow for arrow, _ in loss.pairs)]) == loss.needy
        assert len(set(paired)) == len(paired)
        assert all(partner in partners(board, arrow) for arrow, partner in loss.pairs)
        for arrow in loss.needy:
            out_of_reach = {cell for one in loss.obstacles if arrow == one.arrow for cell in one.partners}
            out_of_reach |= {one.arrow for one in loss.obstacles if arrow in one.partners}
            assert partners(board, arrow) <= {*paired, *out_of_reach}, board
        for one in loss.obstacles:
            assert all(is_in_the_way(one.blockers, one.arrow, partner, one.is_underneath) for partner in one.partners)
            for blocker in one.blockers:
                waits_for = {wait.partner for wait in one.waits if wait.blocker == blocker}
                assert waits_for <= partners(board, blocker) <= {*waits_for, one.arrow, *one.partners}
            pair = {one.arrow, *one.partners}
            for blocker, partner, cut, by in one.waits:
                assert set(by) <= pair and bool(by) == (cut is not Cut.IN_TURN)
                if cut is Cut.BEHIND:
                    assert all(is_in_the_way([cell], blocker, partner, False) for cell in by)
                elif cut is not Cut.IN_TURN:
                    assert is_in_the_way(by, blocker, partner, True) and (cut is Cut.ON_TOP) == (partner < blocker)
