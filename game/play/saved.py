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
    aids: tuple[int, ...] = (0,)  # the help used, from the start and from each restart
    kept: int = 0  # the help that counts whatever is restarted


def read_game(
    data: object, level: Level, history: History[Position, Move], read_move: Callable[[object], Move]
) -> SavedGame[Level]:
    """`history` is that of a new game at the level."""
    saved = fields(data)
    for step in items(saved["steps"]):
        history.play(None if step is None else read_move(step))
    aids = tuple(checked(int, items(saved["aids"])[at], range(3)) for at in range(history.restarts + 1))
    return SavedGame(
        level,
        tuple(history.steps),
        checked(int, saved["done"], range(history.done + 1)),
        aids,
        checked(int, saved["kept"], range(3)),
    )
