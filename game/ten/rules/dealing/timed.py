"""What a timed run asks, and what a round of Countdown scores."""

from collections.abc import Callable, Collection
from random import Random
from typing import NamedTuple

from game.ten.rules.dealing.dealer import Band, deal
from game.ten.rules.expression import pretty
from game.ten.rules.hand import Deal, Rules
from game.ten.rules.solving.nearest import find

BATCH = 6  # one hand in each batch of so many has no way
_RISING = "easy", "medium", "hard", "hard", "expert"
_POINTS = (0, 10), (5, 7), (10, 5)  # for coming within so many of the target


class Question(NamedTuple):
    deal: Deal
    best: str  # an answer, as it is shown; or if there is none, what comes nearest
    is_exact: bool


def question(deal: Deal, check: Callable[[], None] = lambda: None) -> Question:
    answers, nearest, *_ = find(*deal, check)
    best = answers.ways[0].form if answers.ways else nearest
    return Question(deal, pretty(best) if best else "", bool(answers.ways))


def next_batch(
    asked: Collection[Question], rules: Rules, rng: Random, check: Callable[[], None] = lambda: None
) -> list[Question]:
    """Each is harder than the one before. A run never opens with a hand that has no way."""
    wanted: list[Band] = [_RISING[len(asked) // BATCH % len(_RISING)]] * (BATCH - 1)
    wanted.insert(rng.randrange(not asked, BATCH), None)
    played = {tuple(sorted(one.deal.hand)) for one in asked}
    return [question(one, check) for one in deal(wanted, rules, rng, lambda one: one.hand in played, check)]


def points(value: int, target: int) -> int:
    return next((points for within, points in _POINTS if abs(value - target) <= within), 0)
