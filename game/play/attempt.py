"""One go at either puzzle: its history, and how much help the player has had."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any, Generic

from game.play.history import History, Move, Position


class Aid(IntEnum):
    NONE = 0
    HINT = 1
    SOLVER = 2


class Attempt(Generic[Position, Move]):
    """Help is kept apart from the history, so undo cannot wash it off. Only a new restart is free of it."""

    def __init__(self, start: Position, apply: Callable[[Position, Move], Position]) -> None:
        self.history = History(start, apply)
        self._aids = [Aid.NONE]  # one for each run from the start, since a restart can be undone

    @property
    def aid(self) -> Aid:
        return self._aids[self.history.restarts]

    def accept(self, aid: Aid) -> None:
        self._aids = [max(earlier, aid) for earlier in self._aids]

    def restart(self) -> None:
        self.history.restart()
        self._aids[self.history.restarts :] = [Aid.NONE]

    def saved(self) -> dict[str, Any]:
        return {"steps": [*self.history.steps], "done": self.history.done, "aids": [*self._aids]}

    def restore(self, saved: dict[str, Any], read_move: Callable[[Any], Move]) -> None:
        """Bring back what was saved. Playing the moves again checks them, and an unsound one raises an error."""
        steps = [None if step is None else read_move(step) for step in saved["steps"]]
        self._aids = [Aid(saved["aids"][run]) for run in range(steps.count(None) + 1)]
        for step in steps:
            self.history.play(step)
        for _ in steps[saved["done"] :]:
            self.history.undo()
