"""The three reasons, against the table of lost positions and against the plain version."""

from random import Random

import pytest

from game import api
from game.arrooow.rules.board import is_stuck, legal_taps, tap
from game.arrooow.rules.solving.search import dfs
from game.arrooow.rules.why_lost.reasons import Reason, Shortage, partners_of, reasons, tightest
from tests.support import some_board, table
from tools import plain


def on_the_floor(arrows):
    """A board of one row, whose cells are 20 and up."""
    return "." * 20 + arrows.ljust(5, ".")


def test_the_expected_reasons():
    for case in table("arrooow-lost-positions.tsv"):
        kind, arrows, partners = api.reason(case["board"])
        assert kind == case["reason"], case
        if kind == "search":
            assert arrows == partners == [], case
        else:
            assert len(partners) == len(arrows) - 1, case
        if case["arrows"]:
            assert len(arrows) == int(case["arrows"]), case


def test_two_dead_ends_with_one_taker_are_outnumbered():
    assert reasons(on_the_floor("ddl")) == [Reason("outnumbered", Shortage([20, 21], [22], are_dead_ends=True), {})]


def test_a_blocked_reason_names_what_is_out_of_reach_and_what_is_in_the_way():
    [reason] = reasons(on_the_floor("rul"))
    assert reason == Reason("blocked", Shortage([20, 22], [21], are_dead_ends=False), {20: [21], 22: [21]})
    assert reason.blockers == [21]


def test_the_tightest_group_has_no_partner_to_spare():
    assert tightest(on_the_floor("ddll")) == Shortage([20, 21], [22, 23], are_dead_ends=True)
    assert tightest(on_the_floor("rrll")) is None


@pytest.mark.parametrize("seed", range(3))
def test_the_partners_agree_with_the_plain_version(seed):
    board = some_board(seed, 0, 8)
    pairs = sorted(plain.could_point(board))
    for cell in {arrow for arrow, _ in pairs}:
        partners = partners_of(board, cell)
        assert partners.targets == [target for arrow, target in pairs if arrow == cell]
        assert partners.takers == [arrow for arrow, target in pairs if target == cell]


def test_the_reasons_agree_with_the_plain_version():
    kinds = set()
    for seed in range(150):
        board = some_board(seed, 11, 21)
        pairs = plain.could_point(board)
        groups = plain.short_groups(board, pairs)
        if not groups:
            meeting = {pair for pair in pairs if plain.can_meet(board, pair, pairs)}
            groups = plain.short_groups(board, meeting)
        found = reasons(board)
        assert bool(found) == bool(groups), board
        for reason in found:
            assert (reason.shortage.arrows, reason.shortage.partners) in groups, board
            assert all(reason.out_of_reach.values()), board
            kinds.add(reason.kind)
    assert kinds == {"alone", "outnumbered", "blocked"}


def test_no_reason_holds_where_the_board_can_be_cleared_and_one_does_where_no_tap_is_left():
    for seed in range(40):
        rng = Random(seed)
        position = some_board(seed, 4, 12)
        while legal_taps(position):
            if reasons(position):
                assert dfs(position) is None, position
            position = tap(position, rng.choice(legal_taps(position)))
        assert bool(reasons(position)) == is_stuck(position), position
