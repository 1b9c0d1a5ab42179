"""A board's reasoning, which is what it takes never to lose on it; and finding boards that are fair.

A board is fair unless only a search shows that some tap loses. To grade one, it is enough to go into the positions
that no reason marks as lost, and on a fair board those are just the ones that can be won.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from game.arrooow.rules.board import ARROWS, EMPTY, SIZE, Board
from game.arrooow.rules.difficulty import FLOORS
from game.arrooow.rules.solving.search import taps_of
from game.arrooow.rules.why_lost.reasons import BLOCKED, REASONS, SEARCH, Columns, columns_of, counted_out, is_blocked
from game.base.common import InputError

NONE = "none"  # no tap loses
REASONINGS = NONE, *REASONS
_RANK = {name: rank for rank, name in enumerate(REASONINGS)}

_MOST_SEARCHED = 30  # new positions for one candidate; a board with many more has few taps that matter
_TURNS, _MOST_CLIMBS = 600, 60  # in one climb, and climbs that fail before the search gives up
_HEAT = 0.1  # a turn that lowers the score by this much is kept about one time in three


class Grade(NamedTuple):
    reasoning: str  # or, for a position that is lost, its reason
    win_chance: float = 0.0
    careful_chance: float = 0.0  # that of a player who avoids what a reason marks, and otherwise taps at random
    choices: int = 0  # the fewest times on the way to a win that some other tap would lose


class _TooLargeError(Exception):
    pass


class _Grader:
    """It remembers what it has found, much of which boards that are alike share."""

    def __init__(self, hardest: str, check: Callable[[], object], is_thorough: bool) -> None:
        """The player knows the reasons up to `hardest`. Unless it is thorough, it stops once a board proves unfair."""
        self._hardest, self._check, self._is_thorough = _RANK[hardest], check, is_thorough
        self._known: dict[Columns, Grade] = {(): Grade(NONE, 1.0, 1.0)}

    def grade(self, position: Columns) -> Grade:
        if (grade := self._known.get(position)) is None:
            reason = counted_out(position)
            grade = self._known[position] = Grade(reason) if reason else self._search(position)
        return grade

    def _search(self, position: Columns) -> Grade:
        self._check()
        after = []
        for grade in map(self.grade, taps_of(position)):
            after.append(grade)
            if grade.reasoning == SEARCH and not self._is_thorough:
                break
        if not (wins := [grade for grade in after if grade.win_chance]):
            # `blocked` is slow to find, so it is looked for only where a position is known to be lost.
            return Grade(BLOCKED if self._hardest >= _RANK[BLOCKED] and is_blocked(position) else SEARCH)
        unmarked = [grade for grade in after if grade.win_chance or _RANK[grade.reasoning] > self._hardest]
        return Grade(
            max((grade.reasoning for grade in after), key=_RANK.__getitem__),
            sum(grade.win_chance for grade in wins) / len(after),
            sum(grade.careful_chance for grade in wins) / len(unmarked),
            min(grade.choices for grade in wins) + (len(wins) < len(after)),
        )


def reasoning_of(solvable: Board, check: Callable[[], object] = lambda: None) -> str:
    """`check` is called often, and may raise to give up."""
    return _Grader(BLOCKED, check, is_thorough=False).grade(columns_of(solvable)).reasoning


def _board_of(position: Columns) -> Board:
    padded = [stack.ljust(SIZE, EMPTY) for stack in (*position, *[""] * SIZE)[:SIZE]]
    return "".join(stack[height] for height in reversed(range(SIZE)) for stack in padded)


def _turned(position: Columns, rng: Random) -> Columns:
    """With one arrow turned."""
    stack = position[x := rng.randrange(len(position))]
    y = rng.randrange(len(stack))
    return *position[:x], stack[:y] + rng.choice(ARROWS.replace(stack[y], "")) + stack[y + 1 :], *position[x + 1 :]


def _enlarged(position: Columns, width: int, height: int, rng: Random) -> Columns:
    """With random arrows put in anywhere, to make up that size."""
    columns = list(position)
    while len(columns) < width:
        columns.insert(rng.randint(0, len(columns)), "")
    for x in range(width):
        while len(stack := columns[x]) < height:
            y = rng.randint(0, len(stack))
            columns[x] = stack[:y] + rng.choice(ARROWS) + stack[y:]
    return tuple(columns)


class _Climb:
    """It turns one arrow at a time, and tends to keep a turn that makes a careful player likelier to win."""

    def __init__(self, reasoning: str, rng: Random, check: Callable[[], object]) -> None:
        self._reasoning, self._rng, self._check = reasoning, rng, check
        self.grader, self._searches_left = _Grader(reasoning, self._count, is_thorough=True), 0

    def _count(self) -> None:
        self._searches_left -= 1
        if self._searches_left < 0:
            raise _TooLargeError

    def _score(self, position: Columns, lowest: float, highest: float) -> float:
        """It is 0 for a board that is as wanted, and less for any other."""
        self._check()
        self._searches_left = _MOST_SEARCHED
        with suppress(_TooLargeError):
            if chance := round((grade := self.grader.grade(position)).win_chance, 12):
                off_band = max(math.log(chance / highest), math.log(max(lowest / chance, 1)))
                is_too_plain = _RANK[grade.reasoning] < _RANK[self._reasoning]
                return math.log(grade.careful_chance) - 0.3 * off_band - 0.1 * is_too_plain
        return -math.inf

    def reach(self, smaller: Columns, width: int, height: int, lowest: float, highest: float) -> Columns | None:
        best, score = smaller, -math.inf
        for _ in range(_TURNS):
            tried = _turned(best, self._rng) if score > -math.inf else _enlarged(smaller, width, height, self._rng)
            if (its_score := self._score(tried, lowest, highest)) > score - self._rng.expovariate(1 / _HEAT):
                best, score = tried, its_score
            if score == 0:
                return best
        return None


def fair_boards(
    reasoning: str,
    width: int,
    height: int,
    chances: tuple[float, float],
    rng: Random,
    check: Callable[[], object] = lambda: None,
) -> Iterator[tuple[Board, Grade]]:
    """Full boards of exactly that reasoning, with a win chance from the first of two to the second, until it gives up.

    A large board is reached from a smaller one that is fair, a row or a column at a time.
    """
    sizes = dict.fromkeys((min(across, width), min(up, height)) for across, up in ((4, 4), (5, 4), (5, 5)))
    failures = 0
    while failures < _MOST_CLIMBS:
        climb, position = _Climb(reasoning, rng, check), Columns()
        for across, up in sizes:
            lowest, highest = (chance ** (across * up / (width * height)) for chance in chances)
            if not (position := climb.reach(position, across, up, lowest, highest) or ()):
                failures += 1
                break
        else:
            failures = 0
            yield _board_of(position), climb.grader.grade(position)


def generate_fair(
    reasoning: str, size: int, difficulty: str | None, rng: Random, check: Callable[[], object] = lambda: None
) -> Board:
    """A square board of exactly that reasoning, and in that band of win chance if one is given."""
    floor = FLOORS[difficulty] if difficulty else 0
    ceiling = min((other - 1e-12 for other in FLOORS.values() if difficulty and other > floor), default=1.0)
    for board, _ in fair_boards(reasoning, size, size, (floor, ceiling), rng, check):
        return board
    raise InputError("no such board was found; try another size or difficulty")
