"""Makes `levels/daily/hands.txt`, in which each day of the week has harder hands than the day before.

python -m tools.list_daily_hands
"""

from collections.abc import Iterator
from random import Random
from textwrap import fill

from game.ten.rules.dealing.daily import DAILY_HANDS
from game.ten.rules.dealing.difficulty import difficulty_of
from game.ten.rules.hand import PLAIN, Hand
from game.ten.rules.solving.answers import every_hand

_DAYS = {
    "easy": ["Monday"],
    "medium": ["Tuesday", "Wednesday", "Thursday"],
    "hard": ["Friday", "Saturday"],
    "expert": ["Sunday"],
}


def _hands_worth_a_day(difficulty: str) -> list[Hand]:
    """By ease alone, the easiest first. A hard hand may have no zero, as multiplying by it is done at once."""
    most_zeros = 1 if difficulty in ("easy", "medium") else 0
    in_band = [answers for answers in every_hand(PLAIN) if difficulty_of(answers.ease, PLAIN) == difficulty]
    solved = sorted(in_band, key=lambda answers: answers.ease, reverse=True)
    return [answers.hand for answers in solved if answers.hand.count(0) <= most_zeros]


def _week() -> Iterator[tuple[str, list[Hand]]]:
    """The days that share a difficulty take equal parts of its hands."""
    for difficulty, days in _DAYS.items():
        hands = _hands_worth_a_day(difficulty)
        for index, day in enumerate(days):
            start = len(hands) * index // len(days)
            end = len(hands) * (index + 1) // len(days)
            yield day, hands[start:end]


def listing() -> str:
    rng = Random(1)
    paragraphs = []
    for day, hands in _week():
        rng.shuffle(hands)
        tickets = ["".join(map(str, rng.sample(hand, len(hand)))) for hand in hands]
        paragraphs.append(f"{day}\n{fill(' '.join(tickets), 100)}\n")
    return "\n".join(paragraphs)


if __name__ == "__main__":
    DAILY_HANDS.write_text(listing(), encoding="utf-8")
