"""A lost position as a picture: arrows paired off by lines until one is left over, and the pairs that cannot meet.

    ↓ ↓ ←    Both ↓ are needy. The nearer one is paired with the ←, and the other is left over.

A reason says only that some arrows are short of partners. This chooses the lines that are easiest to follow.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cache
from math import dist, inf
from typing import NamedTuple

from game.arrooow.rules.board import Board, Cell, column_of, height_of, place
from game.arrooow.rules.why_lost.arrow_sets import cell_of, cells_of
from game.arrooow.rules.why_lost.meeting import blockers_of
from game.arrooow.rules.why_lost.partners import columns_of, links_of
from game.arrooow.rules.why_lost.reasons import BLOCKED, SEARCH, Reason, Shortage, partners_of, reasons
from game.arrooow.rules.why_lost.stranded import stranded

Pair = tuple[Cell, Cell]
_Blockers = Mapping[Pair, list[Cell]]  # for each taker and target that can never meet, what is in their way

_OBSTACLE_EFFORT = 4
_IN_TURN_EFFORT = 5  # of a wait that cannot be seen at once


class Cut(Enum):
    """How a pair that has yet to leave cuts one of its blockers off from a partner."""

    BEHIND = auto()  # one of the pair is between the two
    ON_TOP = auto()  # the partner sits on one of the pair, and so cannot come down to the blocker
    FROM_ABOVE = auto()  # the blocker sits on one of the pair, and so cannot come down to the partner
    IN_TURN = auto()  # some other arrow is in the way, which itself has to wait for the pair


class Wait(NamedTuple):
    blocker: Cell
    partner: Cell
    cut: Cut
    by: list[Cell]  # those of the pair that cut the two off


class Obstacle(NamedTuple):
    """Why one needy arrow can never meet some of its partners."""

    arrow: Cell
    partners: list[Cell]
    blockers: list[Cell]  # as few as show it
    is_underneath: bool  # they hold the higher arrow up; or else they stand between the two
    waits: list[Wait]  # each blocker with each of its other partners, which it cannot reach until the pair has gone


class Loss(NamedTuple):
    kind: str  # the reason
    needy: list[Cell]  # each needs a partner of its own; or, if only a search shows the loss, one of them has to stay
    are_dead_ends: bool = True  # so that their partners are takers; or else they are starters, and need targets
    pairs: Sequence[Pair] = ()  # each of them but one, with a partner
    left_over: Cell | None = None
    obstacles: Sequence[Obstacle] = ()

    @property
    def effort(self) -> int:
        """How much there is to take in: a point for each arrow of a pair or a blocker, and more for their waits."""
        total = len(self.pairs)
        for obstacle in self.obstacles:
            total += _OBSTACLE_EFFORT + len(obstacle.partners) + len(obstacle.blockers) + _effort(obstacle.waits)
        return total


def _effort(waits: Sequence[Wait]) -> int:
    return sum(_IN_TURN_EFFORT if wait.cut is Cut.IN_TURN else 1 for wait in waits)


def _blockers(position: Board) -> _Blockers:
    found = blockers_of(links_of(columns_of(position)))
    return {(cell_of(taker), cell_of(target)): cells_of(in_the_way) for (taker, target), in_the_way in found.items()}


def _every_partner(position: Board, arrow: Cell) -> set[Cell]:
    partners = partners_of(position, arrow)
    return {*partners.targets, *partners.takers}


def _shortest_lines(choices: Mapping[Cell, list[Cell]]) -> tuple[float, list[Pair]]:
    """A partner of its own for each arrow, with the lines as short in all as they can be; and that length."""
    arrows = list(choices)

    @cache
    def best(taken: frozenset[Cell]) -> tuple[float, list[Pair]]:
        """The same for the arrows that are left, once the first few have taken these partners."""
        if len(taken) == len(arrows):
            return 0, []
        arrow = arrows[len(taken)]
        found = []
        for partner in set(choices[arrow]) - taken:
            length, pairs = best(taken | {partner})
            found.append((length + dist(place(arrow), place(partner)), [(arrow, partner), *pairs]))
        return min(found, default=(inf, []))

    return best(frozenset())


def _within_reach(position: Board, shortage: Shortage, blockers: _Blockers) -> dict[Cell, list[Cell]]:
    """The partners that each needy arrow could really meet."""
    choices = {}
    for arrow in shortage.arrows:
        partners = partners_of(position, arrow)
        if shortage.are_dead_ends:
            choices[arrow] = [taker for taker in partners.takers if (taker, arrow) not in blockers]
        else:
            choices[arrow] = [target for target in partners.targets if (arrow, target) not in blockers]
    return choices


def _pairs_that_matter(shortage: Shortage, blockers: _Blockers) -> Iterator[tuple[Cell, Cell, list[Cell]]]:
    """Each needy arrow with each partner that would ease the shortage if they could meet, and what is in the way."""
    for (taker, target), in_the_way in blockers.items():
        is_needy_target = target in shortage.arrows
        is_needy_taker = taker in shortage.arrows
        # One that the count has already given to another of the needy would not ease it.
        is_new_taker = not (shortage.are_dead_ends and taker in shortage.partners)
        is_new_target = shortage.are_dead_ends or target not in shortage.partners
        if is_needy_target and is_new_taker:
            yield target, taker, in_the_way
        elif is_needy_taker and is_new_target:
            yield taker, target, in_the_way


def _is_underneath(blocker: Cell, one: Cell, other: Cell) -> bool:
    """Whether a blocker holds up one of a pair, as any does that is in just one of their two columns."""
    columns = {column_of(one), column_of(other)}
    return len(columns) == 2 and column_of(blocker) in columns


def _is_between(arrow: Cell, one: Cell, other: Cell) -> bool:
    """Whether an arrow is between two others: in their column if they share one, or else in a column between."""
    left, right = sorted(map(column_of, (one, other)))
    if left != right:
        return left < column_of(arrow) < right
    low, high = sorted(map(height_of, (one, other)))
    return column_of(arrow) == left and low < height_of(arrow) < high


def _is_under(arrow: Cell, other: Cell) -> bool:
    return column_of(arrow) == column_of(other) and height_of(arrow) < height_of(other)


def _wait(blocker: Cell, partner: Cell, staying: Sequence[Cell]) -> Wait:
    """How the arrows that are staying keep a blocker from one of its partners."""
    if between := [arrow for arrow in staying if _is_between(arrow, blocker, partner)]:
        return Wait(blocker, partner, Cut.BEHIND, between)
    lower, higher = sorted((blocker, partner), key=height_of)
    under = [arrow for arrow in staying if _is_under(arrow, higher)]
    cannot_drop_far_enough = len(under) > height_of(lower)
    if column_of(higher) != column_of(lower) and cannot_drop_far_enough:
        return Wait(blocker, partner, Cut.ON_TOP if higher == partner else Cut.FROM_ABOVE, under)
    return Wait(blocker, partner, Cut.IN_TURN, [])


def _waits(position: Board, blocker: Cell, staying: Sequence[Cell]) -> list[Wait]:
    """A wait for each of a blocker's partners, but for the arrows that it keeps apart."""
    partners = sorted(_every_partner(position, blocker).difference(staying))
    return [_wait(blocker, partner, staying) for partner in partners]


