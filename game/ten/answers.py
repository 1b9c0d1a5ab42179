"""All that is known of a hand: its ways, its three counts and its difficulty."""

from collections import Counter
from collections.abc import Callable, Iterator
from math import factorial, prod
from random import Random
from typing import NamedTuple

from game.ten.difficulty import difficulty_of, ease
from game.ten.expression import Form, awkwardness
from game.ten.hand import PLAIN, Hand, Rules
from game.ten.solver import find_forms
from game.ten.ways import group

Way = list[Form]  # the most natural form first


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
        counts, score = (len(self.ways), len(forms), len(forms) * swaps), ease(self.hand, forms, in_order)
        example = forms[0].text if forms else None
        return Summary(self.hand, self.rules.target, *counts, difficulty_of(score), example, score)


def _allowed_forms(hand: Hand, rules: Rules) -> list[Form]:
    forms = find_forms(hand, rules.target, rules.in_order)
    return [form for form in forms if form.is_whole] if rules.whole else forms


def solve(hand: Hand, rules: Rules = PLAIN) -> Answers:
    """Every way to make the target."""
    allowed = _allowed_forms(hand, rules)
    if allowed and (rules.in_order or rules.whole):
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


def shuffled(
    rules: Rules, rng: Random, last: Callable[[Hand], bool] = lambda hand: False
) -> Iterator[tuple[Hand, str]]:
    """Each solvable hand once, with its difficulty, as if from a shuffled deck. Some may be kept till last."""
    hands = list(rules.hands())
    rng.shuffle(hands)
    for hand in sorted(hands, key=last):
        if difficulty := difficulty_of(ease(hand, _allowed_forms(hand, rules), rules.in_order)):
            yield hand if rules.in_order else tuple(rng.sample(hand, len(hand))), difficulty


def deal(difficulty: str, rules: Rules, rng: Random, is_played: Callable[[Hand], bool]) -> Hand | None:
    """A hand of that difficulty, one not yet played if any is left.

    If the rules have none, it is a hand of another difficulty; or None, if no hand makes the target.
    """
    other = None
    for hand, found in shuffled(rules, rng, last=is_played):
        if found == difficulty:
            return hand
        other = other or hand
    return other
