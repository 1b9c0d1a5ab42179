"""What is saved of one puzzle's days: the game of each, whether it was cleared, and its best score."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from typing import Generic

from game.base.chapters import Level
from game.play.attempt import Score
from game.play.puzzle import Puzzle
from game.play.saved import SavedGame
from game.store.progress import Progress
from game.store.settings import GAMES, RESULTS, Setting, checked, fields, items, optional


@dataclass(frozen=True)
class SavedDaily(Generic[Level]):
    game: SavedGame[Level] | None
    day: date
    on_time: bool  # whether it was begun on that day
    over: bool


def _read_score(data: object) -> Score:
    done, possible = items(data)
    return checked(int, done), checked(int, possible)


class Days(Generic[Level]):
    def __init__(self, puzzle: Puzzle[Level], progress: Progress) -> None:
        self._puzzle = puzzle
        self._progress = progress
        self.current = optional(f"{puzzle.name} daily", self._read, GAMES)  # the game of the day that is open
        self.score = optional(f"{puzzle.name} score", _read_score, RESULTS)  # with `of`, that of a day's best win
        self.first_try = Setting(f"{puzzle.name} first try", False, partial(checked, bool), RESULTS)  # likewise
        self._cleared = optional(f"{puzzle.name} cleared", partial(checked, bool), RESULTS)

    def _read(self, data: object) -> SavedDaily[Level]:
        saved = fields(data)
        game = None if saved["game"] is None else self._puzzle.read_game(saved["game"])
        day = date.fromisoformat(checked(str, saved["day"]))
        return SavedDaily(game, day, checked(bool, saved["on_time"]), checked(bool, saved["over"]))

    def put_aside(self, day: date) -> Setting[SavedDaily[Level] | None]:
        """The game of a day that is not open."""
        return self.current.of(day)

    def cleared(self, day: date) -> bool | None:
        """True if a day was cleared and counts for a streak, False if it was cleared late, and otherwise None."""
        return self._progress[self._cleared.of(day)]

    def clear(self, day: date, is_on_time: bool) -> None:
        """Mark a day as cleared. Once it counts for a streak, it always does."""
        self._progress[self._cleared.of(day)] = is_on_time or bool(self.cleared(day))

    @property
    def count(self) -> int:
        """How many days have been cleared."""
        return len(self._progress.each(self._cleared))

    def streak(self, today: date) -> int:
        """The run of days that count. Today, until it is over, does not break the run."""
        last = today if self.cleared(today) else today - timedelta(1)
        run = 0
        while self.cleared(last - timedelta(run)):
            run += 1
        return run