def _fewest_blockers(position: Board, arrow: Cell, partner: Cell, in_the_way: list[Cell]) -> list[Cell]:
    """As few of the arrows in the way as keep a pair apart.

    One is enough between the two. Under the higher one, it takes one more than there are under the lower one.
    """
    needed = 1
    if _is_underneath(in_the_way[0], arrow, partner):
        needed += min(height_of(arrow), height_of(partner))
    plainest_first = sorted(in_the_way, key=lambda blocker: _effort(_waits(position, blocker, (arrow, partner))))
    return sorted(plainest_first[:needed])


class _Stopped(NamedTuple):
    """A needy arrow, and what is in its way to one partner or more."""

    arrow: Cell
    blockers: tuple[Cell, ...]
    is_underneath: bool


def _obstacle(position: Board, stopped: _Stopped, partners: list[Cell]) -> Obstacle:
    """With several partners, only the needy arrow is sure to stay until the blockers have gone."""
    staying = [stopped.arrow, *partners] if len(partners) == 1 else [stopped.arrow]
    waits = [wait for blocker in stopped.blockers for wait in _waits(position, blocker, staying)]
    return Obstacle(stopped.arrow, partners, list(stopped.blockers), stopped.is_underneath, waits)


def _obstacles(position: Board, shortage: Shortage, blockers: _Blockers) -> list[Obstacle]:
    """Partners that the same blockers keep from the same arrow are one obstacle."""
    kept_from: dict[_Stopped, set[Cell]] = defaultdict(set)
    for arrow, partner, in_the_way in _pairs_that_matter(shortage, blockers):
        fewest = _fewest_blockers(position, arrow, partner, in_the_way)
        stopped = _Stopped(arrow, tuple(fewest), _is_underneath(fewest[0], arrow, partner))
        kept_from[stopped].add(partner)
    return [_obstacle(position, stopped, sorted(kept_from[stopped])) for stopped in sorted(kept_from)]


def _drawn(position: Board, reason: Reason) -> Loss:
    """The picture of one reason.

    The arrow left over is one that has an obstacle, if any has, and then the one that leaves the shortest lines.
    """
    shortage = reason.shortage
    blockers = _blockers(position) if reason.kind == BLOCKED else {}
    choices = _within_reach(position, shortage, blockers)
    obstacles = _obstacles(position, shortage, blockers)
    obstructed = {obstacle.arrow for obstacle in obstacles}
    tried = []
    for left_over in obstructed or shortage.arrows:
        length, pairs = _shortest_lines({arrow: choices[arrow] for arrow in shortage.arrows if arrow != left_over})
        tried.append((length, left_over, pairs))
    _, left_over, pairs = min(tried)
    obstacles.sort(key=lambda obstacle: obstacle.arrow != left_over)  # the left-over arrow's come first
    return Loss(reason.kind, shortage.arrows, shortage.are_dead_ends, pairs, left_over, obstacles)


def loss_of(lost: Board, check: Callable[[], None] = lambda: None) -> Loss:
    """The plainest picture of a lost position. `check` is called often, and may raise to give up."""
    pictures = [_drawn(lost, reason) for reason in reasons(lost)]
    if not pictures:
        return Loss(SEARCH, stranded(lost, check))
    return min(pictures, key=lambda loss: loss.effort)
