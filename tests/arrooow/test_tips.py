"""What each stage's tip and prompt claim of its board. Cells are written as 52, for row 5, column 2."""

from functools import reduce

import pytest

from game.arrooow.analysis import Analysis
from game.arrooow.board import CLEARED, arrow_count, chain, legal_taps, origins, stacks, tap
from game.arrooow.needs import has_need
from game.arrooow.search import dfs
from game.arrooow.stages import is_lesson, stages
from tools.find_stages import spots


def cell(place):
    return (place // 10 - 1) * 5 + place % 10 - 1


def after(board, *places):
    return reduce(tap, map(cell, places), board)


def clears(board, *places):
    return after(board, *places) == CLEARED


def wins(board, *places):
    return dfs(after(board, *places)) is not None


def kept(board, *places):
    """Where the arrows that are left began."""
    return {(at // 5 + 1) * 10 + at % 5 + 1 for at in origins(board, list(map(cell, places))).values()}


def longest(board):
    lengths = {(at // 5 + 1) * 10 + at % 5 + 1: len(chain(board, at)) for at in legal_taps(board)}
    return [place for place in lengths if lengths[place] == max(lengths.values())]


def columns_gone(board, *places):
    return {1, 2, 3, 4, 5} - {place % 10 for place in kept(board, *places)}


def needs_all_four(board):
    return all(has_need(board, need) for need in ("fall", "slide", "patience", "cut"))


RING = [11, 12, 13, 14, 15, 25, 35, 45, 55, 54, 53, 52, 51, 41, 31, 21]
CLAIMS = {
    "Snake": lambda b: clears(b, 11),
    "Unwind": lambda b: clears(b, 33),
    "Two rings": lambda b: kept(b, 11).isdisjoint(RING) and clears(b, 11, 42),
    "Drop in": lambda b: b[cell(42)] == "d" and clears(b, 42, 52),
    "Ladder": lambda b: clears(b, 21, *[51] * 5),
    "Close ranks": lambda b: kept(b, 42) == {51, 53} and clears(b, 42, 52),
    "Conveyor": lambda b: clears(b, *[51] * 6),
    "Greed": lambda b: arrow_count(after(b, *longest(b))) == 1 and clears(b, 42, 41),
    "Less is more": lambda b: not any(wins(b, at) for at in longest(b)) and wins(b, 11) and columns_gone(b, 11) == {1},
    "Halfway": lambda b: clears(b, 52, 51),
    "Deckchair": lambda b: clears(b, 21, *[51] * 6),
    "Rendezvous": lambda b: [wins(b, at) for at in longest(b)] == [False, True] and kept(b, 43) == {41, 53},
    "Windmill": lambda b: clears(b, 35, 53, 53, *[51] * 7),
    "All four": lambda b: needs_all_four(b) and 2 in columns_gone(b, 52) and clears(b, 52, 42),
    "Catherine wheel": lambda b: needs_all_four(b) and wins(b, 21, 52),
    "Four windows": lambda b: columns_gone(b, 11) == {1} and clears(b, 11, *[41] * 8),
    "Landslide": lambda b: clears(b, 21, *[41] * 6),
    "Funnel": lambda b: clears(b, 13, 34, 34, *[41] * 5),
    "Maelstrom": lambda b: not any(wins(b, at) for at in RING) and wins(b, 34),
    "Against the tide": lambda b: wins(b, 13, 24, 55),
    "Zip": lambda b: clears(b, *[52] * 10),
    "Drain": lambda b: clears(b, *[52] * 8),
    "Innocent stripes": lambda b: columns_gone(b, *[52] * 5) == {1, 2} and clears(b, *[52] * 5, *[51] * 6),
    "Two-way street": lambda b: clears(b, 21, *[41] * 10),
    "Keystone": lambda b: clears(b, 42, *[52] * 8),
    "Splinters": lambda b: clears(b, 12, 31, 31, *[51] * 6),
    "Crossbar": lambda b: clears(b, *[31] * 6, *[51] * 5),
    "Sidestep": lambda b: clears(b, *[43] * 4, *[42] * 3, *[41] * 3),
    "Bookshelf": lambda b: wins(b, 22, 22, 51) and stacks(after(b, 22, 22))[1:] == ["rld"] * 4,
    "Downpour": lambda b: clears(b, *[41] * 3, *[52] * 3, 32),
    "Skyline": lambda b: clears(b, *[54] * 5, *[52] * 3, 31, 31),
    "Odd one out": lambda b: clears(b, 51, *[52] * 6, *[51] * 3),
    "Weir": lambda b: clears(b, 42, 42, 52, 52, 52, 41, 41, 51, 51),
    "Herringbone": lambda b: clears(b, 14, 33, 53, 53, 53, 52, 52),
    "Escarpment": lambda b: wins(b, *[54] * 4),
    "Strata": lambda b: clears(b, 25, 31, 31, 32, 32, 32, 42),
    "Quicksand": lambda b: wins(b, 31, *[53] * 5),
    "Gordian knot": lambda b: wins(b, 41, 41),
    "Haystack": lambda b: wins(b, 11, 43),
    "The last arrow": lambda b: wins(b, 25),
}


@pytest.mark.parametrize("stage", stages(), ids=lambda stage: stage.name)
def test_a_tip_is_true(stage):
    assert CLAIMS[stage.name](stage.level), stage.tip


def test_each_idea_is_taught_on_a_small_board_and_then_used_on_a_full_one():
    first = stages()[:15]
    assert sum(4 <= arrow_count(stage.level) <= 12 for stage in first) >= 6
    for need in "fall", "slide", "patience", "cut":
        at = next(at for at, stage in enumerate(first) if has_need(stage.level, need))
        assert is_lesson(first[at].level) and not is_lesson(first[at + 1].level) and has_need(first[at + 1].level, need)


def test_late_stages_are_hard_to_stumble_on_but_take_few_spots():
    for stage in stages()[20:36]:
        analysis = Analysis(stage.level)
        runs = spots(analysis)
        assert analysis.start.win_chance < 0.001 and len(runs) <= 4
        assert reduce(tap, [at for at, taps in runs for _ in range(taps)], stage.level) == CLEARED
    assert Analysis(stages()[-1].level).start.win_chance <= 1e-8
