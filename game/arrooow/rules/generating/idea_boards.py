"""Finding fair boards that need an idea.

The climb makes the player who knows the idea ever likelier to win, and the one who stops short of it ever less likely.
"""

import math
from collections.abc import Iterator
from functools import partial
from random import Random

from game.arrooow.rules.board import Board
from game.arrooow.rules.generating.climbing import (
    HOPELESS,
    SearchLimit,
    Shape,
    TooLargeError,
    board_of,
    climb,
    shapes_up_to,
)
from game.arrooow.rules.generating.ideas import MOST_CHANCE_WITHOUT, Study
from game.arrooow.rules.why_lost.partners import Columns
from game.arrooow.rules.why_lost.reasons import Reason, reasons

MOST_SHOWN = 4  # arrows in a `blocked` loss that is easy to follow, as when two pairs each wait for the other

_TURNS = 3000  # in one climb
_TOO_EASY_WEIGHT = 0.5  # how much the wins of the player without the idea count, against the losses of the one with it
_WRONG_IDEA_PENALTY = 0.1  # for a board on which the idea is not the hardest behind a losing tap


def arrows_shown(reason: Reason) -> int:
    """How many arrows a player has to look at to follow a reason."""
    return len({*reason.shortage.arrows, *reason.shortage.partners, *reason.out_of_reach, *reason.blockers})


def _is_plainly_blocked(position: Columns) -> bool:
    """Whether few arrows show a position to be blocked. Counting must not already show it to be lost."""
    return any(arrows_shown(reason) <= MOST_SHOWN for reason in reasons(board_of(position)))


class _Search:
    """The search for one board."""

    def __init__(self, idea: str, rng: Random) -> None:
        self._idea = idea
        self._rng = rng
        self._limit = SearchLimit()
        self._study = Study(self._limit.count, _is_plainly_blocked)

    def find(self, shape: Shape, most_chance: float) -> Board | None:
        """Grow a board up to that shape, unless one of the climbs fails."""
        position: Columns = ()
        for step in shapes_up_to(shape):
            score_of = partial(self._score, most_chance if step == shape else MOST_CHANCE_WITHOUT)
            reached = climb(position, step, score_of, _TURNS, self._rng)
            if reached is None:
                return None
            position = reached
        return board_of(position)

    def _score(self, most_chance: float, position: Columns) -> float:
        """A fair board scores 0 if the player without the idea has at most that chance. Any other scores less."""
        self._limit.restart()
        try:
            prospects = self._study.prospects(position)
        except TooLargeError:
            return HOPELESS
        if not prospects.chance_of(self._idea):
            return HOPELESS
        score = math.log(prospects.chance_of(self._idea))
        if prospects.chance_without(self._idea) > most_chance:
            score -= _TOO_EASY_WEIGHT * math.log(prospects.chance_without(self._idea) / most_chance)
        if prospects.hardest != self._idea:
            score -= _WRONG_IDEA_PENALTY
        return score


def boards_that_need(idea: str, shape: Shape, most_chance: float, rng: Random) -> Iterator[Board]:
    """Fair boards of that shape, without end. The player who stops short of the idea has at most that chance."""
    while True:
        if board := _Search(idea, rng).find(shape, most_chance):
            yield board
