"""How easy a deal is for a person: a sum over every winning order of steps, each weighted by how likely it is found.

`tools/fit_difficulty.py` fitted the weights to how often people solved hands of the 24 game, as recorded by
4nums.com, and televised games of Countdown, as recorded by cdb.apterous.org.
"""

from collections import Counter
from functools import lru_cache
from itertools import permutations
from math import comb, factorial, log1p, pow, prod
from typing import NamedTuple

from game.ten.rules.expression import OPERATORS, Value
from game.ten.rules.hand import COUNTDOWN, COUNTDOWN_TARGETS, LARGE_CARDS, PLAIN, TWENTY_FOUR, Rules, game_of
from game.ten.rules.solving.solver import (
    Cards,
    Number,
    Search,
    Step,
    as_float,
    idle_side,
    is_fraction,
    limits_of,
    number_of,
    parts_in_play,
)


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

DIFFICULTIES: tuple[str, ...] = "easy", "medium", "hard", "expert"
# For each game, the least ease of each difficulty. Easy is what a beginner sees at a glance. No difficulty has more
# than half of its game's deals, and expert has a quarter at most.
FLOORS = {
    "make-10": (75, 18, 3, 0),
    "24": (20, 6, 1.5, 0),
    "countdown": (8, 1, 0.1, 0),
    "krypto": (12, 2.5, 0.6, 0),
}
Known = dict[tuple[Cards, Number], float]  # the weight of all the ways to a value on the way
_SCALE = 1000  # so that most eases are above 1
_LAST_TIMES_TABLE = 12


class Rating(NamedTuple):
    difficulty: str
    ease: float


def traits(
    left: Number, sign: str, right: Number, value: Number, is_last: bool, target: int, any_cards: bool
) -> Traits:
    """How much of each trait the step `left sign right = value` has."""
    made = abs(as_float(value))
    first = made if sign == "/" else abs(as_float(left))  # 56 ÷ 8 is as hard as 7 × 8
    second = abs(as_float(right))
    smaller, larger = sorted((first, second))
    is_product = sign in "*/"
    is_by_large = is_product and larger in LARGE_CARDS
    is_in_the_tables = larger <= _LAST_TIMES_TABLE or (is_by_large and smaller <= _LAST_TIMES_TABLE)
    needs_no_table = smaller <= 2 or smaller == 10  # as in doubling, or putting a 0 on the end
    is_known = is_in_the_tables or needs_no_table
    # On the way to a large target, a value is large or small only beside that target.
    scale = max(1, target / TWENTY_FOUR.target)
    return Traits(
        step=1,
        size=0 if is_last else log1p(made / scale),
        effort=log1p(smaller),
        hard=is_product and not is_known,
        by_large=is_by_large,
        needless=any_cards and idle_side(left, sign, right) is not None,
        fraction=is_fraction(value),
        wipe_out=is_product and made == 0,
    )


@lru_cache(maxsize=4096)
def weight(left: Number, sign: str, right: Number, value: Number, is_last: bool, target: int, any_cards: bool) -> float:
    """How likely a step is to be tried: each fitted weight, to the power of how much of that trait the step has."""
    amounts = traits(left, sign, right, value, is_last, target, any_cards)
    return prod(map(pow, FITTED, amounts))


def orders_of(step: Step) -> int:
    """In how many orders a step can be reached. Its sides may swap, and their own steps may be taken in turns."""
    left_steps = len(step.left_cards) - 1
    right_steps = len(step.right_cards) - 1
    return step.orders * comb(left_steps + right_steps, left_steps)


def chances(hand: tuple[Value, ...], rules: Rules) -> float:
    """How many chances of being tried each answer has. Equal cards give more, as do fewer orders or signs to try."""
    swaps_of_equals = prod(factorial(repeats) for repeats in Counter(hand).values())
    swaps = factorial(len(hand)) if rules.in_order else swaps_of_equals
    step_count = len(hand) - 1
    return swaps * (len(OPERATORS) / len(rules.signs)) ** step_count


def _weigh(cards: Cards, value: Number, search: Search, rules: Rules, known: Known, is_last: bool = False) -> float:
    """The total weight of every order of steps by which the cards make the value."""
    if len(cards) == 1:
        return 1 if value in cards else 0
    total = 0.0
    for step in search.steps(cards, value):
        left_cards, left, sign, right_cards, right, _ = step
        # Most sides have been weighed before, and looking them up here saves a call.
        left_weight = known.get((left_cards, left)) or _weigh(left_cards, left, search, rules, known)
        right_weight = known.get((right_cards, right)) or _weigh(right_cards, right, search, rules, known)
        own_weight = weight(left, sign, right, value, is_last, rules.target, rules.any_cards)
        total += orders_of(step) * own_weight * left_weight * right_weight
    if not is_last:  # a last step is weighed differently
        known[cards, value] = total
    return total


def ease(hand: tuple[Value, ...], rules: Rules, search: Search | None = None) -> float:
    """How easy a deal is, or 0 if it has no answer. A search that has been made already may be given."""
    search = search or Search(limits_of(rules))
    lone_cards = map(number_of, hand)
    known: Known = {((card,), card): 1 for card in lone_cards}
    target = number_of(rules.target)
    total = sum(_weigh(cards, target, search, rules, known, is_last=True) for cards in parts_in_play(hand, rules))
    unrounded = total * chances(hand, rules) * _SCALE
    return float(f"{unrounded:.9g}")  # nine digits, so that the order of the sum decides no tie


def _game_rated_as(rules: Rules) -> str:
    """A deal of the 24 game or of Countdown has one difficulty, whether the game was named or its rules spelt out."""
    if rules.has_own_deck:
        return rules.game
    if rules.target == TWENTY_FOUR.target:
        return game_of(TWENTY_FOUR)
    if rules.whole and rules.any_cards and rules.target in COUNTDOWN_TARGETS:
        return game_of(COUNTDOWN)
    return game_of(PLAIN)


def _wipes_out_beside_a_pair(hand: tuple[Value, ...], rules: Rules) -> bool:
    """As in `5+5+0*8`, under the rules of Make 10."""
    if rules.of_answers != PLAIN or len(hand) != PLAIN.size:
        return False
    return any(zero == 0 and rules.target in (one + other, one * other) for zero, one, other in permutations(hand, 3))


def difficulty_of(ease: float, rules: Rules, hand: tuple[Value, ...] = ()) -> str | None:
    """The band of an ease, in the game of those rules. A deal with no answer has none.

    The ease adds up every answer, so it underrates a hand with one obvious answer. Those are known by their cards.
    """
    if not ease:
        return None
    easy, medium, *_ = floors = FLOORS[_game_rated_as(rules)]
    if "+" in rules.signs and sum(hand) == rules.target:
        ease = easy
    elif ease < medium and _wipes_out_beside_a_pair(hand, rules):
        ease = medium
    return next(name for name, floor in zip(DIFFICULTIES, floors, strict=True) if ease >= floor)
