"""Hints: first the arrows that are in most need, then what follows for them, and then a tap of one winning line."""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from game.arrooow.rules.board import (
    CELLS,
    CLEARED,
    Board,
    Cell,
    chain,
    origins,
    place,
    signs_of,
    tap,
)
from game.arrooow.rules.solving.analysis import Analysis, explore
from game.arrooow.rules.solving.packed import Ints, key_of, tap_all, tapped_cells
from game.arrooow.rules.why_lost.mistake import reasons_after
from game.arrooow.rules.why_lost.reasons import partners_of, tightest
from game.base.hint import Hint
from game.base.words import joined, tr, trn

# What a line costs is one for each tap, and more than any number of taps for each move to another spot.
_NEW_SPOT = 16
_NEVER = 230  # more than any line costs, and little enough that a byte can hold it with a move and a tap added


class Advice(NamedTuple):
    needy: list[Cell]
    partners: list[Cell]  # all that they could leave with, unless `is_by_line`
    ruled_out: list[Cell]  # the taps that would strand one of them, for a reason
    line: list[Cell]
    is_by_line: bool = False  # nothing follows from counting, so the partner is the one that it has in the line


def winning_line(analysis: Analysis, position: Board, check: Callable[[], None] = lambda: None) -> list[Cell]:
    """The line that a person could find: the fewest runs of taps on one spot, and then the fewest taps.

    A position that is lost or cleared has none. `check` is called often, and may raise to give up.
    """
    if not analysis[position].fewest_taps:
        return []

    def taps_unless_lost(keys: Ints, arrows: int) -> tuple[Ints, Ints]:
        check()
        alive = analysis.can_clear(keys).nonzero()[0]
        owner, after = tap_all(keys[alive], arrows)
        return alive[owner], after

    batches = list(explore([key_of(position)], taps_unless_lost))[::-1]
    keys = np.concatenate([np.zeros(1, np.int64), *(batch.keys for batch in batches)])
    # For each position, the cleared board first, and each cell: the least that a line costs that starts there.
    costs = np.full((len(keys), len(CELLS)), _NEVER, np.uint8)
    least = np.zeros(len(keys), np.uint8)
    costs[0], first = 0, 1
    for batch in batches:
        check()
        rows = np.arange(first, first := first + len(batch.keys))
        cells = tapped_cells(batch.keys[batch.tap_counts > 0])
        after = keys.searchsorted(batch.results)[batch.result_of_tap]
        onward = np.minimum(costs[after, cells], least[after] + _NEW_SPOT)
        costs[rows.repeat(batch.tap_counts), cells] = onward + 1
        least[rows] = costs[rows].min(axis=1)

    line: list[Cell] = []
    while position != CLEARED:
        moves = [0 if line and cell == line[-1] else _NEW_SPOT for cell in CELLS]
        line.append(int((costs[keys.searchsorted(key_of(position))] + moves).argmin()))
        position = tap(position, line[-1])
    return line


def _partners(position: Board, needy: list[Cell]) -> list[Cell]:
    return sorted({cell for arrow in needy for side in partners_of(position, arrow) for cell in side} - {*needy})


def _partner_in(line: list[Cell], position: Board, arrow: Cell) -> Cell:
    for made, (board, cell) in enumerate(zip(accumulate(line, tap, initial=position), line, strict=False)):
        began = origins(position, line[:made])
        if arrow in (gone := [began[now] for now in chain(board, cell)]):
            return gone[abs(gone.index(arrow) - 1)]
    raise LookupError("the line leaves that arrow")


def advise(analysis: Analysis, position: Board, line: list[Cell]) -> Advice:
    """From a line that clears the position. Those in most need are the ones that rule out the most taps."""
    losing = [cell for cell, taps in analysis.taps_needed(position).items() if not taps]
    stranded = {cell: [reason.shortage.arrows for reason in reasons_after(position, cell)] for cell in losing}

    def ruled_out(needy: list[Cell]) -> list[Cell]:
        return [cell for cell in losing if any({*group} <= {*needy} for group in stranded[cell])]

    groups = [group for some in stranded.values() for group in some] or [
        one.arrows for one in [tightest(position)] if one
    ]
    if groups:
        needy = max(groups, key=lambda group: (len(ruled_out(group)), -len(group), -len(_partners(position, group))))
        return Advice(needy, _partners(position, needy), ruled_out(needy), line)
    arrow = min(origins(position, []), key=lambda cell: len(_partners(position, [cell])))
    return Advice([arrow], [_partner_in(line, position, arrow)], [], line, is_by_line=True)


def _question(position: Board, advice: Advice) -> str:
    needy = advice.needy
    has_targets, has_takers = (any(partners_of(position, arrow)[side] for arrow in needy) for side in (0, 1))
    count, signs = len(needy), {"arrows": signs_of(position, needy)}
    if not has_targets:
        return trn(
            "This {arrows} has nothing to point at. Which arrows could take it?",
            "These {n} ({arrows}) have nothing to point at. Which arrows could take them?",
            count,
            **signs,
        )
    if not has_takers:
        return trn(
            "Nothing can ever take this {arrows}. Which arrows could it take?",
            "Nothing can ever take these {n} ({arrows}). Which arrows could they take?",
            count,
            **signs,
        )
    if advice.is_by_line:
        return tr("This {arrows} has the fewest partners. Which arrows could take it, or be taken by it?", **signs)
    return trn(
        "One wrong tap would strand this {arrows}. Which arrows could take it, or be taken by it?",
        "One wrong tap would strand one of these {n} ({arrows}). Which arrows could pair with them?",
        count,
        **signs,
    )


def _what_follows(position: Board, advice: Advice) -> str:
    count, signs = len(advice.needy), {"arrows": signs_of(position, advice.partners)}
    if advice.is_by_line:
        return tr("It has several partners. In one solution, it leaves with this {arrows}.", **signs)
    if count == len(advice.partners) == 1:
        follows = tr("Only this {arrows}, so the two must leave together.", **signs)
    else:
        follows = trn("It has only these: {arrows}.", "They have only these between them: {arrows}.", count, **signs)
    crossed = trn("A tap with a cross would strand it.", "A tap with a cross would strand one of them.", count)
    return joined(follows, crossed * bool(advice.ruled_out))


def hints(position: Board, advice: Advice, tip: str = "") -> list[Hint]:
    """A stage's tip is true of the whole line, and comes before the rest."""
    row, column = place(cell := advice.line[0])
    last = tr(
        "Tap the {arrow} at row {row}, column {column}.", arrow=signs_of(position, [cell]), row=row, column=column
    )
    return [
        *[Hint(tr(tip), is_free=True)] * bool(tip),
        Hint(_question(position, advice), tuple(advice.needy), is_free=True),
        Hint(_what_follows(position, advice), tuple(advice.partners)),
        Hint(last, (cell,)),
    ]
