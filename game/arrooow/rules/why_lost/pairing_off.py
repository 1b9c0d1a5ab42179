"""Giving each of some needy arrows a partner of its own, and finding the group for which that cannot be done.

This is bipartite matching by augmenting paths. By Hall's theorem, it fails just when some group has too few partners.

Say that A could have X or Y, and B only X. A takes X. B finds X taken and asks A to move, so A takes Y, and both are
served. Now add C, which could have only Y. It asks A to move, A asks B, and B has nowhere to go. A, B and C have only
two partners between them: they are a short group.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from game.arrooow.rules.why_lost.arrow_sets import NO_ARROWS, Arrow, Arrows, each, how_many, lowest, together
from game.arrooow.rules.why_lost.partners import PartnersByArrow


class Group(NamedTuple):
    """Some needy arrows, and all the partners that they have between them."""

    arrows: Arrows
    partners: Arrows

    @property
    def spare(self) -> int:
        """How many more partners there are than arrows."""
        return how_many(self.partners) - how_many(self.arrows)


def can_pair_off(needy: PartnersByArrow) -> bool:
    """Whether each of the arrows can have a partner of its own."""
    holders: dict[Arrow, Arrow] = {}  # for each partner that is taken, the arrow that has it
    taken = NO_ARROWS
    asked_for = NO_ARROWS  # no partner is asked for twice on behalf of one newcomer, so the asking ends

    def serve(arrow: Arrow) -> bool:
        """Give an arrow a free partner, or else one whose holder can move to another."""
        nonlocal taken, asked_for
        if free := needy[arrow] & ~taken:
            partner = lowest(free)
            taken |= partner
            holders[partner] = arrow
            return True
        while not_asked_for := needy[arrow] & ~asked_for:
            partner = lowest(not_asked_for)
            asked_for |= partner
            if serve(holders[partner]):
                holders[partner] = arrow
                return True
        return False

    for newcomer in needy:
        asked_for = NO_ARROWS
        if not serve(newcomer):
            return False
    return True


def _confined_to(partners: Arrows, needy: PartnersByArrow) -> Arrows:
    """The arrows that have no partner but those."""
    return together(arrow for arrow, its_partners in needy.items() if not its_partners & ~partners)


def _groups(needy: PartnersByArrow) -> Iterator[Group]:
    """The groups of arrows that compete for partners, those with the fewest partners first.

    Each begins as the partners of one arrow, and grows by those of any arrow that shares one of them.
    """
    seen = set(needy.values())
    waiting = sorted((how_many(partners), partners) for partners in seen)  # A sorted list is already a heap.
    while waiting:
        _, partners = heappop(waiting)
        yield Group(_confined_to(partners, needy), partners)
        for its_partners in needy.values():
            grown = partners | its_partners
            if its_partners & partners and grown not in seen:
                seen.add(grown)
                heappush(waiting, (how_many(grown), grown))


def _smallest_groups(needy: PartnersByArrow, most_spare: int) -> list[Group]:
    """Of the groups that have at most so many partners to spare, those with the fewest partners."""
    found: list[Group] = []
    for group in _groups(needy):
        if found and how_many(group.partners) > how_many(found[0].partners):
            break
        if group.spare <= most_spare:
            found.append(group)
    return found


def tight_groups(needy: PartnersByArrow) -> list[Group]:
    """The smallest groups that have no partner to spare."""
    return _smallest_groups(needy, most_spare=0)


def short_groups(needy: PartnersByArrow) -> list[Group]:
    """The smallest groups that have too few partners. Each is cut down to one arrow more than it has partners."""
    if can_pair_off(needy):
        return []
    found = []
    for arrows, partners in _smallest_groups(needy, most_spare=-1):
        just_too_many = islice(each(arrows), how_many(partners) + 1)
        found.append(Group(together(just_too_many), partners))
    return found
