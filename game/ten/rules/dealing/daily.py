"""The hand of the day. A date keeps its hand in every release, so nothing here or in its list may change."""

from datetime import date
from functools import cache

from game.base.common import LEVELS
from game.ten.rules.hand import Hand

_WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "expert")  # Monday first


@cache
def _hands() -> dict[str, list[str]]:
    """The hands of each difficulty. They are listed, as the measure of difficulty may yet be improved."""
    paragraphs = (LEVELS / "daily" / "hands.txt").read_text(encoding="utf-8").split("\n\n")
    by_difficulty = {}
    for paragraph in paragraphs:
        difficulty, *hands = paragraph.split()
        by_difficulty[difficulty] = hands
    return by_difficulty


def daily_hand(day: date) -> Hand:
    week, weekday = divmod(day.toordinal() - 1, 7)
    difficulty = _WEEK[weekday]
    hands = _hands()[difficulty]
    turn = week * _WEEK.count(difficulty) + weekday  # it goes up by one on each day of this difficulty
    digits = hands[turn % len(hands)]
    return tuple(map(int, digits))
