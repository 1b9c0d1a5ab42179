"""The hands of a timed run, under the plain rules."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from random import Random

from game.ten.rules.dealing import rating, varied
from game.ten.rules.hand import PLAIN, Hand

_ROUND = 6  # one hand in each round of so many has no way


@cache
def _rating(cards: Hand) -> str | None:
    return rating(cards, PLAIN)


def _pile(difficulty: str | None, rng: Random) -> Iterator[Hand]:
    return (hand for hand in varied(PLAIN, rng) if _rating(PLAIN.standard(hand)) == difficulty)


def timed_hands(rng: Random) -> Iterator[Hand]:
    """They never end. They get harder, and none comes again until every solvable hand has been dealt."""
    while True:
        easy, medium, hard, expert, no_way = (_pile(name, rng) for name in ("easy", "medium", "hard", "expert", None))
        solvable = chain(islice(easy, 4), islice(medium, 6), islice(hard, 8), expert, hard, medium, easy)
        yield next(solvable)  # a run never opens with a hand that has no way
        for at, hand in enumerate(solvable):
            if at % (_ROUND - 1) == 0:
                turn = at + rng.randrange(_ROUND - 1)
            if at == turn:
                yield next(no_way)
            yield hand
