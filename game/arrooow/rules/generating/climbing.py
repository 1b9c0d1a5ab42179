"""Finding a rare board by turning one arrow at a time, and tending to keep the turns that raise a score.

A large board is reached from a smaller one that is as wanted, by adding a row or a column and climbing again.
"""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.arrooow.rules.board import ARROWS, EMPTY, SIZE, Board
from game.arrooow.rules.why_lost.partners import Columns

Score = Callable[[Columns], float]
AS_WANTED = 0.0  # the score that ends a climb; any other is lower
HOPELESS = -math.inf  # the score of a position that is lost, or too large to search

_MOST_SEARCHED = 30  # new positions for one candidate; a board with many more has few taps that matter
_HEAT = 0.1  # a turn that lowers the score by this much is kept about one time in three


class Shape(NamedTuple):
    width: int
    height: int

    @property
    def arrows(self) -> int:
        return self.width * self.height


class TooLargeError(Exception):
    """A candidate has more positions than are worth searching."""


class SearchLimit:
    """Counts the positions that are searched for one candidate, and raises TooLargeError at one too many."""

    def __init__(self) -> None:
        self._searched = 0

    def restart(self) -> None:
        self._searched = 0

    def count(self) -> None:
        self._searched += 1
        if self._searched > _MOST_SEARCHED:
            raise TooLargeError


def board_of(position: Columns) -> Board:
    empty_columns = [""] * (SIZE - len(position))
    columns = [stack.ljust(SIZE, EMPTY) for stack in [*position, *empty_columns]]
    return "".join(column[height] for height in reversed(range(SIZE)) for column in columns)


def shapes_up_to(shape: Shape) -> list[Shape]:
    """The shapes through which a board is grown, ending with its own."""
    shapes = []
    for step in Shape(4, 4), Shape(5, 4), Shape(5, 5):
        trimmed = Shape(min(step.width, shape.width), min(step.height, shape.height))
        if trimmed not in shapes:
            shapes.append(trimmed)
    return shapes


def _turned(position: Columns, rng: Random) -> Columns:
    """The position with one arrow turned."""
    columns = list(position)
    column = rng.randrange(len(columns))
    stack = columns[column]
    height = rng.randrange(len(stack))
    other_directions = ARROWS.replace(stack[height], "")
    columns[column] = stack[:height] + rng.choice(other_directions) + stack[height + 1 :]
    return tuple(columns)


def _enlarged(position: Columns, shape: Shape, rng: Random) -> Columns:
    """The position with random arrows put in anywhere, to fill that shape."""
    columns = list(position)
    while len(columns) < shape.width:
        columns.insert(rng.randint(0, len(columns)), "")
    for column, stack in enumerate(columns):
        while len(stack) < shape.height:
            height = rng.randint(0, len(stack))
            stack = stack[:height] + rng.choice(ARROWS) + stack[height:]
        columns[column] = stack
    return tuple(columns)


def climb(smaller: Columns, shape: Shape, score_of: Score, turns: int, rng: Random) -> Columns | None:
    """A position of that shape that is as wanted, grown from a smaller one; or None if so many turns find none."""
    position = smaller
    score = HOPELESS
    for _ in range(turns):
        # Until some position has a score, each try starts afresh from the smaller one.
        candidate = _enlarged(smaller, shape, rng) if score == HOPELESS else _turned(position, rng)
        its_score = score_of(candidate)
        tolerated_drop = rng.expovariate(1 / _HEAT)
        if its_score > score - tolerated_drop:
            position = candidate
            score = its_score
        if score == AS_WANTED:
            return position
    return None
