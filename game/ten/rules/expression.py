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
    idle_steps: int = 0  # those that change nothing, such as × 1 or + 0
    idle_cards: str = "0"  # a digit for each card from the left, which is 1 if it is in an idle part

    @property
    def is_whole(self) -> bool:
        return not (self.has_negative or self.has_fraction)


def calculate(left: Value, operator: str, right: Value) -> Value:
    """One exact step. Dividing by zero raises ZeroDivisionError."""
    if operator == "/":
        value = Fraction(left, right) if left % right else left // right
    else:
        value = left + right if operator == "+" else left - right if operator == "-" else left * right
    return value.numerator if value.denominator == 1 else value


def card(number: Value) -> Form:
    return Form(str(number), number)


def join(left: Form, operator: str, right: Form) -> Form:
    """The form `left operator right`."""
    value = calculate(left.value, operator, right.value)
    rank = _RANK[operator]
    before = f"({left.text})" if _RANK.get(left.operator, _CARD_RANK) < rank else left.text
    after = f"({right.text})" if _RANK.get(right.operator, _CARD_RANK) <= rank else right.text
    negative = left.has_negative or right.has_negative or value.numerator < 0
    fraction = left.has_fraction or right.has_fraction or value.denominator > 1
    idle_steps, idle_cards = left.idle_steps + right.idle_steps, left.idle_cards + right.idle_cards
    if right.value == rank - 1:  # 0 is idle in a sum, and 1 in a product
        idle_steps, idle_cards = idle_steps + 1, left.idle_cards.ljust(len(idle_cards), "1")
    elif left.value == rank - 1 and operator in "+*":
        idle_steps, idle_cards = idle_steps + 1, right.idle_cards.rjust(len(idle_cards), "1")
    return Form(before + operator + after, value, operator, (left, right), negative, fraction, idle_steps, idle_cards)


def steps(form: Form) -> Iterator[Form]:
    """The operations of a form, in the order that they are worked out."""
    for part in form.parts:
        yield from steps(part)
    if form.parts:
        yield form


def cards_of(form: Form) -> tuple[Value, ...]:
    """From left to right."""
    return tuple(value for part in form.parts for value in cards_of(part)) if form.parts else (form.value,)


def lead(form: Form, target: Value | None) -> int:
    """After how many cards from the left it first has the target: two for `4+6+9-9`. If it never does, all of them."""
    needed = len(form.idle_cards)
    while form.parts:
        form = form.parts[0]
        if form.value == target:
            needed = len(form.idle_cards)
    return needed


def awkwardness(form: Form) -> tuple[int, bool, bool, int, int, int, str, str]:
    """Orders forms, most natural first: few cards, no fraction, no negative, simple signs, few brackets, idle last."""
    text, idle = form.text, form.idle_cards
    hardest_sign = 2 if "/" in text else "*" in text
    return (
        len(idle),
        form.has_fraction,
        form.has_negative,
        hardest_sign,
        text.count("("),
        lead(form, form.value),
        idle,
        text,
    )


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


def operand(value: Value, after: str = "") -> str:
    """A value in a sum, with the brackets that it needs there. `after` is the operator before it, if it has one."""
    needs_brackets = value < 0 or (value.denominator > 1 and after in ("*", "/"))
    return f"({number(value)})" if needs_brackets else number(value)


def equation(step: Form) -> str:
    """The last operation of a form, on values: `8 ÷ (4/5) = 10`."""
    left, right = (part.value for part in step.parts)
    return f"{operand(left)} {signs(step.operator)} {operand(right, step.operator)} = {number(step.value)}"
