"""Undo, redo and restart for either puzzle. A game is its start and its moves."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

Position = TypeVar("Position")
Move = TypeVar("Move")


def _until_restart(steps: Iterable[Move | None]) -> list[Move]:
    moves = []
    for step in steps:
        if step is None:
            break
        moves.append(step)
    return moves


class History(Generic[Position, Move]):
    """`apply` gives the position after a move, or raises if the move is illegal."""

    def __init__(self, start: Position, apply: Callable[[Position, Move], Position]) -> None:
        self.start = start
        self._apply = apply
        self.steps: list[Move | None] = []  # None is a restart
        self.done = 0  # how many of the steps are not undone
        self._positions = [start]

    @property
    def position(self) -> Position:
        return self._positions[self.done]

    @property
    def moves(self) -> list[Move]:
        """The moves that lead here from the start or the last restart."""
        latest_first = _until_restart(reversed(self.steps[: self.done]))
        return latest_first[::-1]

    @property
    def game_start(self) -> int:
        """How many steps come before `moves`."""
        return self.done - len(self.moves)

    @property
    def positions(self) -> list[Position]:
        """The position before each of `moves`, and then this one."""
        return self._positions[self.game_start : self.done + 1]

    @property
    def undone(self) -> list[Move]:
        """The moves that redo would make, as far as the next restart."""
        return _until_restart(self.steps[self.done :])

    @property
    def can_undo(self) -> bool:
        return self.done > 0

    @property
    def is_after_restart(self) -> bool:
        return self.done > 0 and self.steps[self.done - 1] is None

    @property
    def can_redo(self) -> bool:
        return self.done < len(self.steps)

    def play(self, step: Move | None) -> None:
        """Make a move, or restart. Whatever was undone is forgotten."""
        position = self.start if step is None else self._apply(self.position, step)
        self.steps[self.done :] = [step]
        self.done += 1
        self._positions[self.done :] = [position]

    def restart(self) -> None:
        self.play(None)

    def undo(self) -> None:
        self.done = max(self.done - 1, 0)

    def redo(self) -> None:
        self.done = min(self.done + 1, len(self.steps))

    def rewind_to(self, is_good: Callable[[Position], object]) -> int:
        """Undo to the last of `positions` that is good, if any is. Returns how many moves that took back."""
        for moves_back, position in enumerate(reversed(self.positions)):
            if is_good(position):
                self.done -= moves_back
                return moves_back
        return 0
