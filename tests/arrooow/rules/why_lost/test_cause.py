import json
from functools import reduce
from random import Random

import pytest

from game import api
from game.arrooow.rules.board import cell_at, legal_taps, place, tap
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.stages import stages
from game.arrooow.rules.why_lost.cause import cause
from game.arrooow.rules.why_lost.stranded import stranded_sets
from tests.arrooow.samples import amount
from tests.support import DATA, some_board
from tools import plain

CASES = [json.loads(line) for line in (DATA / "arrooow-losing-taps.jsonl").read_text(encoding="utf-8").splitlines()]


def losing_taps(boards):
    for board in boards:
        if (analysis := Analysis(board)).start.solutions:
            yield from ((board, cell) for cell, taps in analysis.taps_needed(board).items() if not taps)


def check_the_line(board, found):
    chains, left = plain.follow(board, found.line)
    assert not left and min(map(len, chains)) > 1
    chain = chains[found.together]
    assert found.partner == chain[abs(chain.index(found.arrow) - 1)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["board"])
def test_the_expected_causes(case):
    found = cause(case["board"], cell_at(*case["tap"]))
    assert [list(place(found.arrow)), list(place(found.partner))] in case["any_of"]
    check_the_line(case["board"], found)


def test_a_cause_agrees_with_the_plain_version():
    for board, cell in losing_taps(some_board(seed, 10, 16) for seed in range(amount(60, 200))):
        found = cause(board, cell)
        check_the_line(board, found)
        assert len(found.line) == plain.analyse(board)[1]
        _, now = plain.follow(board, [cell])
        assert found.arrow in found.stranded
        assert {now[arrow] for arrow in found.stranded} in plain.stranded_sets(tap(board, cell))


def test_the_arrow_is_one_that_the_reason_names_wherever_one_of_those_is_stranded():
    had_a_choice = 0
    for board, cell in losing_taps(stage.level for stage in stages()[10:30]):
        _, now = plain.follow(board, [cell])
        stranded = {at for cells in stranded_sets(tap(board, cell)) for at in cells}
        named = [cell_at(*arrow) for arrow in api.reason(board, *place(cell)).arrows]
        if both := [arrow for arrow in named if now[arrow] in stranded]:
            assert cause(board, cell).arrow in both
            had_a_choice += len(both) < len(stranded)
    assert had_a_choice


def test_one_of_the_stranded_arrows_stays_however_the_game_goes_on():
    rng = Random(1)
    for board, cell in losing_taps(map(some_board, range(amount(60, 200)))):
        found, taps = cause(board, cell), [cell]
        while legal := legal_taps(reduce(tap, taps, board)):
            taps.append(rng.choice(legal))
        _, now = plain.follow(board, taps)
        assert any(at in now for at in found.stranded)
