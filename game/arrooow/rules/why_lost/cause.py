"""Why a tap loses: an arrow that it strands, and the partner with which that arrow could have left.

In a winning line, an arrow's partner is the one just before it in its chain, or just after it if it is the one tapped.

    dd    A tap on the first `d` takes both `r`s, and strands the second `d`. The winning line taps that `d` first,
    rr    and it leaves with the `r` below it. So that `r` is its partner, and the losing tap took it.
"""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import reduce
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.arrooow.rules.board import CELLS, SIZE, Board, Cell, chain, origins, place, tap
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.solving.packed import BATCH, Ints, Survivors, arrow_counts, tapped_cells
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
    """An arrow and its partner in some line. The fields are in order of weight, so the least pair is the best."""

    is_spared: bool  # the losing tap left the partner on the board
    together: int  # the index in the line of the tap that takes the two
    distance: int  # in rows and columns
    chain_length: int
    arrow: Cell
    partner: Cell
    line: int  # as far as the tap that takes them, with a digit in base 25 for each tap


def _with_tap(lines: Ints, cells: Ints) -> Ints:
    """Each line, as a number in base 25, with one more tap."""
    return lines * len(CELLS) + cells


def _taps_in(line: int, length: int) -> list[Cell]:
    """The taps of a line that is a number in base 25."""
    taps = []
    for _ in range(length):
        line, cell = divmod(line, len(CELLS))
        taps.append(cell)
    return taps[::-1]


def _has_any(keys: Ints, arrows: int) -> NDArray[np.bool_]:
    """Which keys of `Survivors` have at least one of these arrows."""
    return (keys & arrows).astype(np.bool_)


def _all_have_all(keys: Ints, arrows: int) -> bool:
    return bool(np.all((keys & arrows) == arrows))


def _best_pair(
    chains: Ints, lengths: Ints, lines: Ints, depth: int, is_blamed: NDArray[np.bool_], is_spared: NDArray[np.bool_]
) -> _Pair:
    """The least pair in some chains, which are the columns of `chains`. The last two are indexed by cell."""
    is_in_chain = np.arange(len(chains))[:, None] < lengths
    # Each blamed arrow in a chain is a candidate, given by its step and by which chain it is in.
    step, which = (is_blamed[chains] & is_in_chain).nonzero()
    partner_step = np.where(step == 0, 1, step - 1)  # its taker; or its target, if it is the one tapped
    arrow = chains[step, which]
    partner = chains[partner_step, which]
    rows_apart = abs(arrow // SIZE - partner // SIZE)
    columns_apart = abs(arrow % SIZE - partner % SIZE)
    distance = rows_apart + columns_apart
    # These are the fields of `_Pair` in order, but for `together`, which is the same for all.
    ranks = np.stack([is_spared[partner], distance, lengths[which], arrow, partner, lines[which]])
    least = np.lexsort(ranks[::-1])[0]  # `lexsort` goes by the last row first.
    spared, *rest = ranks[:, least].tolist()
    return _Pair(bool(spared), depth, *rest)


def _pairs(
    analysis: Analysis, before: Board, blamed: list[Cell], taken: list[Cell], check: Callable[[], None]
) -> Iterator[_Pair]:
    """The best pair of each batch of winning taps, breadth first, for as long as a better one may follow."""
    survivors = Survivors(before)
    blamed_bits = sum(survivors.bits[cell] for cell in blamed)
    taken_bits = sum(survivors.bits[cell] for cell in taken)
    is_blamed = np.isin(CELLS, blamed)
    is_spared = ~np.isin(CELLS, taken)
    wanted_partners = sum(survivors.bits.values())  # Any will do until a pair is found.
    has_taken_partner = False
    layer = np.array([survivors.start], np.int64)  # the positions that are `depth` winning taps away
    lines = np.zeros(1, np.int64)  # a line to each of them
    seen = layer
    for depth in count():
        onward: list[Ints] = []
        for first in range(0, len(layer), BATCH):
            check()
            keys = layer[first : first + BATCH]
            owner, after = survivors.tap_all(keys, len(survivors.bits))
            winning = analysis.can_clear(survivors.positions(after)).nonzero()[0]
            owner = owner[winning]
            after = after[winning]
            cells = tapped_cells(survivors.positions(keys))[winning]
            longer_lines = _with_tap(lines[first + owner], cells)
            onward.append(np.stack([after, longer_lines]))

            gone = keys[owner] - after  # This is a key too, of the arrows that each tap removes.
            is_useful = _has_any(gone, blamed_bits) & _has_any(gone, wanted_partners)
            if is_useful.any():
                lengths = arrow_counts(gone[is_useful])
                chains = survivors.follow(keys, winning[is_useful], lengths.max())
                pair = _best_pair(chains, lengths, longer_lines[is_useful], depth, is_blamed, is_spared)
                yield pair
                if not pair.is_spared:
                    has_taken_partner = True
        if has_taken_partner or not onward:
            return

        after, longer_lines = np.concatenate(onward, axis=1)
        if not _all_have_all(after, blamed_bits):  # There is a pair, which only a taken partner can better.
            wanted_partners = taken_bits
        layer, firsts = np.unique(after, return_index=True)
        is_new = ~np.isin(layer, seen, assume_unique=True)
        is_open = is_new & _has_any(layer, blamed_bits) & _has_any(layer, wanted_partners)
        layer = layer[is_open]
        lines = longer_lines[firsts[is_open]]
        seen = np.concatenate([seen, layer])


def cause(analysis: Analysis, before: Board, cell: Cell, check: Callable[[], None] = lambda: None) -> Cause:
    """For a tap that loses a position that could be cleared. `check` is called often, and may raise to give up.

    A partner that the tap took comes first. Then comes the pair that can leave soonest, and then the nearest.
    """
    began = origins(before, [cell])
    set_of: dict[Cell, list[Cell]] = {}  # for each arrow, the first stranded set that it is in
    for cells_after in stranded_sets(tap(before, cell), check):
        cells = sorted(began[now] for now in cells_after)
        for arrow in cells:
            set_of.setdefault(arrow, cells)
    blamed = list(set_of)
    taken = chain(before, cell)
    pair = min(_pairs(analysis, before, blamed, taken, check))
    line = _taps_in(pair.line, pair.together + 1)
    line += analysis.shortest(reduce(tap, line, before)) or []
    stranded = set_of[pair.arrow]
    if len(stranded) > 1:
        kind = Kind.SEVERAL
    elif pair.is_spared:
        kind = Kind.PARTED
    else:
        kind = Kind.TOOK
    return Cause(stranded, pair.arrow, pair.partner, line, pair.together, kind)


def cause_if_any(board: Board, cell: Cell) -> Cause | None:
    """None if the tap does not lose. An illegal tap raises InputError, and so does a board that is already lost."""
    after = tap(board, cell)
    analysis = Analysis(board)
    if not analysis.start.solutions:
        raise InputError("This board cannot be cleared, so no tap is to blame.")
    return None if analysis[after].solutions else cause(analysis, board, cell)
