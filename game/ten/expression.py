"""Forms: expression trees over cards, with exact values, and how they are written."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

Value = int | Fraction  # whole numbers stay `int`, which is much the faster

OPERATORS = "+-*/"
_RANK = {"+": 1, "-": 1, "*": 2, "/": 2}
_CARD_RANK = 3
_SIGNS = str.maketrans({"-": "−", "*": "×", "/": "÷"})


class Form(NamedTuple):
    """A card, or an operator on two smaller forms."""

    text: str  # ASCII, with just the brackets that make it parse back to this tree
    value: Value
    operator: str = ""
    parts: tuple["Form", ...] = ()
    has_negative: bool = False  # in any step
    has_fraction: bool = False


def calculate(left: Value, operator: str, right: Value) -> Value:
    """One exact step. Dividing by zero raises ZeroDivisionError."""
    if operator == "/":
        value = Fraction(left, right) if left % right else left // right
    else:
        value = left + right if operator == "+" else left - right if operator == "-" else left * right
    return value.numerator if value.denominator == 1 else value


def card(number: int) -> Form:
    return Form(str(number), number)


def join(left: Form, operator: str, right: Form, value: Value | None = None) -> Form:
    """The form `left operator right`. A caller that already has its value may pass it."""
    if value is None:
        value = calculate(left.value, operator, right.value)
    rank = _RANK[operator]
    before = f"({left.text})" if _RANK.get(left.operator, _CARD_RANK) < rank else left.text
    after = f"({right.text})" if _RANK.get(right.operator, _CARD_RANK) <= rank else right.text
    negative = left.has_negative or right.has_negative or value.numerator < 0
    fraction = left.has_fraction or right.has_fraction or value.denominator > 1
    return Form(before + operator + after, value, operator, (left, right), negative, fraction)


def steps(form: Form) -> Iterator[Form]:
    """The operations of a form, in the order that they are worked out."""
    for part in form.parts:
        yield from steps(part)
    if form.parts:
        yield form


def leaves(form: Form) -> tuple[int, ...]:
    """The cards of a form, from left to right."""
    return leaves(form.parts[0]) + leaves(form.parts[1]) if form.parts else (int(form.value),)


def awkwardness(form: Form) -> tuple[bool, int, bool, bool, str]:
    """Orders forms, most natural first: no negative step or fraction, then the fewest brackets."""
    unusual = form.has_negative or form.has_fraction
    return unusual, form.text.count("("), form.has_fraction, form.has_negative, form.text


def rpn(form: Form) -> str:
    """`8 4 / 2 3 + *`."""
    return " ".join([*map(rpn, form.parts), form.operator]) if form.parts else form.text


def signs(text: str) -> str:
    """ASCII operators as they are printed."""
    return text.translate(_SIGNS)


def infix(form: Form) -> str:
    """`8 / 4 * (2 + 3)`."""
    return "".join(f" {letter} " if letter in OPERATORS else letter for letter in form.text)


def pretty(form: Form) -> str:
    """`8 ÷ 4 × (2 + 3)`."""
    return signs(infix(form))


def number(value: Value) -> str:
    """`12`, `−3` or `4/5`."""
    return str(value).replace("-", "−")


def equation(step: Form) -> str:
    """The last operation of a form, on values: `1 − 4/5 = 1/5`."""
    left, right = (number(part.value) for part in step.parts)
    needs_brackets = step.parts[1].value < 0
    return f"{left} {signs(step.operator)} {f'({right})' if needs_brackets else right} = {number(step.value)}"
