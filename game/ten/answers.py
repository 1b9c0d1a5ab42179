"""All that is known of a hand: its ways, its three counts and its difficulty."""

from collections import Counter
from collections.abc import Callable
from math import factorial, prod
from random import Random
from typing import NamedTuple

from game.ten.expression import Form, awkwardness
from game.ten.hand import PLAIN, Hand, Rules
from game.ten.solver import find_forms
from game.ten.ways import group

Way = list[Form]  # the most natural form first

# Each difficulty, and what no answer of such a hand can do without.
NEEDS = {"easy": "only + and −", "medium": "×", "hard": "÷", "expert": "a fraction"}
DIFFICULTIES = tuple(NEEDS)


class Summary(NamedTuple):
    """One line of the table of all hands."""

    cards: Hand
    target: int
    way_count: int
    form_count: int
    rpn_count: int
    difficulty: str | None
    example: str | None


class Answers(NamedTuple):
    hand: Hand
    rules: Rules
    ways: list[Way]  # the most natural first

    @property
    def forms(self) -> list[Form]:
        return [form for way in self.ways for form in way]

    def summary(self) -> Summary:
        forms = self.forms
        # RPN strings tell equal cards apart, which matters only if the cards may change places.
        swaps = 1 if self.rules.in_order else prod(map(factorial, Counter(self.hand).values()))
        counts = len(self.ways), len(forms), len(forms) * swaps
        return Summary(self.hand, self.rules.target, *counts, _difficulty(forms), forms[0].text if forms else None)


def _demand(form: Form) -> int:
    return 3 if form.has_fraction else 2 if "/" in form.text else 1 if "*" in form.text else 0


def _difficulty(forms: list[Form]) -> str | None:
    return DIFFICULTIES[min(map(_demand, forms))] if forms else None


def solve(hand: Hand, rules: Rules = PLAIN) -> Answers:
    """Every way to make the target."""
    allowed = find_forms(hand, rules.target, rules.in_order)
    if rules.in_order and allowed:
        # The chain that links two forms may pass through other orders, so all orders are grouped.
        texts = {form.text for form in allowed}
        groups = [[form for form in way if form.text in texts] for way in group(find_forms(hand, rules.target))]
    else:
        groups = group(allowed)
    ways = [sorted(way, key=awkwardness) for way in groups if way]
    return Answers(hand, rules, sorted(ways, key=lambda way: awkwardness(way[0])))


def hardest_first(summaries: list[Summary]) -> list[Summary]:
    """The solvable hands, ranked by what they need and then by how few forms they have."""
    solvable = [summary for summary in summaries if summary.difficulty]
    return sorted(solvable, key=lambda s: (-DIFFICULTIES.index(str(s.difficulty)), s.form_count, s.cards))


def deal(difficulty: str, rules: Rules, rng: Random, is_played: Callable[[Hand], bool]) -> Hand | None:
    """A hand of that difficulty, one not yet played if any is left.

    If the rules have none, it is a hand of another difficulty; or None, if no hand makes the target.
    """
    hands, dealt = list(rules.hands()), None
    rng.shuffle(hands)
    for hand in sorted(hands, key=is_played):
        found = _difficulty(find_forms(hand, rules.target, rules.in_order))
        if found == difficulty or (found and not dealt):
            dealt = hand if rules.in_order else tuple(rng.sample(hand, len(hand)))
        if found == difficulty:
            break
    return dealt
