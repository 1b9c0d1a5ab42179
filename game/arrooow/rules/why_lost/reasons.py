"""Three reasons that prove a position lost, each of which a player can check by eye.

An arrow never leaves its column, and neither arrows nor columns change their order. So ↑ could only ever point at
the arrows above it, → at those in the columns to its right, and so on. Those are its targets, and it is their taker.

    ↓ ↓ ←    Each ↓ is on the floor, so it has no target: it is a dead end, and needs a taker. Only the ← could take
             either, and it can take only one. They are `outnumbered`.

Likewise a starter has no taker, so it must be tapped, and needs a target of its own. An arrow that is both is `alone`.
A position is `blocked` if one of those holds once the pairs that can never meet are struck out.

An arrow is one bit here, with five bits for each column from the bottom up, and a set of arrows is a number.
"""

from collections.abc import Iterable, Iterator
from functools import cache, reduce
from heapq import heappop, heappush
from operator import and_, or_
from typing import NamedTuple

from game.arrooow.rules.board import SIZE, Board, Cell, stacks

REASONS = ALONE, OUTNUMBERED, BLOCKED, SEARCH = "alone", "outnumbered", "blocked", "search"  # the plainest first

Columns = tuple[str, ...]  # a position, as its columns from the bottom up
Arrows = int
Partners = dict[Arrows, Arrows]  # for each arrow, some others


class Shortage(NamedTuple):
    """Some arrows that each need a partner of their own, and all the partners that they have between them."""

    arrows: list[Cell]
    partners: list[Cell]
    are_dead_ends: bool  # so that the partners are their takers; or else they are starters, with their targets


class Reason(NamedTuple):
    kind: str
    shortage: Shortage  # a smallest one
    # If it is `blocked`: each other arrow that one of them could pair with but can never meet, and what is in the way.
    out_of_reach: dict[Cell, list[Cell]]

    @property
    def blockers(self) -> list[Cell]:
        return sorted({cell for way in self.out_of_reach.values() for cell in way})


def columns_of(board: Board) -> Columns:
    return tuple(filter(None, stacks(board)))


def _each(arrows: Arrows) -> Iterator[Arrows]:
    while arrows:
        yield (lowest := arrows & -arrows)
        arrows ^= lowest


def _spot(arrow: Arrows) -> tuple[int, int]:
    """Its column and its height, from 0."""
    return divmod(arrow.bit_length() - 1, SIZE)


def _cells(arrows: Arrows) -> list[Cell]:
    return sorted((SIZE - 1 - height) * SIZE + column for column, height in map(_spot, _each(arrows)))


@cache
def _column(stack: str, at: int) -> tuple[Arrows, Arrows, Arrows, list[tuple[Arrows, Arrows, Arrows]]]:
    """All its arrows, its → and its ←; and each arrow with all that it points towards and its takers in the column."""
    whole, bits = (1 << SIZE) - 1 << SIZE * at, [1 << SIZE * at + height for height in range(len(stack))]
    having = {sign: sum(bit for bit, arrow in zip(bits, stack, strict=True) if arrow == sign) for sign in "urdl"}
    arrows = []
    for bit, arrow in zip(bits, stack, strict=True):
        ahead = {"u": whole & -2 * bit, "d": whole & bit - 1, "l": bits[0] - 1, "r": -bits[0] << SIZE}
        arrows.append((bit, ahead[arrow], having["u"] & ahead["d"] | having["d"] & ahead["u"]))
    return sum(bits), having["r"], having["l"], arrows


def _partners(columns: Columns) -> tuple[Partners, Partners]:
    """Each arrow's targets, and its takers."""
    known = list(map(_column, columns, range(SIZE)))
    filled = from_the_sides = 0
    for its_arrows, _, lefts, _ in known:
        filled, from_the_sides = filled | its_arrows, from_the_sides | lefts
    targets, takers = {}, {}
    for _, rights, lefts, arrows in known:
        from_the_sides ^= lefts
        for arrow, ahead, in_column in arrows:
            targets[arrow], takers[arrow] = ahead & filled, in_column | from_the_sides
        from_the_sides |= rights
    return targets, takers


