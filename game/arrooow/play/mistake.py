"""Showing why a game was lost, in three steps."""

from collections.abc import Callable
from enum import IntEnum
from functools import reduce

from game.arrooow.rules.analysis import Analysis
from game.arrooow.rules.board import Cell, origins, tap
from game.arrooow.rules.cause import cause
from game.play.history import History
from game.play.playback import Playback


class MistakeStep(IntEnum):
    NONE = 0
    WHAT_WENT_WRONG = 1  # the losing tap replays
    HOW_THEY_LEAVE = 2  # a winning line plays, as far as the tap that takes the pair
    WHOLE_LINE = 3


class Mistake:
    """Making one is slow, so it is a job for the solver thread."""

    def __init__(self, analysis: Analysis, taps: list[Cell], check: Callable[[], None]) -> None:
        """The last of the taps is the one that lost."""
        *self.taps_before, self.cell = taps
        self.before, began = reduce(tap, self.taps_before, analysis.board), origins(analysis.board, self.taps_before)
        self.cause = cause(analysis, self.before, self.cell, check)
        # These are named by the cells where they began, so that they can be followed as they fall.
        self.stranded = [began[cell] for cell in self.cause.stranded]
        self.pair = began[self.cause.arrow], began[self.cause.partner]
        self.step = MistakeStep.NONE


class Demonstration(Playback):
    """Some taps that play on a copy of a game. After one more beat it is finished, and the game shows again."""

    def __init__(self, game: History[str, Cell], taps: list[Cell], speed: float) -> None:
        self.moves, self.history = taps, History(game.start, tap)
        for cell in game.moves:
            self.history.play(cell)
        super().__init__(len(taps) + 1, self._play_to, [speed], speed)
        self._first = self.history.done

    def _play_to(self, done: int) -> None:
        for cell in self.moves[self.history.done - self._first : done]:
            self.history.play(cell)
