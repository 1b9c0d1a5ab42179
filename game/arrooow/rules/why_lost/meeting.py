"""Which partners can never meet, because what is in their way cannot leave without one of the two.

    → → ← ←    Can A meet D? B and C are in the way. They are side by side, so they can leave together, and A and D
    A B C D    can meet. Can A meet C? B is in the way, and its only other partner is D. But C is in the way of those
               two, and C has to stay. So A and C can never meet, and B is their blocker.

Each such question is a trial, in which the two arrows stay and we find what can leave without them. At first no
arrow can. Then both arrows of any other pair can, once their way can be cleared, and so on until no more are found:
a least fixed point.

A position has up to some two hundred pairs, so all their trials are run at once. Each trial has a bit, and a number is
a set of trials. For three of the pairs above:

    in the trial of    A and D    A and C    B and C
    A can leave           no         no         no
    B can leave          yes         no         no
    C can leave          yes         no         no

B is in the way of A and C, and the row of B has a "no" in their own trial. That is how a pair is struck out.
"""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from game.arrooow.rules.why_lost.arrow_sets import (
    NO_ARROWS,
    Arrow,
    Arrows,
    above,
    below,
    column_and_height,
    columns_left_of,
    columns_right_of,
    each,
    how_many,
    together,
)
from game.arrooow.rules.why_lost.partners import Links

Pair = tuple[Arrow, Arrow]  # an arrow, and one of its targets
Blockers = dict[Pair, Arrows]

_Trials = int
_NO_TRIALS: _Trials = 0


class _Way(NamedTuple):
    """What has to leave before two arrows are side by side."""

    between: Arrows  # all of these
    under: Arrows  # and some of these, which are under the higher of the two
    drop: int  # how many of those


@cache
def _way_between(one: Arrow, other: Arrow) -> _Way:
    first, second = sorted((one, other))  # from left to right, or in one column from the bottom up
    first_column, first_height = column_and_height(first)
    second_column, second_height = column_and_height(second)
    if first_column == second_column:
        return _Way(between=above(first) & below(second), under=NO_ARROWS, drop=0)
    between = columns_right_of(first_column) & columns_left_of(second_column)
    if first_height == second_height:
        return _Way(between, under=NO_ARROWS, drop=0)
    higher = first if first_height > second_height else second
    return _Way(between, under=below(higher), drop=abs(first_height - second_height))


@lru_cache(maxsize=4096)
def _listed(arrows: Arrows) -> tuple[Arrow, ...]:
    """`each`, remembered, as the trials go through the same few sets again and again."""
    return tuple(each(arrows))


class _AllTrials:
    """The trials of all the pairs of a position."""

    def __init__(self, links: Links) -> None:
        self._arrows = together(links.targets.keys())
        self._pairs: dict[_Way, list[Pair]] = defaultdict(list)  # many have the same way
        self._trial_of: dict[Pair, _Trials] = {}
        self._stays_in = dict.fromkeys(links.targets, _NO_TRIALS)  # for each arrow, the trials of its own pairs
        trial = 1
        for arrow, targets in links.targets.items():
            for target in _listed(targets):
                self._pairs[_way_between(arrow, target)].append((arrow, target))
                self._trial_of[arrow, target] = trial
                self._stays_in[arrow] |= trial
                self._stays_in[target] |= trial
                trial <<= 1
        self._every_trial = trial - 1
        self._leaves_in = dict.fromkeys(links.targets, _NO_TRIALS)  # for each arrow, the trials in which it can leave
        # And those in which each way can be cleared. Short ways are first, as they open the longer ones.
        self._clear_in = dict.fromkeys(
            sorted(self._pairs, key=lambda way: how_many(way.between) + way.drop), _NO_TRIALS
        )

    def run(self) -> Blockers:
        """The pairs whose way is not cleared in their own trial, with their blockers."""
        while self._let_more_leave():
            pass
        blockers = {}
        for pair, trial in self._trial_of.items():
            way = _way_between(*pair)
            if not self._clear_in[way] & trial:
                # What is under counts only if nothing between is stuck.
                blockers[pair] = self._stuck(way.between, trial) or self._stuck(way.under, trial)
        return blockers

    def staying_for(self, pair: Pair) -> Arrows:
        return self._stuck(self._arrows, self._trial_of[pair])

    def _let_more_leave(self) -> bool:
        """Let each pair leave in the trials in which its way is clear and neither must stay. Say if that added any."""
        before = self._leaves_in.copy()
        for way, was_clear_in in self._clear_in.items():
            clear_in = self._trials_that_clear(way)
            if clear_in != was_clear_in:
                self._clear_in[way] = clear_in
                for arrow, target in self._pairs[way]:
                    both_leave = clear_in & ~(self._stays_in[arrow] | self._stays_in[target])
                    self._leaves_in[arrow] |= both_leave
                    self._leaves_in[target] |= both_leave
        return self._leaves_in != before

    def _trials_that_clear(self, way: _Way) -> _Trials:
        """The trials in which all that is between can leave, and enough of what is under."""
        between_is_clear_in = self._every_trial
        for arrow in _listed(way.between & self._arrows):
            between_is_clear_in &= self._leaves_in[arrow]
        if not (between_is_clear_in and way.drop):
            return between_is_clear_in

        # Of those, `dropped[n]` has the trials in which at least n of the arrows counted so far can leave.
        dropped = [between_is_clear_in] + [_NO_TRIALS] * way.drop
        for arrow in _listed(way.under):  # The cells under an arrow are never empty.
            for count in range(way.drop, 0, -1):  # downwards, so that no arrow counts twice
                dropped[count] |= dropped[count - 1] & self._leaves_in[arrow]
        return dropped[way.drop]

    def _stuck(self, cells: Arrows, trial: _Trials) -> Arrows:
        """The arrows in those cells that cannot leave in that trial."""
        stuck = NO_ARROWS
        for arrow in _listed(cells & self._arrows):
            if not self._leaves_in[arrow] & trial:
                stuck |= arrow
        return stuck


def blockers_of(links: Links) -> Blockers:
    """Each pair that can never meet, with what is in its way and cannot leave without either of the two."""
    return _AllTrials(links).run()


def staying_for(links: Links) -> dict[Pair, Arrows]:
    """Each pair that can never meet, with every arrow that cannot leave while the two stay, and the two themselves."""
    trials = _AllTrials(links)
    return {pair: trials.staying_for(pair) for pair in trials.run()}


def struck_out(links: Links, blockers: Blockers) -> Links:
    """The links without the pairs that can never meet."""
    targets = links.targets.copy()
    takers = links.takers.copy()
    for arrow, target in blockers:
        targets[arrow] &= ~target
        takers[target] &= ~arrow
    return Links(targets, takers)
