"""What a timed run asks, and what a round of Countdown scores."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from game.ten.rules.dealing.dealer import Band, deal
from game.ten.rules.expression import pretty
from game.ten.rules.hand import Deal, Rules
from game.ten.rules.solving.answers import solve
from game.ten.rules.solving.nearest import nearest
from game.ten.rules.solving.solver import Check

BATCH = 6  # one hand in each batch of so many has no way
_RISING = "easy", "medium", "hard", "hard", "expert"
_POINTS = {0: 10, 5: 7, 10: 5}  # by how far from the target a value may be, the nearest first


class Question(NamedTuple):
    deal: Deal
    best: str  # an answer, as it is shown; or if there is none, what comes nearest
    is_exact: bool


def question(deal: Deal, check: Check = lambda: None) -> Question:
    """A deal, with the best that can be done with it."""
    if ways := solve(deal.hand, deal.rules, check).ways:
        return Question(deal, pretty(ways[0].form), is_exact=True)
    closest = nearest(deal.hand, deal.rules, check)
    return Question(deal, pretty(closest) if closest else "", is_exact=False)


def next_batch(
    asked: Collection[Question], solved: int, rules: Rules, rng: Random, check: Check = lambda: None
) -> list[Question]:
    """The more hands have been solved, the harder it is. A run never opens with a hand that has no way."""
    batches_solved = (solved + BATCH // 2) // BATCH
    difficulty = _RISING[batches_solved % len(_RISING)]
    wanted: list[Band] = [difficulty] * (BATCH - 1)
    earliest = 0 if asked else 1
    place_with_no_way = rng.randrange(earliest, BATCH)
    wanted.insert(place_with_no_way, None)
    played = {tuple(sorted(one.deal.hand)) for one in asked}
    dealt = deal(wanted, rules, rng, lateness=lambda one: one.hand in played, check=check)
    return [question(one, check) for one in dealt]


def points(value: int, target: int) -> int:
    """What a value scores in a round of Countdown."""
    for distance, score in _POINTS.items():
        if abs(value - target) <= distance:
            return score
    return 0
