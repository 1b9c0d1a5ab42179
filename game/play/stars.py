"""The one rule for stars, in either puzzle.

A game runs from its start, or a restart, to its win, and nothing outside it counts. It begins with three stars. Going
over par costs one, and going more than two over costs another. Any number of hints, or a look at the solver, costs one
but never the last. A game that has one of the solver's own moves in it has none.

A stage, a board of a pack or a day keeps the most stars that a win there has had.
"""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Generic

from game.base.chapters import Level
from game.store.progress import Progress
from game.store.settings import RESULTS, Setting, checked

MOST_STARS = 3
NEAR_PAR = 2  # moves over par that cost only one star


class HelpUsed(Enum):
    NONE = auto()
    HINT = auto()  # or a look at the solver
    SOLVER = auto()  # it made one of the moves


def stars_for(over_par: float, help_used: HelpUsed) -> int:
    """A puzzle that has no par is never over it."""
    stars = MOST_STARS - (over_par > 0) - (over_par > NEAR_PAR)
    if help_used is HelpUsed.SOLVER:
        return 0
    return max(stars - 1, 1) if help_used is HelpUsed.HINT else stars


class Stars(Generic[Level]):
    """The stars that have been won in one puzzle."""

    def __init__(self, puzzle: str, key: Callable[[Level], str], progress: Progress) -> None:
        """`key` gives the same text for any two levels that are the same puzzle."""
        self._key = key
        self._progress = progress
        self._won = Setting(f"{puzzle} stars", 0, partial(checked, int, allowed=range(MOST_STARS + 1)), RESULTS)

    def place_in(self, list_key: str, level: Level) -> str:
        """The place of a level in a list. A daily puzzle's place is just its date."""
        return f"{list_key} {self._key(level)}"

    def won_at(self, place: str) -> int:
        return self._progress[self._won.of(place)]

    def won_in(self, list_key: str, level: Level) -> int:
        return self.won_at(self.place_in(list_key, level))

    def award(self, place: str, stars: int) -> None:
        if stars > self.won_at(place):
            self._progress[self._won.of(place)] = stars
            self._progress.file.flush(seconds=0.008)  # so that they are in the file before the window announces them
