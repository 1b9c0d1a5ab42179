"""Three reasons that prove a position lost, each of which a player can check by eye.

An arrow's targets are those that it could ever point at, and its takers are those that could ever point at it.

    ↓ ↓ ←    Each ↓ is on the floor, so it has no target: it is a dead end, and needs a taker. Only the ← could take
             either, and it can take only one. They are `outnumbered`.

Likewise a starter has no taker, so it must be tapped, and needs a target of its own. An arrow that is both is `alone`.

    → ↑ ←    The → and the ← could take each other, but the ↑ is in their way and cannot leave without one of them.
             With that pair struck out, they are two starters with one target. They are `blocked`.

`partners.py` finds the targets and takers, `pairing_off.py` counts them, and `meeting.py` strikes out pairs.
"""

from typing import NamedTuple

from game.arrooow.rules.board import Board, Cell
from game.arrooow.rules.why_lost.arrow_sets import NO_ARROWS, Arrow, Arrows, arrow_in, cell_of, cells_of
from game.arrooow.rules.why_lost.meeting import Blockers, blockers_of, struck_out
from game.arrooow.rules.why_lost.pairing_off import Group, can_pair_off, short_groups, tight_groups
from game.arrooow.rules.why_lost.partners import Columns, columns_of, links_of

ALONE = "alone"
OUTNUMBERED = "outnumbered"
BLOCKED = "blocked"
SEARCH = "search"  # the position is lost, but none of the three holds
FAIR_REASONS = ALONE, OUTNUMBERED, BLOCKED  # the plainest first
REASONS = *FAIR_REASONS, SEARCH


class Partners(NamedTuple):
    """The arrows that one arrow could ever point at, and those that could ever point at it."""

    targets: list[Cell]
    takers: list[Cell]

    @property
    def all(self) -> list[Cell]:
        return sorted({*self.targets, *self.takers})


class Shortage(NamedTuple):
    """Some arrows that each need a partner of their own, and all the partners that they have between them."""

    arrows: list[Cell]
    partners: list[Cell]
    are_dead_ends: bool  # so that the partners are their takers; or else they are starters, with their targets


class Reason(NamedTuple):
    """Why a position is lost, with the arrows that show it."""

    kind: str
    shortage: Shortage  # a smallest one
    # If it is `blocked`: each other arrow that one of them could pair with but can never meet, and what is in the way.
    out_of_reach: dict[Cell, list[Cell]]

    @property
    def blockers(self) -> list[Cell]:
        """All the arrows that are in the way."""
        return sorted({cell for way in self.out_of_reach.values() for cell in way})


def partners_of(board: Board, cell: Cell) -> Partners:
    """The targets and the takers of the arrow in a cell."""
    links = links_of(columns_of(board))
    arrow = arrow_in(cell)
    return Partners(cells_of(links.targets[arrow]), cells_of(links.takers[arrow]))


def counted_out(position: Columns) -> str | None:
    """`alone` or `outnumbered`, if either holds. This is many times quicker than looking for `blocked`."""
    links = links_of(position)
    dead_ends = links.dead_ends()
    if NO_ARROWS in dead_ends.values():  # some dead end has no taker either
        return ALONE
    if can_pair_off(dead_ends) and can_pair_off(links.starters()):
        return None
    return OUTNUMBERED


def reason_of(position: Columns) -> str:
    """The plainest reason that holds, or else `search`. `reasons` takes longer, and finds the arrows that show it."""
    if counted := counted_out(position):
        return counted
    links = links_of(position)
    remaining = struck_out(links, blockers_of(links))
    return SEARCH if can_pair_off(remaining.dead_ends()) and can_pair_off(remaining.starters()) else BLOCKED


def _shortage(group: Group, are_dead_ends: bool) -> Shortage:
    return Shortage(cells_of(group.arrows), cells_of(group.partners), are_dead_ends)


def _out_of_reach(needy: Arrows, blockers: Blockers) -> dict[Cell, list[Cell]]:
    """Each arrow that one of the needy could pair with but can never meet, and what is in the way."""
    in_the_way_of: dict[Arrow, Arrows] = {}
    for (arrow, target), in_the_way in blockers.items():
        if arrow & needy:
            other = target
        elif target & needy:
            other = arrow
        else:
            continue
        in_the_way_of[other] = in_the_way_of.get(other, NO_ARROWS) | in_the_way
    return {cell_of(other): cells_of(in_the_way) for other, in_the_way in in_the_way_of.items()}


def reasons(board: Board) -> list[Reason]:
    """The plainest reason that holds, once for each smallest group that shows it. It is empty if no reason holds."""
    position = columns_of(board)
    links = links_of(position)
    blockers: Blockers = {}
    kind = counted_out(position)
    if kind is None:
        kind = BLOCKED  # If it is not, no group will be found short below.
        blockers = blockers_of(links)
        links = struck_out(links, blockers)

    found = []
    for needy, are_dead_ends in [(links.dead_ends(), True), (links.starters(), False)]:
        for group in short_groups(needy):
            found.append(Reason(kind, _shortage(group, are_dead_ends), _out_of_reach(group.arrows, blockers)))
    fewest = min((len(reason.shortage.arrows) for reason in found), default=0)
    return [reason for reason in found if len(reason.shortage.arrows) == fewest]


def tightest(board: Board) -> Shortage | None:
    """A smallest group that has no partner to spare."""
    links = links_of(columns_of(board))
    dead_ends = [_shortage(group, are_dead_ends=True) for group in tight_groups(links.dead_ends())]
    starters = [_shortage(group, are_dead_ends=False) for group in tight_groups(links.starters())]
    return min(dead_ends + starters, key=lambda shortage: len(shortage.arrows), default=None)
