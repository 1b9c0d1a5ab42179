import json
from random import Random

import pytest

from game.arrooow.analysis import Analysis
from game.arrooow.board import CLEARED, chain, legal_taps, origins, place, settled, tap
from game.arrooow.generator import random_board
from game.arrooow.ideas import Idea, idea
from game.arrooow.reasons import explain
from tests.support import DATA
from tools import plain

CASES = [json.loads(line) for line in (DATA / "arrooow-reasons.jsonl").read_text(encoding="utf-8").splitlines()]


def some_board(seed):
    rng = Random(seed)
    return settled(random_board(rng), rng.sample(range(25), rng.randrange(10, 21)))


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
    for board in (
        "...............dd..rddldd",
        *map(some_board, range(150)),
    ):  # the first has a larger set that is found sooner
        found, (needs, sets, fixes) = explain(board), plain.explain(board)
        assert found.needs == needs
        if sets:
            assert found.stranded in [sorted(map(place, cells)) for cells in sets]
            assert found.fixes == [(*place(cell), arrow) for cell, arrow in fixes]
            sizes.add(len(found.stranded))
    assert {1, 2, 3} <= sizes


def test_every_idea_is_true_of_its_position():
    seen = set()
    for board in filter(plain.clears, ["." * 20 + "rl...", *map(some_board, range(900))]):
        chains = {cell: set(chain(board, cell)) for cell in legal_taps(board)}
        winning = [cell for cell in chains if plain.clears(tap(board, cell))]
        longest = {cell for cell in chains if len(chains[cell]) == max(map(len, chains.values()))}
        is_true = {
            Idea.ONE_TAP: any(tap(board, cell) == CLEARED for cell in chains),
            Idea.CUT_NOW: all(any(chains[cell] < other for other in chains.values()) for cell in winning),
            Idea.LONGEST_LOSES: longest.isdisjoint(winning),
            Idea.SLIDE: not plain.clears(board, "slide"),
            Idea.CUT: not plain.clears(board, "cut"),
            Idea.PATIENCE: not plain.clears(board, "patience") and not longest.isdisjoint(winning),
            Idea.LONGEST_WINS: plain.clears(board, "patience"),
        }
        seen.add(found := idea(Analysis(board), board))
        assert is_true[found], board
    assert seen == set(Idea)


def test_arrows_are_followed_as_they_fall_and_slide():
    assert origins("." * 15 + ".u...rld..", [20]) == {20: 16, 21: 22}