def partners_of(board: Board, cell: Cell) -> tuple[list[Cell], list[Cell]]:
    """An arrow's targets, and its takers."""
    targets, takers = _partners(columns_of(board))
    arrow = 1 << cell % SIZE * SIZE + SIZE - 1 - cell // SIZE
    return _cells(targets[arrow]), _cells(takers[arrow])


def _needs(targets: Partners, takers: Partners) -> tuple[Partners, Partners]:
    """The dead ends with their takers, and the starters with their targets."""
    dead_ends = {arrow: takers[arrow] for arrow, ahead in targets.items() if not ahead}
    return dead_ends, {arrow: targets[arrow] for arrow, behind in takers.items() if not behind}


def _can_pair_off(needs: Iterable[Arrows]) -> bool:
    """Whether each can have a partner of its own. One that finds all its partners taken asks their holders to move."""
    holders: Partners = {}  # for each partner that is taken, the partners of the arrow that has it
    taken = asked = 0

    def find(partners: Arrows) -> bool:
        nonlocal taken, asked
        if free := partners & ~taken:
            holders[free & -free], taken = partners, taken | free & -free
            return True
        while unasked := partners & ~asked:
            asked |= (partner := unasked & -unasked)
            if find(holders[partner]):
                holders[partner] = partners
                return True
        return False

    for partners in needs:
        asked = 0
        if not find(partners):
            return False
    return True


def counted_out(columns: Columns) -> str | None:
    """`alone` or `outnumbered`, if either holds. This is many times quicker than looking for `blocked`."""
    targets, takers = _partners(columns)
    dead_ends = [takers[arrow] for arrow, ahead in targets.items() if not ahead]
    if not all(dead_ends):
        return ALONE
    starters = (targets[arrow] for arrow, behind in takers.items() if not behind)
    return None if _can_pair_off(dead_ends) and _can_pair_off(starters) else OUTNUMBERED


@cache
def _between(one: Arrows, other: Arrows) -> tuple[Arrows, Arrows, int]:
    """What must all leave for two arrows to meet; what is under the higher one, and how many of those must leave."""
    one, other = sorted((one, other))
    (left, left_height), (right, right_height) = _spot(one), _spot(other)
    if left == right:
        return other - 2 * one, 0, 0
    higher, column = (one, left) if left_height > right_height else (other, right)
    return (
        (1 << SIZE * right) - (1 << SIZE * (left + 1)),
        higher - (1 << SIZE * column),
        abs(left_height - right_height),
    )


def _blockers(targets: Partners) -> dict[tuple[Arrows, Arrows], Arrows]:
    """Each arrow and target that can never meet, with what is in their way and cannot leave without either of them.

    What can leave without two arrows is found for all pairs at once. Each pair has a bit, and `leaves` has for each
    arrow the pairs without which it can leave. It starts from nothing, and grows until no more is added.
    """
    filled, leaves = sum(targets), dict.fromkeys(targets, 0)
    pairs = [(arrow, target) for arrow, ahead in targets.items() for target in _each(ahead)]
    ways, every = [_between(*pair) for pair in pairs], (1 << len(pairs)) - 1
    without = dict.fromkeys(targets, every)
    for index, (arrow, target) in enumerate(pairs):
        without[arrow], without[target] = without[arrow] ^ 1 << index, without[target] ^ 1 << index

    def cleared(way: tuple[Arrows, Arrows, int]) -> int:
        """The pairs without which that way can be cleared."""
        between, under, enough = way
        at_least = [reduce(and_, map(leaves.__getitem__, _each(between & filled)), every)] + [0] * enough
        for arrow in _each(under if enough else 0):
            for count in range(enough, 0, -1):
                at_least[count] |= at_least[count - 1] & leaves[arrow]
        return at_least[enough]

    before, clear = None, dict.fromkeys(ways, 0)
    while leaves != before:
        before, clear = dict(leaves), {way: cleared(way) for way in clear}
        for (arrow, target), way in zip(pairs, ways, strict=True):
            if can_go := clear[way] & without[arrow] & without[target]:
                leaves[arrow], leaves[target] = leaves[arrow] | can_go, leaves[target] | can_go

    def stuck(arrows: Arrows, index: int) -> Arrows:
        return sum(arrow for arrow in _each(arrows & filled) if not leaves[arrow] >> index & 1)

    struck = ((index, pair, ways[index]) for index, pair in enumerate(pairs) if not clear[ways[index]] >> index & 1)
    return {pair: stuck(between, index) or stuck(under, index) for index, pair, (between, under, _) in struck}


