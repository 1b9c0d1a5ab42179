"""The tricks that people learn as they get good at Make 10, and which of them an answer uses."""

from collections.abc import Callable
from typing import NamedTuple

from game.base.words import phrase
from game.ten.rules.expression import Form, Value, steps


class Trick(NamedTuple):
    name: str  # `tr` it
    sentence: str  # `tr` it with the `target`
    is_in: Callable[[Form], bool]


def _sides(form: Form) -> list[Value]:
    return [part.value for part in form.parts]


def _left_side(form: Form) -> Value:
    left, _ = form.parts
    return left.value


def _terms(form: Form, sign: int = 1) -> list[Value]:
    """What a sum adds up. Anything that it subtracts is negative."""
    if not form.parts or form.operator not in "+-":
        return [sign * form.value]
    left, right = form.parts
    return _terms(left, sign) + _terms(right, -sign if form.operator == "-" else sign)


def _cancels(form: Form) -> bool:
    terms = _terms(form)
    return any(term > 0 and -term in terms for term in terms)


ADD_UP = Trick(
    phrase("Add up"),
    phrase("Adding and subtracting are all that you need."),
    lambda form: all(step.operator in "+-" for step in steps(form)),
)
LOSE_A_SPARE = Trick(
    phrase("Lose a spare"),
    phrase("Lose what you do not need: adding 0 or multiplying by 1 changes nothing."),
    lambda form: form.idle_steps > 0,
)
WIPE_OUT = Trick(
    phrase("Wipe out"),
    phrase("Wipe out what you do not need: 0 times anything is 0."),
    lambda form: any(step.operator in "*/" and step.value == 0 for step in steps(form)),
)
MAKE_A_ONE = Trick(
    phrase("Make a 1"),
    phrase("Make a 1, by dividing a number by an equal one."),
    lambda form: any(step.operator == "/" and step.value == 1 for step in steps(form)),
)
CANCEL = Trick(
    phrase("Cancel out"),
    phrase("Two equal numbers cancel out: add one, and subtract the other."),
    _cancels,
)
TWO_AND_FIVE = Trick(
    phrase("Two times five"),
    phrase("Build a 2 and a 5, and multiply them last."),
    lambda form: form.operator == "*" and sorted(_sides(form)) == [2, 5],
)
OVERSHOOT = Trick(
    phrase("Overshoot"),
    phrase("Go past {target}, and subtract last."),
    lambda form: form.operator == "-" and _left_side(form) > form.value,
)
DIVIDE_LAST = Trick(
    phrase("Divide last"),
    phrase("Build 20 or more, and divide last."),
    lambda form: form.operator == "/" and _left_side(form) >= 20,
)
FRACTION = Trick(
    phrase("Use a fraction"),
    phrase("Go through a fraction: a division need not come out even."),
    lambda form: form.has_fraction,
)

# Of the tricks in one answer, the first of these is the one most worth telling.
TRICKS = FRACTION, WIPE_OUT, TWO_AND_FIVE, MAKE_A_ONE, LOSE_A_SPARE, CANCEL, DIVIDE_LAST, ADD_UP, OVERSHOOT


def tricks_in(form: Form) -> list[Trick]:
    return [trick for trick in TRICKS if trick.is_in(form)]
