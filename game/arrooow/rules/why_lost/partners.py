"""Which arrows could ever point at which.

An arrow never leaves its column, and neither arrows nor columns change their order. So ↑ could only ever point at
the arrows above it, → at those in the columns to its right, and so on. Those are its targets, and it is their taker.
Its targets and its takers are its partners, and it can leave the board only in a chain with one of them.
"""

from functools import cache
from typing import NamedTuple

from game.arrooow.rules.board import ARROWS, EMPTY, SIZE, Board, stacks
from game.arrooow.rules.why_lost.arrow_sets import (
    NO_ARROWS,
    Arrow,
    Arrows,
    above,
    arrow_at,
    below,
    columns_left_of,
    columns_right_of,
)

Columns = tuple[str, ...]  # a position, as its columns from the bottom up
PartnersByArrow = dict[Arrow, Arrows]


class Links(NamedTuple):
    """The partners of every arrow of a position."""

    targets: PartnersByArrow
    takers: PartnersByArrow

    def dead_ends(self) -> PartnersByArrow:
        """The arrows that have no target, each with its takers. Each needs a taker of its own."""
        takers = self.takers
        return {arrow: takers[arrow] for arrow, targets in self.targets.items() if not targets}

    def starters(self) -> PartnersByArrow:
        """The arrows that have no taker, each with its targets. Each must be tapped, and needs a target of its own."""
        targets = self.targets
        return {arrow: targets[arrow] for arrow, takers in self.takers.items() if not takers}


class _Outlook(NamedTuple):
    arrow: Arrow
    ahead: Arrows  # all the cells that it points towards
    takers_in_column: Arrows


class _Column(NamedTuple):
    """What can be told of a column without looking at the others."""

    arrows: Arrows
    pointing_left: Arrows
    pointing_right: Arrows
    outlooks: list[_Outlook]  # one for each arrow


def columns_of(board: Board) -> Columns:
    return tuple(stack for stack in stacks(board) if stack)


def board_of(position: Columns) -> Board:
    columns = [stack.ljust(SIZE, EMPTY) for stack in position]
    return "".join("".join(column[height] for column in columns).ljust(SIZE, EMPTY) for height in reversed(range(SIZE)))


@cache
def _read_column(stack: str, column: int) -> _Column:
    arrows = NO_ARROWS
    pointing = dict.fromkeys(ARROWS, NO_ARROWS)
    for height, direction in enumerate(stack):
        arrows |= arrow_at(column, height)
        pointing[direction] |= arrow_at(column, height)

    outlooks = []
    for height, direction in enumerate(stack):
        arrow = arrow_at(column, height)
        ahead = {"u": above(arrow), "d": below(arrow), "l": columns_left_of(column), "r": columns_right_of(column)}
        takers_below = pointing["u"] & below(arrow)
        takers_above = pointing["d"] & above(arrow)
        outlooks.append(_Outlook(arrow, ahead[direction], takers_below | takers_above))
    return _Column(arrows, pointing["l"], pointing["r"], outlooks)


def links_of(position: Columns) -> Links:
    """Each arrow's targets and takers."""
    columns = [_read_column(stack, column) for column, stack in enumerate(position)]
    all_arrows = NO_ARROWS
    takers_to_the_right = NO_ARROWS  # At first it is every ←. The second loop removes each column's on reaching it.
    for column in columns:
        all_arrows |= column.arrows
        takers_to_the_right |= column.pointing_left

    targets = {}
    takers = {}
    takers_to_the_left = NO_ARROWS
    for column in columns:
        takers_to_the_right &= ~column.pointing_left
        takers_beside = takers_to_the_left | takers_to_the_right
        for arrow, ahead, takers_in_column in column.outlooks:
            targets[arrow] = ahead & all_arrows
            takers[arrow] = takers_in_column | takers_beside
        takers_to_the_left |= column.pointing_right
    return Links(targets, takers)
