"""All that is known of a hand: its ways, its three counts and its difficulty."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from math import factorial, prod
from random import Random
from typing import NamedTuple

from game.ten.difficulty import difficulty_of, ease
from game.ten.expression import OPERATORS, Form, awkwardness
from game.ten.hand import PLAIN, Hand, Rules
from game.ten.solver import allowed_forms, find_forms
from game.ten.ways import group

Way = list[Form]  # the most natural form first

_ZERO, _REPEAT = 0.08, 0.3  # what each zero, and each repeat of a card, does to a hand's chance of being dealt


class Summary(NamedTuple):
    """One line of the table of all hands."""

    cards: Hand
    target: int
    way_count: int
    form_count: int
    rpn_count: int
    difficulty: str | None
    example: str | None
    ease: float


class Answers(NamedTuple):
    hand: Hand
    rules: Rules
    ways: list[Way]  # the most natural first

    @property
    def forms(self) -> list[Form]:
        return [form for way in self.ways for form in way]

    def summary(self) -> Summary:
        forms, in_order = self.forms, self.rules.in_order
        # RPN strings tell equal cards apart, which matters only if the cards may change places.
        swaps = 1 if in_order else prod(map(factorial, Counter(self.hand).values()))
        counts, score = (len(self.ways), len(forms), len(forms) * swaps), ease(self.hand, forms, self.rules)
        example = forms[0].text if forms else None
        return Summary(self.hand, self.rules.target, *counts, difficulty_of(score), example, score)


def solve(hand: Hand, rules: Rules = PLAIN) -> Answers:
    """Every way to make the target."""
    allowed = allowed_forms(hand, rules)
    if allowed and (rules.in_order or rules.whole or rules.signs != OPERATORS):
        # The chain that links two forms may pass through forms that are not allowed, so all are grouped.
        texts = {form.text for form in allowed}
        groups = [[form for form in way if form.text in texts] for way in group(find_forms(hand, rules.target))]
    else:
        groups = group(allowed)
    ways = [sorted(way, key=awkwardness) for way in groups if way]
    return Answers(hand, rules, sorted(ways, key=lambda way: awkwardness(way[0])))


def hardest_first(summaries: list[Summary]) -> list[Summary]:
    """The solvable hands, ranked."""
    return sorted((summary for summary in summaries if summary.ease), key=lambda summary: (summary.ease, summary.cards))


def rating(hand: Hand, rules: Rules) -> str | None:
    """A hand's difficulty, or None if it has no way. This is quicker than solving it."""
    return difficulty_of(ease(hand, allowed_forms(hand, rules), rules))


def _laid_out(hands: Iterable[Hand], rules: Rules, rng: Random) -> Iterator[Hand]:
    return (hand if rules.in_order else tuple(rng.sample(hand, len(hand))) for hand in hands)


def shuffled(rules: Rules, rng: Random) -> Iterator[Hand]:
    """Each solvable hand once, all equally likely. A worksheet's seed keeps its hands, so this may never change."""
    hands = list(rules.hands())
    rng.shuffle(hands)
    return _laid_out((hand for hand in hands if allowed_forms(hand, rules)), rules, rng)


def varied(rules: Rules, rng: Random, last: Callable[[Hand], bool] = lambda hand: False) -> Iterator[Hand]:
    """Every hand once, solvable or not. Zeros and repeated cards tend to come late, and some may be kept till last."""

    def turn(hand: Hand) -> tuple[bool, float]:
        chance = _ZERO ** hand.count(0) * _REPEAT ** (len(hand) - len(set(hand)))
        return last(hand), rng.expovariate(chance)

    return _laid_out(sorted(rules.hands(), key=turn), rules, rng)


def deal(difficulty: str, rules: Rules, rng: Random, is_played: Callable[[Hand], bool]) -> Hand | None:
    """A hand of that difficulty, one not yet played if any is left.

    If the rules have none, it is a hand of another difficulty; or None, if no hand makes the target.
    """
    other = None
    for hand in varied(rules, rng, last=is_played):
        if (found := rating(hand, rules)) == difficulty:
            return hand
        other = other or (hand if found else None)
    return other
