"""The hand of the day. `tools/list_daily_hands.py` lists them, so that a new measure of ease changes no date's hand."""

from datetime import date
from functools import cache

from game.base.bundled import LEVELS
from game.ten.rules.hand import Hand

DAILY_HANDS = LEVELS / "daily" / "hands.txt"


@cache
def _hands_by_weekday() -> list[list[str]]:
    """Monday first. Each paragraph of the list is the name of a day, and then its hands."""
    paragraphs = DAILY_HANDS.read_text(encoding="utf-8").split("\n\n")
    return [paragraph.split()[1:] for paragraph in paragraphs]


def daily_hand(day: date) -> Hand:
    """The same for everyone on a date, and harder on each day from Monday to Sunday."""
    week, weekday = divmod(day.toordinal() - 1, 7)  # the day whose ordinal is 1 was a Monday
    hands = _hands_by_weekday()[weekday]
    digits = hands[week % len(hands)]
    return tuple(map(int, digits))
