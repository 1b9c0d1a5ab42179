import json
from functools import reduce
from random import Random

import pytest

from game.arrooow.rules.board import CLEARED, cell_at, legal_taps, place, tap
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.why_lost import cause as module
from game.arrooow.rules.why_lost.cause import Kind, cause
from tests.arrooow.samples import amount
from tests.support import BOARD, DATA, some_board
from tools import plain

CASES = [json.loads(line) for line in (DATA / "arrooow-losing-taps.jsonl").read_text(encoding="utf-8").splitlines()]


def losing_taps(boards):
    for board in boards:
        if (analysis := Analysis(board)).start.solutions:
            yield from ((analysis, board, cell) for cell, taps in analysis.taps_needed(board).items() if not taps)


def check_the_line(board, found):
    chains, left = plain.follow(board, found.line)
    assert not left and min(map(len, chains)) > 1
    chain = chains[found.together]
    assert found.partner == chain[abs(chain.index(found.arrow) - 1)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["board"])
def test_the_expected_causes(case):
    found = cause(Analysis(case["board"]), case["board"], cell_at(*case["tap"]))
    assert [list(place(found.arrow)), list(place(found.partner))] in case["any_of"]
    check_the_line(case["board"], found)


@pytest.mark.parametrize("batch", [3, module.BATCH])
def test_a_cause_agrees_with_the_plain_version_and_its_pair_leave_soonest(batch, monkeypatch):
    monkeypatch.setattr(module, "BATCH", batch)
    kinds = set()
    for analysis, board, cell in losing_taps(
        some_board(seed, 10, 16) for seed in range(batch, batch + amount(40, 100))
    ):
        found, pairs = cause(analysis, board, cell), plain.causes(board, cell)
        assert pairs[found.arrow, found.partner] == found.together == min(pairs.values())
        check_the_line(board, found)
        [taken], now = plain.follow(board, [cell])
        assert found.arrow in found.stranded
        assert {now[arrow] for arrow in found.stranded} in plain.stranded_sets(tap(board, cell))
        alone = Kind.TOOK if found.partner in taken else Kind.PARTED
        assert found.kind is (Kind.SEVERAL if found.stranded[1:] else alone)
        kinds.add(found.kind)
    assert kinds == set(Kind)


def test_one_of_the_stranded_arrows_stays_however_the_game_goes_on():
    rng = Random(1)
    for analysis, board, cell in losing_taps(map(some_board, range(amount(60, 200)))):
        found, taps = cause(analysis, board, cell), [cell]
        while legal := legal_taps(reduce(tap, taps, board)):
            taps.append(rng.choice(legal))
        _, now = plain.follow(board, taps)
        assert any(at in now for at in found.stranded)


def test_a_later_position_is_explained_from_the_analysis_of_the_start_and_can_be_abandoned():
    analysis = Analysis(BOARD)
    before = tap(BOARD, analysis.best_tap(BOARD))
    _, _, cell = next(losing_taps([before]))
    calls = []
    found = cause(analysis, before, cell, lambda: calls.append(0))
    assert found == cause(Analysis(before), before, cell) and reduce(tap, found.line, before) == CLEARED
    earlier = []
    module.stranded_sets(tap(before, cell), lambda: earlier.append(0))
    assert len(calls) > len(earlier) + found.together and earlier
