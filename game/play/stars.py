"""The one rule for stars, in either puzzle.

Stars belong to the place where they were won: a stage, a board of a pack, or a day. They only ever go up.

Help with a level counts for the rest of that day, on whichever screen it was taken and whatever is restarted. Each move
is marked with the help that counted when it was made, and a win is worth what its most helped move allows. So nothing
that happens after a win can lower it. The first hint is free, and so is the reason for a loss.
"""

from collections.abc import Callable
from datetime import date
from enum import IntEnum
from functools import partial
from typing import Generic, NamedTuple

from game.base.chapters import Level
from game.store.progress import Progress
from game.store.settings import RESULTS, Setting, checked, items

_STAR_COUNTS = 0, 1, 2, 3
_LONGEST_SAVE_WAIT = 0.008  # seconds at most, for new stars to reach the file before the window announces them


class HelpUsed(IntEnum):
    """How a move was made. The numbers are in players' saves."""

    NONE = 0
    HINT = 1  # by the player, who had been shown some or all of a way to win that day
    SOLVER = 2  # by the solver


MOST_STARS = {HelpUsed.NONE: 3, HelpUsed.HINT: 1, HelpUsed.SOLVER: 0}


class _Helped(NamedTuple):
    """The last day on which any help was taken, and the keys of the levels that had it."""

    day: date
    levels: tuple[str, ...]


def _read_helped(data: object) -> _Helped:
    day, levels = items(data)
    return _Helped(date.fromisoformat(checked(str, day)), tuple(checked(str, key) for key in items(levels)))


class Stars(Generic[Level]):
    """What one puzzle has saved of stars and of help."""

    def __init__(self, puzzle: str, key: Callable[[Level], str], progress: Progress, today: Callable[[], date]) -> None:
        """`key` gives the same text for any two levels that are the same puzzle."""
        self._key = key
        self._progress = progress
        self._today = today
        self._won = Setting(f"{puzzle} stars", 0, partial(checked, int, allowed=_STAR_COUNTS), RESULTS)
        self._helped = Setting(f"{puzzle} help", _Helped(date.min, ()), _read_helped)

    def _helped_today(self) -> tuple[str, ...]:
        helped = self._progress[self._helped]
        return helped.levels if helped.day == self._today() else ()

    def has_had_help(self, level: Level) -> bool:
        return self._key(level) in self._helped_today()

    def note_help(self, level: Level) -> None:
        """The player has been shown some or all of a way to win this level."""
        if not self.has_had_help(level):
            self._progress[self._helped] = _Helped(self._today(), (*self._helped_today(), self._key(level)))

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
            self._progress.file.flush(_LONGEST_SAVE_WAIT)
