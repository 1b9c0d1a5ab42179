"""What each stage's tip claims of the line that its hints follow. Cells are written as 52, for row 5, column 2."""

import re
from functools import reduce
from itertools import groupby, pairwise
from textwrap import wrap

import pytest

from game.arrooow.rules.board import CLEARED, HEADINGS, arrow_count, tap
from game.arrooow.rules.hints import winning_line
from game.arrooow.rules.report.needs import has_need
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.stages import stages
from game.arrooow.rules.why_lost.reasons import partners_of, reasons
from tests.support import is_lesson
from tools import plain
from tools.find_stages import spots


def written(cells):
    return [(cell // 5 + 1) * 10 + cell % 5 + 1 for cell in cells]


def row(number):
    return [number * 10 + at for at in range(1, 6)]


def column(number):
    return [at * 10 + number for at in range(1, 6)]


class Line:
    """A stage's line as the plain rules play it. An arrow goes by the cell where it began."""

    def __init__(self, board):
        cells = winning_line(Analysis(board), board)
        chains, left = plain.follow(board, cells)
        assert not left
        self.board, self.taps, self.chains = board, written(cells), list(map(written, chains))
        self.arrows = dict(zip(written(range(25)), board, strict=True))
        self.first, self.last, self.sizes = self.chains[0], self.chains[-1], list(map(len, chains))
        self.spots = [spot for spot, _ in groupby(self.taps)]
        self.runs = [len(list(run)) for _, run in groupby(self.taps)]

    def points_at(self, target):
        steps = {at: HEADINGS[arrow] for at, arrow in self.arrows.items() if arrow != "."}
        return [at for at, (down, right) in steps.items() if at + down * 10 + right == target]

    def pairs_off(self, ones, others):
        return all([*pair] in self.chains for pair in zip(ones, others, strict=True))

    def opens_one_spot(self):
        return len(self.runs) == 2 and self.runs[0] == 1

    def winners(self):
        return [at[0] * 10 + at[1] for at, after in plain.taps(self.board) if Analysis(after).start.solutions]

    def longest_loses(self):
        left = {at[0] * 10 + at[1]: arrow_count(after) for at, after in plain.taps(self.board)}
        return all(left[at] > min(left.values()) for at in self.winners())


RING = {*row(1), *row(5), *column(1), *column(5)}
COLUMNS = [column(number) for number in range(1, 6)]
CLAIMS = {
    "Snake": lambda s: [at for at in s.arrows if not s.points_at(at)] == s.taps,
    "Unwind": lambda s: s.sizes == [25],
    "Two rings": lambda s: not s.points_at(33) and set(s.last) == s.arrows.keys() - RING,
    "Drop in": lambda s: s.last == [32, 41, 31] and s.taps[-1] == 52,
    "Ladder": lambda s: s.sizes[0] == 7 and s.opens_one_spot(),
    "Close ranks": lambda s: s.last == [53, 51],
    "Conveyor": lambda s: len(s.spots) == 1,
    "Greed": lambda s: s.pairs_off([41, 42], [51, 52]),
    "Less is more": lambda s: s.longest_loses() and s.first in COLUMNS,
    "Halfway": lambda s: s.last == [51, 42] and s.winners() == s.taps[:1],
    "Deckchair": lambda s: [s.arrows[at] for at in s.first] == ["r"] * 5 and s.opens_one_spot(),
    "Rendezvous": lambda s: s.last == [41, 53],
    "Backwash": lambda s: len(s.spots) == 2 and s.last[-1] == 11,
    "All four": lambda s: s.last[:2] == [43, 31] and not plain.clears(s.board, "slide"),
    "Four windows": lambda s: s.first in COLUMNS and s.opens_one_spot(),
    "Landslide": lambda s: [11, 51] in s.chains,
    "Funnel": lambda s: s.chains[-2:] == [[11, 51], [15, 55]],
    "Catherine wheel": lambda s: s.last == [13, 15],
    "Maelstrom": lambda s: RING.isdisjoint([*s.winners(), *s.first]),
    "Against the tide": lambda s: 15 in s.last and max(s.runs) > len(s.taps) / 2,
    "Shoelace": lambda s: s.first in COLUMNS and set(s.sizes[1:]) == {2} and s.opens_one_spot(),
    "Rake": lambda s: sorted(s.first) in (row(2), row(4)) and s.opens_one_spot(),
    "Two-way street": lambda s: s.pairs_off(row(1), row(5)),
    "Pinstripes": lambda s: s.pairs_off(column(1), column(5)),
    "Sidestep": lambda s: {one - other for one, other in pairwise(s.spots)} == {1},
    "Splinters": lambda s: s.pairs_off(column(4), column(5)) and {at % 10 for at, *_ in s.chains[-5:]} == {4},
    "Dog-ear": lambda s: s.last[-2:] == [35, 11],
    "Totem": lambda s: s.last == [33, 23, 13] and max(s.runs) == len(s.taps) - 2,
    "Rooftops": lambda s: all(a % 10 > b % 10 for a, b in pairwise(s.spots)) and s.last == [31, 21, 11],
    "Fault line": lambda s: s.last[:5] == column(5) and all(a // 10 > b // 10 for a, b in pairwise(s.spots)),
    "Weir": lambda s: set(s.taps) == {41, 42, 51, 52},
    "Sleet": lambda s: set(s.taps[1:]) <= set(row(5)),
    "Updraught": lambda s: (
        s.runs[1] == 4
        and [chain[: at + 2] for at, chain in enumerate(s.chains[2:6])] == [column(n)[:n][::-1] for n in (2, 3, 4, 5)]
    ),
    "Herringbone": lambda s: s.last[0] in column(5) and s.last[1:] == [11],
    "Escarpment": lambda s: s.runs[0] == 4 and 11 in s.last,
    "Strata": lambda s: (
        {chain[-1] for chain in s.chains} >= set(row(1))
        and sum(chain[-1] in row(1) and chain[-2] in row(5) for chain in s.chains) > 2
    ),
    "Quicksand": lambda s: s.sizes[0] == 2 and s.chains[1:6] == [[at + 1, at] for at in column(2)[::-1]],
    "Gordian knot": lambda s: s.sizes.count(2) > len(s.sizes) / 2 and s.last == [12, 15],
    "Haystack": lambda s: max(s.sizes[:-1]) == 3 < s.sizes[-1] and s.last[0] == 15,
    "The last arrow": lambda s: len(s.winners()) == 1 and s.sizes[:8] == [2] * 8,
}


@pytest.mark.parametrize("stage", stages(), ids=lambda stage: stage.name)
def test_a_tip_is_true(stage):
    assert CLAIMS[stage.name](Line(stage.level)), stage.tip


def test_first_hints_and_prompts_are_short_and_no_tip_gives_a_row_or_column_to_tap():
    for text in (text for stage in stages() for text in (stage.tip, stage.prompt)):
        assert len(wrap(text, 46)) <= 4, text
    assert not [stage.tip for stage in stages() if re.search(r"\b(row|column) \d", stage.tip)]


def test_the_prompt_that_names_every_need_is_true():
    assert all(has_need(stages()[17].level, need) for need in ("fall", "slide", "patience", "cut"))


@pytest.mark.parametrize(
    ("number", "reason"),
    [(6, "alone"), (8, "alone"), (10, "alone"), (12, "blocked"), (14, "outnumbered"), (26, "outnumbered")],
)
def test_a_reason_that_a_lesson_teaches_decides_its_first_tap(number, reason):
    assert reason in {found.kind for _, after in plain.taps(stages()[number - 1].level) for found in reasons(after)}


def test_the_counts_in_the_lessons_are_true():
    def partners(number, cells):
        board = stages()[number - 1].level
        return [
            "".join(sorted(board[at] for at in {at for cell in cells for at in partners_of(board, cell)[side]}))
            for side in (0, 1)
        ]

    assert partners(6, [20]) == ["", "l"] and partners(22, range(0, 25, 5)) == ["", "l" * 8]
    assert partners(25, range(4, 25, 5)) == ["", "r" * 8] and partners(25, range(20, 24))[0] == ""
    assert partners(26, range(3, 25, 5)) == ["d" * 5, ""]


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