def _meeting(columns: Columns) -> tuple[Partners, Partners, dict[tuple[Arrows, Arrows], Arrows]]:
    """The targets and the takers that can meet, and the blockers of the rest."""
    targets, takers = _partners(columns)
    for arrow, target in (blockers := _blockers(targets)):
        targets[arrow], takers[target] = targets[arrow] ^ target, takers[target] ^ arrow
    return targets, takers, blockers


def is_blocked(columns: Columns) -> bool:
    return not all(_can_pair_off(needs.values()) for needs in _needs(*_meeting(columns)[:2]))


def _groups(needs: Partners) -> Iterator[tuple[Arrows, Arrows]]:
    """Each set of partners that some arrows share, the smallest first, with all the arrows that have no other."""
    seen = set(needs.values())
    waiting = sorted((partners.bit_count(), partners) for partners in seen)
    while waiting:
        _, partners = heappop(waiting)
        yield sum(arrow for arrow, own in needs.items() if not own & ~partners), partners
        for more in {partners | own for own in needs.values() if own & partners} - seen:
            seen.add(more)
            heappush(waiting, (more.bit_count(), more))


def _shortages(needs: Partners, spare: int) -> Iterator[tuple[Arrows, Arrows]]:
    """The smallest groups with at most so many partners to spare; so with −1, those that are short of them."""
    size = None
    for arrows, partners in _groups(needs):
        if size is not None and partners.bit_count() > size:
            return
        if partners.bit_count() - arrows.bit_count() <= spare:
            size = partners.bit_count()
            yield sum(list(_each(arrows))[: size + 1]) if spare < 0 else arrows, partners


def reasons(board: Board) -> list[Reason]:
    """The plainest reason that holds, once for each smallest group that shows it. None holds if it can be cleared."""
    columns, blockers = columns_of(board), dict[tuple[Arrows, Arrows], Arrows]()
    if kind := counted_out(columns):
        targets, takers = _partners(columns)
    else:
        kind, (targets, takers, blockers) = BLOCKED, _meeting(columns)
    found = []
    for are_dead_ends, needs in zip((True, False), _needs(targets, takers), strict=True):
        for arrows, partners in () if _can_pair_off(needs.values()) else _shortages(needs, -1):
            way_to: Partners = {}
            for pair, in_the_way in blockers.items():
                if (both := or_(*pair)) & arrows:
                    other = both & ~arrows or pair[1]
                    way_to[other] = way_to.get(other, 0) | in_the_way
            out_of_reach = {_cells(other)[0]: _cells(in_the_way) for other, in_the_way in way_to.items()}
            found.append(Reason(kind, Shortage(_cells(arrows), _cells(partners), are_dead_ends), out_of_reach))
    fewest = min((len(reason.shortage.arrows) for reason in found), default=0)
    return [reason for reason in found if len(reason.shortage.arrows) == fewest]


def tightest(board: Board) -> Shortage | None:
    """A smallest group that has just as many partners as it needs."""
    found = (
        Shortage(_cells(arrows), _cells(partners), are_dead_ends)
        for are_dead_ends, needs in zip((True, False), _needs(*_partners(columns_of(board))), strict=True)
        for arrows, partners in _shortages(needs, 0)
    )
    return min(found, key=lambda shortage: len(shortage.arrows), default=None)
