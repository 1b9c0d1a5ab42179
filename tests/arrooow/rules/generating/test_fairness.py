"""The three reasons, a board's reasoning, and the fair boards that are found and dealt."""

from datetime import date, timedelta
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import api
from game.arrooow.rules.board import arrow_count, is_stuck, legal_taps, mirrored, stacks, tap
from game.arrooow.rules.dealing import daily_board, dealt, dealt_as
from game.arrooow.rules.generating import fairness
from game.arrooow.rules.generating.fairness import reasoning_of
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.solving.search import dfs
from game.arrooow.rules.stages import stages
from game.arrooow.rules.why_lost.reasons import partners_of, reasons
from tests.support import some_board, table


def could_point(board):
    """Plainly, as pairs of cells."""
    cells = [cell for cell in range(25) if board[cell] != "."]

    def does(one, other):
        (row, column), (its_row, its_column) = divmod(one, 5), divmod(other, 5)
        upright = column == its_column
        ways = {"u": upright and its_row < row, "d": upright and its_row > row}
        return (ways | {"l": its_column < column, "r": its_column > column})[board[one]]

    return {(one, other) for one in cells for other in cells if does(one, other)}


def can_meet(board, pair, pairs):
    def is_clear(one, other, gone):
        high, low = sorted((one, other))
        cells = {cell for cell in range(25) if board[cell] != "."}
        if high % 5 == low % 5:
            return set(range(high + 5, low, 5)) <= gone
        between = {cell for cell in cells if min(high % 5, low % 5) < cell % 5 < max(high % 5, low % 5)}
        return between <= gone and len(gone & set(range(high + 5, 25, 5))) >= low // 5 - high // 5

    gone = set()
    while more := {cell for two in pairs if not {*two} & {*pair} and is_clear(*two, gone) for cell in two} - gone:
        gone |= more
    return is_clear(*pair, gone)


def smallest_groups(board, pairs):
    cells = [cell for cell in range(25) if board[cell] != "."]
    for size in range(1, len(cells) + 1):
        found = []
        for links in pairs, {pair[::-1] for pair in pairs}:
            needy = [cell for cell in cells if not any(one == cell for one, _ in links)]
            for group in combinations(needy, size):
                if len(partners := {one for one, other in links if other in group}) < size:
                    found.append((list(group), sorted(partners)))
        if found:
            return found
    return []


@pytest.mark.parametrize("case", table("arrooow-lost-positions.tsv"), ids=lambda case: case["board"])
def test_the_expected_reasons(case):
    kind, arrows, partners = api.reason(case["board"])
    assert kind == case["reason"] and len(arrows) == int(case["arrows"] or len(arrows))
    assert len(partners) == len(arrows) - 1 or (kind, arrows, partners) == ("search", [], [])


@pytest.mark.parametrize("case", table("arrooow-reasoning.tsv"), ids=lambda case: case["board"])
def test_the_expected_reasoning(case):
    assert api.reasoning(case["board"]) == api.reasoning(mirrored(case["board"])) == case["reasoning"]


def test_the_reasons_agree_with_the_plain_version():
    kinds = set()
    for board in (some_board(seed, 11, 21) for seed in range(250)):
        pairs, found = could_point(board), reasons(board)
        for cell in {cell for pair in pairs for cell in pair}:
            sides = [b for a, b in pairs if a == cell], [a for a, b in pairs if b == cell]
            assert partners_of(board, cell) == tuple(map(sorted, sides))
        meeting = {pair for pair in pairs if can_meet(board, pair, pairs)}
        groups = smallest_groups(board, pairs) or smallest_groups(board, meeting)
        assert bool(found) == bool(groups) and all(reason.shortage[:2] in groups for reason in found), board
        assert all(way for reason in found for way in reason.out_of_reach.values())
        kinds |= {reason.kind for reason in found}
    assert kinds == {"alone", "outnumbered", "blocked"}


@given(st.integers(0, 10**6))
def test_no_reason_holds_where_the_board_can_be_cleared_and_one_does_where_no_tap_is_left(seed):
    rng, position = Random(seed), some_board(seed, 0, 12)
    while arrow_count(position):
        assert not (reasons(position) and dfs(position) is not None), position
        if is_stuck(position):
            assert reasons(position)
            break
        position = tap(position, rng.choice(legal_taps(position)))


def test_the_fair_stages():
    fair = {
        number: found for number, stage in enumerate(stages(), 1) if (found := reasoning_of(stage.level)) != "search"
    }
    assert fair == {1: "outnumbered", 6: "alone", 8: "alone", 10: "alone", 12: "blocked", 14: "blocked", 26: "blocked"}


@pytest.mark.parametrize(
    ("reasoning", "size", "difficulty"),
    [("alone", 3, "easy"), ("outnumbered", 3, None), ("blocked", 3, "medium"), ("outnumbered", None, "hard")],
)
def test_a_generated_board_is_a_square_of_just_that_reasoning(reasoning, size, difficulty):
    board, side = api.generate(difficulty, Random(1), reasoning, size), size or 4
    assert [len(stack) for stack in stacks(board)] == [side] * side + [0] * (5 - side)
    assert api.reasoning(board) == reasoning and difficulty in (None, api.analyze(board).difficulty)
    assert board == api.generate(difficulty, Random(1), reasoning, size)


def test_a_board_that_cannot_exist_is_given_up(monkeypatch):
    monkeypatch.setattr(fairness, "_MOST_CLIMBS", 2)
    with pytest.raises(api.InputError, match="no such board"):
        api.generate("inhuman", Random(1), "alone", 3)


@pytest.mark.parametrize(
    ("difficulty", "arrows", "reasonings", "most"),
    [
        ("easy", range(9, 17), {"alone"}, 0.2),
        ("medium", [16], {"outnumbered"}, 0.02),
        ("hard", [20], {"outnumbered", "blocked"}, 0.005),
        ("expert", [25], {"outnumbered", "blocked"}, 0.001),
        ("inhuman", [25], set(fairness.REASONINGS), 0.00001),
    ],
)
def test_a_sample_of_each_list_is_as_promised(difficulty, arrows, reasonings, most):
    assert len(set(dealt(difficulty))) >= 400
    for board in Random(1).sample(dealt(difficulty), 30):
        assert arrow_count(board) in arrows and reasoning_of(board) in reasonings
        assert 0 < Analysis(board).start.win_chance <= most and dealt_as(board) == difficulty


def test_the_daily_boards_get_harder_through_the_week_and_last_for_years():
    boards = [daily_board(date(2030, 1, 7) + timedelta(later)) for later in range(1000)]
    assert [dealt_as(board) for board in boards[:7]] == ["easy", "medium", "medium", "hard", "hard", "expert", "expert"]
    assert len(set(boards)) == 1000
