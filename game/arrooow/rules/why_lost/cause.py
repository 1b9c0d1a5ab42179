"""Why a tap loses: an arrow that it strands, and the partner with which that arrow could have left.

In a winning line, an arrow's partner is the one just before it in its chain, or just after it if it is the one tapped.
"""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import reduce
from itertools import count
from typing import NamedTuple

import numpy as np

from game.arrooow.rules.board import CELLS, SIZE, Board, Cell, chain, origins, place, tap
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.solving.packed import BATCH, COUNT_SHIFT, Ints, Survivors, tapped_cells
from game.arrooow.rules.why_lost.stranded import stranded_sets
from game.base.common import InputError


class Kind(Enum):
    TOOK = auto()  # one arrow is stranded, and the tap took its partner
    PARTED = auto()  # one arrow is stranded, and its partner is still there but can no longer meet it
    SEVERAL = auto()  # one of several arrows must stay, whether or not the tap took the partner


class Cause(NamedTuple):
    """Arrows are named by their cells before the losing tap."""

    stranded: list[Cell]  # a smallest stranded set of the position after the tap
    arrow: Cell  # one of those
    partner: Cell
    line: list[Cell]  # taps that win from before it
    together: int  # the index in the line of the tap that takes the two
    kind: Kind


class TapExplanation(NamedTuple):
    """As the API and the JSON give it. Only a tap that loses has the last three."""

    loses: bool
    arrow: tuple[int, int] | None
    partner: tuple[int, int] | None
    line: list[tuple[int, int]] | None

    @staticmethod
    def of(why: Cause | None) -> "TapExplanation":
        if not why:
            return TapExplanation(False, None, None, None)
        return TapExplanation(True, place(why.arrow), place(why.partner), list(map(place, why.line)))


class _Pair(NamedTuple):
    """An arrow and its partner in some line. The least is the one to give, and then the easiest to see."""

    is_spared: bool  # the losing tap left the partner on the board
    together: int
    distance: int
    chain_length: int
    arrow: Cell
    partner: Cell
    line: int  # as far as the tap that takes them, with a digit in base 25 for each tap


def _pairs(
    analysis: Analysis, before: Board, blamed: list[Cell], taken: list[Cell], check: Callable[[], None]
) -> Iterator[_Pair]:
    """The best pair of each batch of winning taps, breadth first, for as long as a better one may follow."""
    survivors = Survivors(before)
    blamed_bits, taken_bits = (sum(survivors.bits[cell] for cell in cells) for cells in (blamed, taken))
    is_blamed, is_spared = np.isin(CELLS, blamed), ~np.isin(CELLS, taken)
    layer, lines = np.array([survivors.start], np.int64), np.zeros(1, np.int64)
    seen, partners, is_settled = layer, -1, False  # `partners` has the bits of those that are still worth finding
    for depth in count():
        onward: list[Ints] = []
        for first in range(0, len(layer), BATCH):
            check()
            keys = layer[first : first + BATCH]
            owner, after = survivors.tap_all(keys, len(survivors.bits))
            taps = analysis.can_clear(survivors.positions(after)).nonzero()[0]
            owner, after = owner[taps], after[taps]
            line = lines[first + owner] * len(CELLS) + tapped_cells(survivors.positions(keys))[taps]
            onward.append(np.stack([after, line]))
            gone = keys[owner] - after
            if len(useful := ((gone & blamed_bits != 0) & (gone & partners != 0)).nonzero()[0]):
                lengths = gone[useful] >> COUNT_SHIFT
                chains = survivors.follow(keys, taps[useful], lengths.max())
                step, which = (is_blamed[chains] & (np.arange(len(chains))[:, None] < lengths)).nonzero()
                arrow, partner = chains[step, which], chains[abs(step - 1), which]
                distance = abs(arrow // SIZE - partner // SIZE) + abs(arrow % SIZE - partner % SIZE)
                ranks = np.stack([is_spared[partner], distance, lengths[which], arrow, partner, line[useful[which]]])
                spared, *rest = ranks[:, np.lexsort(ranks[::-1])[0]].tolist()
                yield _Pair(bool(spared), depth, *rest)
                is_settled |= not spared
        if is_settled or not onward:
            return
        after, line = np.concatenate(onward, axis=1)
        if not (after & blamed_bits == blamed_bits).all():  # there is a pair, which only a taken partner can better
            partners = taken_bits
        layer, firsts = np.unique(after, return_index=True)
        is_open = (layer & blamed_bits != 0) & (layer & partners != 0) & ~np.isin(layer, seen, assume_unique=True)
        layer, lines = layer[is_open], line[firsts[is_open]]
        seen = np.concatenate([seen, layer])


def cause(analysis: Analysis, before: Board, cell: Cell, check: Callable[[], None] = lambda: None) -> Cause:
    """For a tap that loses a position that could be cleared. `check` is called often, and may raise to give up.

    A partner that the tap took comes first. Then comes the pair that can leave soonest, and then the nearest.
    """
    began, taken = origins(before, [cell]), chain(before, cell)
    sets = [sorted(began[now] for now in cells) for cells in stranded_sets(tap(before, cell), check)]
    set_of = {arrow: cells for cells in reversed(sets) for arrow in cells}
    pair = min(_pairs(analysis, before, list(set_of), taken, check))
    line = [pair.line // len(CELLS) ** later % len(CELLS) for later in range(pair.together, -1, -1)]
    line += analysis.shortest(reduce(tap, line, before)) or []
    stranded = set_of[pair.arrow]
    kind = Kind.SEVERAL if len(stranded) > 1 else Kind.PARTED if pair.is_spared else Kind.TOOK
    return Cause(stranded, pair.arrow, pair.partner, line, pair.together, kind)


def cause_if_any(board: Board, cell: Cell) -> Cause | None:
    """None if the tap does not lose. An illegal tap raises InputError, and so does a board that is already lost."""
    after, analysis = tap(board, cell), Analysis(board)
    if not analysis.start.solutions:
        raise InputError("This board cannot be cleared, so no tap is to blame.")
    return None if analysis[after].solutions else cause(analysis, board, cell)
