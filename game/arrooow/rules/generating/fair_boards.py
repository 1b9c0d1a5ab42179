"""Finding fair boards of a given reasoning, by a climb that makes a careful player ever likelier to win."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from game.arrooow.rules.board import Board
from game.arrooow.rules.difficulty import FLOORS
from game.arrooow.rules.generating.climbing import (
    HOPELESS,
    SearchLimit,
    Shape,
    TooLargeError,
    board_of,
    climb,
    shapes_up_to,
)
from game.arrooow.rules.generating.fairness import RANK, Grade, Grader
from game.arrooow.rules.why_lost.partners import Columns
from game.base.common import InputError

_TURNS = 600  # in one climb
_MOST_FAILURES = 60  # boards in a row that are not reached, before the search gives up
_OFF_BAND_WEIGHT = 0.3  # how much a wrong win chance counts, against a careful player's losses
_TOO_PLAIN_PENALTY = 0.1  # for a board whose reasoning is plainer than was asked for
_DIGITS = 12  # to which a chance is rounded, so that an error in its last digit does not move it out of its band


class _Band(NamedTuple):
    """The win chances that are wanted."""

    lowest: float
    highest: float

    def for_part(self, share: float) -> "_Band":
        """The band for a board with that share of the arrows. The chances of a board's parts roughly multiply."""
        return _Band(self.lowest**share, self.highest**share)

    def distance_to(self, chance: float) -> float:
        """The logarithm of the factor by which a chance misses the band, or 0 if it is inside."""
        if chance > self.highest:
            return math.log(chance / self.highest)
        if chance < self.lowest:
            return math.log(self.lowest / chance)
        return 0.0


class _Search:
    """The search for one board."""

    def __init__(self, reasoning: str, rng: Random, check: Callable[[], object]) -> None:
        self._reasoning = reasoning
        self._rng = rng
        self._check = check
        self._limit = SearchLimit()
        self._grader = Grader(reasoning, self._limit.count, is_thorough=True)

    def find(self, shape: Shape, band: _Band) -> tuple[Board, Grade] | None:
        """Grow a board up to that shape, unless one of the climbs fails."""
        position: Columns = ()
        for step in shapes_up_to(shape):
            score_of = partial(self._score, band.for_part(step.arrows / shape.arrows))
            reached = climb(position, step, score_of, _TURNS, self._rng)
            if reached is None:
                return None
            position = reached
        return board_of(position), self._grader.grade(position)

    def _score(self, band: _Band, position: Columns) -> float:
        """A position scores 0 if a careful player always wins, and its chance and reasoning are right; or less."""
        self._check()
        self._limit.restart()
        try:
            grade = self._grader.grade(position)
        except TooLargeError:
            return HOPELESS
        chance = round(grade.win_chance, _DIGITS)
        if not chance:
            return HOPELESS
        score = math.log(grade.careful_chance) - _OFF_BAND_WEIGHT * band.distance_to(chance)
        if RANK[grade.reasoning] < RANK[self._reasoning]:
            score -= _TOO_PLAIN_PENALTY
        return score


def fair_boards(
    reasoning: str,
    width: int,
    height: int,
    chances: tuple[float, float],
    rng: Random,
    check: Callable[[], object] = lambda: None,
) -> Iterator[tuple[Board, Grade]]:
    """Boards of that shape and exactly that reasoning, with a win chance between the two given, until it gives up."""
    failures = 0
    while failures < _MOST_FAILURES:
        found = _Search(reasoning, rng, check).find(Shape(width, height), _Band(*chances))
        if found:
            failures = 0
            yield found
        else:
            failures += 1


def _band_of(difficulty: str | None) -> _Band:
    """From a difficulty's floor to just under that of the next easier one. With no difficulty, any chance will do."""
    if not difficulty:
        return _Band(0.0, 1.0)
    floor = FLOORS[difficulty]
    higher_floors = [other for other in FLOORS.values() if other > floor]
    if not higher_floors:
        return _Band(floor, 1.0)
    return _Band(floor, min(higher_floors) - 10**-_DIGITS)


def generate_fair(
    reasoning: str, size: int, difficulty: str | None, rng: Random, check: Callable[[], object] = lambda: None
) -> Board:
    """A square board of exactly that reasoning, and in that band of win chance if one is given."""
    for board, _ in fair_boards(reasoning, size, size, _band_of(difficulty), rng, check):
        return board
    raise InputError("no such board was found; try another size or difficulty")
