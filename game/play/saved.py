"""A saved game is its level and its moves, and is checked by playing them again."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from game.base.chapters import Level
from game.play.history import History, Move, Position
from game.store.settings import checked, fields, items


@dataclass(frozen=True)
class SavedGame(Generic[Level]):
    level: Level
    steps: tuple[object, ...] = ()  # each a move of its puzzle, or None for a restart
    done: int = 0  # the rest have been undone
    by_solver: tuple[int, ...] = ()  # the index of each step that the solver made
    helped: tuple[int, ...] = ()  # each start or restart after which help was taken, as the number of steps before it
    is_first_try: bool = True  # so far there has been no undo, restart or help

    @property
    def is_begun(self) -> bool:
        """Whether there is anything in it that a new game would lack."""
        return self != type(self)(self.level)


def read_game(
    data: object, level: Level, history: History[Position, Move], read_move: Callable[[object], Move]
) -> SavedGame[Level]:
    """`history` is that of a new game at the level."""
    saved = fields(data)
    for step in items(saved["steps"]):
        history.play(None if step is None else read_move(step))

    def read_count(count: object) -> int:
        return checked(int, count, range(len(history.steps) + 1))

    return SavedGame(
        level,
        steps=tuple(history.steps),
        done=read_count(saved["done"]),
        by_solver=tuple(map(read_count, items(saved["by_solver"]))),
        helped=tuple(map(read_count, items(saved["helped"]))),
        is_first_try=checked(bool, saved["is_first_try"]),
    )
