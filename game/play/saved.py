"""A saved game is its level and its moves, and is checked by playing them again."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from game.base.chapters import Level
from game.play.history import History, Move, Position
from game.play.stars import HelpUsed
from game.store.settings import checked, fields, items


@dataclass(frozen=True)
class SavedGame(Generic[Level]):
    level: Level
    steps: tuple[object, ...] = ()  # each a move of its puzzle, or None for a restart
    done: int = 0  # the rest have been undone
    help_used: tuple[HelpUsed, ...] = ()  # for each step


def read_game(
    data: object, level: Level, history: History[Position, Move], read_move: Callable[[object], Move]
) -> SavedGame[Level]:
    """`history` is that of a new game at the level."""
    saved = fields(data)
    help_used = []
    for step, used in zip(items(saved["steps"]), items(saved["help_used"]), strict=True):
        history.play(None if step is None else read_move(step))
        help_used.append(HelpUsed(checked(int, used)))
    done = checked(int, saved["done"], range(len(history.steps) + 1))
    return SavedGame(level, tuple(history.steps), done, tuple(help_used))
