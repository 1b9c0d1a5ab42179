"""Forms: expression trees over cards, with exact values, and how they are written."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

Value = int | Fraction  # whole numbers stay `int`, which is much the faster

OPERATORS = "+-*/"
SUM, PRODUCT, CARD = 1, 2, 3  # ranks: how tightly a form holds together, which says where it needs brackets
RANK = {"+": SUM, "-": SUM, "*": PRODUCT, "/": PRODUCT, "": CARD}
_HARDNESS = {"+": 0, "-": 0, "*": 1, "/": 2}
_SIGNS = str.maketrans({"-": "−", "*": "×", "/": "÷"})


class Flaws(NamedTuple):
    """What makes an answer less natural, in any of its steps. The worst comes first."""

    has_fraction: bool = False
    has_negative: bool = False
    hardest_sign: int = 0

    @staticmethod
    @cache
    def of_step(sign: str, is_fraction: bool, is_negative: bool) -> "Flaws":
        return Flaws(is_fraction, is_negative, _HARDNESS[sign])


@cache
def all_flaws(one: Flaws, other: Flaws) -> Flaws:
    return Flaws._make(map(max, one, other))


class Outline(NamedTuple):
    """As much of a form's awkwardness as can be told without writing it out."""

    cards: int
    flaws: Flaws
    brackets: int


class Form(NamedTuple):
    """A card, or an operator on two smaller forms."""

    text: str  # ASCII, with just the brackets that make it parse back to this tree
    value: Value
    operator: str = ""
    parts: tuple["Form", ...] = ()
    flaws: Flaws = Flaws()
    idle_steps: int = 0  # those that change nothing, such as × 1 or + 0
    idle_cards: str = "0"  # a digit for each card from the left, which is 1 if it is in an idle part

    @property
    def has_fraction(self) -> bool:
        return self.flaws.has_fraction

    @property
    def is_whole(self) -> bool:
        return not (self.flaws.has_negative or self.flaws.has_fraction)


def needs_brackets(left: int, rank: int, right: int) -> tuple[bool, bool]:
    """For each side of a step, by the three ranks."""
    return left < rank, right <= rank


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
    rank = RANK[operator]
    wraps_left, wraps_right = needs_brackets(RANK[left.operator], rank, RANK[right.operator])
    before, after = f"({left.text})" if wraps_left else left.text, f"({right.text})" if wraps_right else right.text
    flaws = all_flaws(all_flaws(left.flaws, right.flaws), Flaws.of_step(operator, value.denominator > 1, value < 0))
    nothing = 0 if rank == SUM else 1
    idle_steps, idle_cards = left.idle_steps + right.idle_steps, left.idle_cards + right.idle_cards
    if right.value == nothing:
        idle_steps, idle_cards = idle_steps + 1, left.idle_cards.ljust(len(idle_cards), "1")
    elif left.value == nothing and operator in "+*":
        idle_steps, idle_cards = idle_steps + 1, right.idle_cards.rjust(len(idle_cards), "1")
    return Form(before + operator + after, value, operator, (left, right), flaws, idle_steps, idle_cards)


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


def awkwardness_of_part(form: Form, target: Value | None, is_idle: bool) -> tuple[Outline, int, str, str]:
    """The one order of forms, most natural first: few cards, few flaws, few brackets, and then idle parts last.

    A part is given the target if it starts the answer, and told whether it is idle as a whole.
    """
    outline = Outline(len(form.idle_cards), form.flaws, form.text.count("("))
    return outline, lead(form, target), "" if is_idle else form.idle_cards, form.text


def awkwardness(answer: Form) -> tuple[Outline, int, str, str]:
    return awkwardness_of_part(answer, answer.value, is_idle=False)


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
