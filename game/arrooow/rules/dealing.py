"""The boards of Endless and Daily. They come from chosen lists, as finding a good one can take minutes."""

from datetime import date
from functools import cache

from game.arrooow.rules.board import Board, mirrored
from game.arrooow.rules.difficulty import DIFFICULTIES
from game.base.bundled import LEVELS

_WEEK = ("easy", "medium", "medium", "hard", "hard", "expert", "expert")  # Monday first


@cache
def dealt(difficulty: str) -> list[Board]:
    """The boards of a difficulty's list, and then their mirror images."""
    boards = (LEVELS / "dealt" / f"{difficulty}.txt").read_text(encoding="utf-8").split()
    return [*boards, *map(mirrored, boards)]


def dealt_as(board: Board) -> str | None:
    """The difficulty at which a board is dealt, or None if it is in no list."""
    return next((difficulty for difficulty in DIFFICULTIES if board in dealt(difficulty)), None)


def daily_board(day: date) -> Board:
    """The same for everyone on a date, and harder as the week goes on."""
    week, weekday = divmod(day.toordinal() - 1, 7)  # the first day of all was a Monday
    difficulty = _WEEK[weekday]
    days_dealt = week * _WEEK.count(difficulty) + _WEEK[:weekday].count(difficulty)  # at that difficulty, before this
    boards = dealt(difficulty)
    return boards[days_dealt % len(boards)]
