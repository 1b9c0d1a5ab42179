"""How easy a deal is for a person: a sum over every winning order of steps, each weighted by how likely it is found.

`tools/fit_difficulty.py` fitted the weights to how often people solved hands of the 24 game, as recorded by
4nums.com, and televised games of Countdown, as recorded by cdb.apterous.org.
"""

from collections import Counter
from functools import lru_cache
from math import comb, factorial, log1p, pow, prod
from typing import NamedTuple

from game.ten.rules.expression import OPERATORS, Value
from game.ten.rules.hand import LARGE_CARDS, TWENTY_FOUR, Rules
from game.ten.rules.solving.solver import Cards, Number, Search, Step, idle_side, limits_of, parts_in_play


class Traits(NamedTuple):
    """How much of each a step has; or, as weights, what one of each does to its chance of being tried."""

    step: float  # any step at all, so that short answers count most
    size: float  # the logarithm of a value on the way
    effort: float  # the logarithm of the smaller number in the sum
    hard: float  # a product or a division that is not in the times tables
    by_large: float  # one by 25, 50, 75 or 100
    needless: float  # it changes nothing, as with × 1, though its cards could have been left out
    fraction: float
    wipe_out: float  # it multiplies or divides 0


# The last two are set by hand: the hands that need a fraction are to stay the hardest, and a child seldom tries 0 × n.
FITTED = Traits(step=0.16, size=0.8, effort=0.6, hard=0.17, by_large=3.7, needless=0.03, fraction=0.02, wipe_out=0.063)

# Each band of ease runs from its floor up to the floor of the one before it.
FLOORS = {"easy": 15.0, "medium": 5.0, "hard": 1.5, "expert": 0.0}
DIFFICULTIES = tuple(FLOORS)
Known = dict[tuple[Cards, Number], float]  # the weight of all the ways to a value on the way
_SCALE = 1000  # so that most eases are above 1


class Rating(NamedTuple):
    difficulty: str
    ease: float


def traits(
    left: Number, sign: str, right: Number, value: Number, is_last: bool, target: int, any_cards: bool
) -> Traits:
    made, b = abs(value[0] / value[1]), abs(right[0] / right[1])
    smaller, larger = sorted((made if sign == "/" else abs(left[0] / left[1]), b))
    is_product = sign in "*/"
    is_by_large = is_product and larger in LARGE_CARDS
    is_known = larger <= 12 or smaller <= 2 or smaller == 10 or (is_by_large and smaller <= 12)
    return Traits(
        step=1,
        # On the way to a large target, a value is large or small only beside that target.
        size=0 if is_last else log1p(made / max(1, target / TWENTY_FOUR.target)),
        effort=log1p(smaller),
        hard=is_product and not is_known,
        by_large=is_by_large,
        needless=any_cards and idle_side(left, sign, right) is not None,
        fraction=value[1] > 1,
        wipe_out=is_product and not made,
    )


@lru_cache(maxsize=4096)
def weight(left: Number, sign: str, right: Number, value: Number, is_last: bool, target: int, any_cards: bool) -> float:
    return prod(map(pow, FITTED, traits(left, sign, right, value, is_last, target, any_cards)))


def orders_of(step: Step) -> int:
    """Its two sides may be written either way round, and their own steps may be taken in turns."""
    left, right = len(step.left_cards) - 1, len(step.right_cards) - 1
    return step.orders * comb(left + right, left)


def chances(hand: tuple[Value, ...], rules: Rules) -> float:
    """Equal cards give an answer more chances of being tried. So does having fewer orders or signs to try."""
    swaps = factorial(len(hand)) if rules.in_order else prod(map(factorial, Counter(hand).values()))
    return swaps * (len(OPERATORS) / len(rules.signs)) ** (len(hand) - 1)


def _weigh(cards: Cards, value: Number, search: Search, rules: Rules, known: Known, is_last: bool = False) -> float:
    if len(cards) == 1:
        return cards[0] == value
    total = 0.0
    for step in search.steps(cards, value):
        lefts, a, sign, rights, b, _ = step
        left = known.get((lefts, a)) or _weigh(lefts, a, search, rules, known)
        right = known.get((rights, b)) or _weigh(rights, b, search, rules, known)
        total += orders_of(step) * weight(a, sign, b, value, is_last, rules.target, rules.any_cards) * left * right
    return total if is_last else known.setdefault((cards, value), total)


def ease(hand: tuple[Value, ...], rules: Rules, search: Search | None = None) -> float:
    """With no answer it is 0. A search that has been made already may be given."""
    search, known, parts = search or Search(limits_of(rules)), Known(), parts_in_play(hand, rules)
    total = sum(_weigh(cards, (rules.target, 1), search, rules, known, is_last=True) for cards in parts)
    return float(f"{total * chances(hand, rules) * _SCALE:.9g}")  # so that the order of the sum decides no tie


def difficulty_of(ease: float) -> str | None:
    return next(name for name, floor in FLOORS.items() if ease >= floor) if ease else None
