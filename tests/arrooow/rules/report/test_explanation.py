import json

import pytest

from game.arrooow.rules.board import place
from game.arrooow.rules.report.explanation import explain
from game.arrooow.rules.why_lost.stranded import stranded_sets
from tests.arrooow.samples import amount
from tests.support import DATA, some_board
from tools import plain

CASES = [json.loads(line) for line in (DATA / "arrooow-reasons.jsonl").read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["board"])
def test_the_expected_reasons(case):
    found = explain(case["board"])
    assert (found.solvable, found.needs) == ("needs" in case, case.get("needs"))
    if not found.solvable:
        assert list(map(list, found.stranded)) in case["stranded_any_of"]
    if "fixes" in case:
        assert sorted(map(list, found.fixes)) == sorted(case["fixes"])


def test_explain_agrees_with_the_plain_version():
    sizes = set()
    has_a_larger_set_found_sooner = "...............dd..rddldd"
    strands_three = ".l...dd...dldu.uruu.dddl."
    for board in has_a_larger_set_found_sooner, strands_three, *map(some_board, range(amount(40, 150))):
        found, (needs, sets, fixes) = explain(board), plain.explain(board)
        assert found.needs == needs
        if sets:
            assert found.stranded in [sorted(map(place, cells)) for cells in sets]
            assert sorted(stranded_sets(board)) == sorted(map(sorted, sets))
            assert found.fixes == [(*place(cell), arrow) for cell, arrow in fixes]
            sizes.add(len(found.stranded))
    assert {1, 2, 3} <= sizes
