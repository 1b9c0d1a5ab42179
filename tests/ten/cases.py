"""Hands for the tests of Make 10's rules. The suite takes samples, and `tools.sweep` takes every case."""

import os
from functools import cache
from random import Random

from game.ten.rules.hand import PLAIN, Rules
from game.ten.rules.solving.answers import solve
from tools.sweep import EVERY_CASE

IS_SWEEP = EVERY_CASE in os.environ


def sample(cases, count):
    """The same few of some cases each time; or in a sweep, all of them."""
    cases = list(cases)
    return cases if IS_SWEEP else Random(1).sample(cases, count)


def in_a_sweep(*cases):
    """Cases that take too long for the suite."""
    return cases if IS_SWEEP else ()


@cache
def book():
    """The answers to each of the 715 hands."""
    return {hand: solve(hand) for hand in PLAIN.hands()}


def solvable():
    return [answers for answers in book().values() if answers.ways]


def random_case(seed):
    """A hand, and ten sets of rules with one target. Only the seeds 3 and 7 give six cards."""
    rng = Random(seed)
    size = 3 + seed % 4 if seed < 8 else 3 + seed % 3
    # Five or six cards repeat, or the plain solver would take a minute.
    hand = rng.sample(range(7), 2) * 3 if size == 6 else rng.choices(range(rng.choice([4, 8, 26])), k=size)
    if size == 5:
        hand[0] = hand[4]
    some_signs = "".join(sorted(rng.sample("+-*/", rng.randint(1, 3)), key="+-*/".index))
    target = rng.choice([1, 2, 6, 10, 24] if size < 6 else [19, 28])
    single_rules = [{"whole": True}, {"in_order": True}, {"signs": some_signs}]
    one, other = rng.sample(single_rules, 2)
    each_rule = [{}, *single_rules, one | other]
    return tuple(hand), [Rules(target, any_cards=flag, **rule) for flag in (False, True) for rule in each_rule]


# Those that are left to a sweep have the most forms.
_SLOW_SEEDS = 2, 3, 17
SEEDS = [*(seed for seed in range(32) if seed not in _SLOW_SEEDS), *in_a_sweep(*_SLOW_SEEDS)]
