"""How easy a hand is for a person: a sum over every winning order of steps, each weighted by how likely it is found.

`tools/fit_difficulty.py` fitted the weights to how often people solved hands of the 24 game, as recorded by 4nums.com.
"""

from collections import Counter
from math import factorial, prod
from typing import NamedTuple

from game.ten.expression import Form
from game.ten.hand import HAND_SIZE, TWENTY_FOUR, Hand, Rules


class Weights(NamedTuple):
    fraction: float  # for an answer with a fraction on the way
    size: float  # each value on the way weighs (1 + its size) to the power of minus this
    idle: float  # for each step that changes nothing, such as × 1 or + 0


# The fit gives 0.016 for a fraction. It is set lower, so that the hands that need one stay the hardest.
FITTED = Weights(fraction=0.003, size=0.6, idle=1.8)

# Each band of ease runs from its floor up to the floor of the one before it.
FLOORS = {"easy": 20.0, "medium": 6.0, "hard": 0.8, "expert": 0.0}
DIFFICULTIES = tuple(FLOORS)


def ease(hand: Hand, forms: list[Form], rules: Rules, weights: Weights = FITTED) -> float:
    """`forms` are the hand's answers. With none it is 0."""
    fraction, size, idle = weights
    # On the way to a target above the one that was fitted, a value is large or small only beside that target.
    unit = max(1.0, rules.target / TWENTY_FOUR.target)
    total = 0.0
    for form in forms:
        left, right = form.parts
        if is_two_pairs := bool(left.parts and right.parts):  # which can be worked out in either order
            first, second = left, right
        else:
            second = left if left.parts else right
            first = second.parts[0] if second.parts[0].parts else second.parts[1]
        sizes = (1 + abs(float(first.value)) / unit) * (1 + abs(float(second.value)) / unit)
        weight = sizes**-size * idle**form.idle_steps
        total += weight * (fraction if form.has_fraction else 1) * (1 + is_two_pairs)
    # Equal cards give an answer more chances of being tried. So does having only one order of cards to try.
    chances = factorial(HAND_SIZE) if rules.in_order else prod(map(factorial, Counter(hand).values()))
    return round(total * chances, 9)  # so that the order of the sum decides no tie


def difficulty_of(ease: float) -> str | None:
    return next(name for name, floor in FLOORS.items() if ease >= floor) if ease else None
