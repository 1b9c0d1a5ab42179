"""How easy a hand is for a person: a sum over every winning order of steps, each weighted by how likely it is found.

`tools/fit_difficulty.py` fitted the weights to how often people solved hands of the 24 game, as recorded by 4nums.com.
"""

from collections import Counter
from math import factorial, prod
from typing import NamedTuple

from game.ten.rules.expression import OPERATORS, Value
from game.ten.rules.hand import HAND_SIZE, TWENTY_FOUR, Rules
from game.ten.rules.solver import Cards, Number, Search, idle_side, limits_of, parts_in_play


class Weights(NamedTuple):
    fraction: float  # for an answer with a fraction on the way
    size: float  # each value on the way weighs (1 + its size) to the power of minus this
    idle: float  # for each step that changes nothing, such as × 1 or + 0


# The fit gives 0.016 for a fraction. It is set lower, so that the hands that need one stay the hardest.
FITTED = Weights(fraction=0.003, size=0.6, idle=1.8)

# Each band of ease runs from its floor up to the floor of the one before it.
FLOORS = {"easy": 20.0, "medium": 6.0, "hard": 0.8, "expert": 0.0}
DIFFICULTIES = tuple(FLOORS)


def ease(
    hand: tuple[Value, ...],
    rules: Rules,
    weights: Weights = FITTED,
    search: Search | None = None,
) -> float:
    """Of four cards that are all used. With no answer it is 0.

    A search that has been made already may be given.
    """
    (fraction, size, idle), steps = weights, (search or Search(limits_of(rules))).steps
    # On the way to a target above the one that was fitted, a value is large or small only beside that target.
    scale = max(1.0, rules.target / TWENTY_FOUR.target)

    def weigh(cards: Cards, value: Number) -> tuple[float, float]:
        """The weight of all the forms, and of those with no fraction."""
        every = whole = 0.0
        for left, a, sign, right, b, orders in steps(cards, value):
            weight = orders * (1 if idle_side(a, sign, b) is None else idle)
            weight *= 1 + (len(left) == len(right) == 2)  # two pairs can be worked out in either order
            (left_every, left_whole), (right_every, right_whole) = on_the_way(left, a), on_the_way(right, b)
            every, whole = every + weight * left_every * right_every, whole + weight * left_whole * right_whole
        return every, whole

    def on_the_way(cards: Cards, value: Number) -> tuple[float, float]:
        if len(cards) > 1 and (cards, value) not in known:
            (every, whole), weight = weigh(cards, value), (1 + abs(value[0] / value[1]) / scale) ** -size
            known[cards, value] = every * weight, whole * weight * (value[1] == 1)
        return known.get((cards, value), (1, 1))

    known: dict[tuple[Cards, Number], tuple[float, float]] = {}
    every, whole = weigh(parts_in_play(hand, rules)[0], (rules.target, 1))
    total = whole + (every - whole) * fraction
    # Equal cards give an answer more chances of being tried. So does having fewer orders or signs to try.
    chances = factorial(HAND_SIZE) if rules.in_order else prod(map(factorial, Counter(hand).values()))
    fewer_signs = (len(OPERATORS) / len(rules.signs)) ** (HAND_SIZE - 1)
    return round(total * chances * fewer_signs, 9)  # so that the order of the sum decides no tie


def difficulty_of(ease: float) -> str | None:
    return next(name for name, floor in FLOORS.items() if ease >= floor) if ease else None
