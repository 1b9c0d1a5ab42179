"""Forms: expression trees over cards, with exact values, and how they are written."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

Value = int | Fraction  # whole numbers stay `int`, which is much the faster

OPERATORS = "+-*/"
SUM, PRODUCT, CARD = 1, 2, 3  # ranks: how tightly a form holds together, which says where it needs brackets
RANK = {"+": SUM, "-": SUM, "*": PRODUCT, "/": PRODUCT, "": CARD}
_IDLE, _NEEDED = "1", "0"  # the digits of `Form.idle_marks`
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
    """The worse of the two, for each kind of flaw."""
    return Flaws._make(map(max, one, other))


class Outline(NamedTuple):
    """As much of a form's awkwardness as can be told without writing it out."""

    cards: int
    flaws: Flaws
    brackets: int


class Awkwardness(NamedTuple):
    """Forms are sorted by this, the most natural first: few cards, few flaws, few brackets, and idle parts last."""

    outline: Outline
    lead: int  # how many cards from the left it takes to reach the target
    idle_marks: str  # `0011` sorts before `1100`, so idle parts come last
    text: str


class Form(NamedTuple):
    """A card, or an operator on two smaller forms."""

    text: str  # ASCII, with just the brackets that make it parse back to this tree
    value: Value
    operator: str = ""
    parts: tuple["Form", ...] = ()
    flaws: Flaws = Flaws()
    idle_steps: int = 0  # those that change nothing, such as × 1 or + 0
    idle_marks: str = _NEEDED  # a digit for each card from the left, which is 1 if it is in an idle part

    @property
    def is_result(self) -> bool:
        """Whether it was made by a step, and not dealt."""
        return bool(self.parts)

    @property
    def card_count(self) -> int:
        return len(self.idle_marks)

    @property
    def has_fraction(self) -> bool:
        return self.flaws.has_fraction

    @property
    def is_whole(self) -> bool:
        return not (self.flaws.has_negative or self.flaws.has_fraction)


def needs_brackets(left_rank: int, rank: int, right_rank: int) -> tuple[bool, bool]:
    """Whether the left side of a step needs brackets, and whether the right does, from their ranks and its own."""
    return left_rank < rank, right_rank <= rank  # `8-(3-1)` needs them, where `8-3-1` does not


def calculate(left: Value, operator: str, right: Value) -> Value:
    """One exact step. Dividing by zero raises ZeroDivisionError."""
    if operator == "+":
        value = left + right
    elif operator == "-":
        value = left - right
    elif operator == "*":
        value = left * right
    elif left % right == 0:  # a division that comes out whole
        value = left // right
    else:
        value = Fraction(left, right)
    return value.numerator if value.denominator == 1 else value  # a whole `Fraction` goes back to being an `int`


def card(number: Value) -> Form:
    return Form(str(number), number)


def join(left: Form, operator: str, right: Form) -> Form:
    """The form `left operator right`."""
    value = calculate(left.value, operator, right.value)
    rank = RANK[operator]

    wraps_left, wraps_right = needs_brackets(RANK[left.operator], rank, RANK[right.operator])
    left_text = f"({left.text})" if wraps_left else left.text
    right_text = f"({right.text})" if wraps_right else right.text

    own_flaws = Flaws.of_step(operator, value.denominator > 1, value < 0)
    flaws = all_flaws(all_flaws(left.flaws, right.flaws), own_flaws)

    neutral_value = 0 if rank == SUM else 1
    idle_steps = left.idle_steps + right.idle_steps
    if right.value == neutral_value:
        idle_steps += 1
        idle_marks = left.idle_marks + _IDLE * right.card_count
    elif left.value == neutral_value and operator in "+*":  # 0 − x and 1 ÷ x do change x
        idle_steps += 1
        idle_marks = _IDLE * left.card_count + right.idle_marks
    else:
        idle_marks = left.idle_marks + right.idle_marks
    return Form(left_text + operator + right_text, value, operator, (left, right), flaws, idle_steps, idle_marks)


def steps(form: Form) -> Iterator[Form]:
    """The operations of a form, in the order that they are worked out."""
    for part in form.parts:
        yield from steps(part)
    if form.parts:
        yield form


def cards_of(form: Form) -> tuple[Value, ...]:
    """The values of a form's cards, from left to right."""
    if not form.parts:
        return (form.value,)
    left, right = form.parts
    return cards_of(left) + cards_of(right)


def lead(form: Form, target: Value | None) -> int:
    """How many cards from the left a form takes to reach the target: two for `4+6+9-9`, and all if it never does."""
    needed = form.card_count
    while form.parts:
        form = form.parts[0]
        if form.value == target:
            needed = form.card_count
    return needed


def tie_break(form: Form, target: Value | None, is_idle: bool) -> tuple[int, str, str]:
    """A form's lead, idle marks and text: the rest of its awkwardness, which sorts those of one outline.

    `bundles.py` also ranks the parts of an answer by this. For a part, `target` is None unless it starts the answer.
    A part `is_idle` if it is the 1 of a × 1 or the 0 of a + 0. All its cards are then idle, whatever it is made of.
    """
    idle_marks = "" if is_idle else form.idle_marks  # the same for every idle part, so that it decides nothing
    return lead(form, target), idle_marks, form.text


def awkwardness(answer: Form) -> Awkwardness:
    outline = Outline(answer.card_count, answer.flaws, brackets=answer.text.count("("))
    return Awkwardness(outline, *tie_break(answer, answer.value, is_idle=False))


def rpn(form: Form) -> str:
    """`8 4 / 2 3 + *`."""
    if not form.parts:
        return form.text
    left, right = form.parts
    return f"{rpn(left)} {rpn(right)} {form.operator}"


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
    is_a_fraction_in_a_product = value.denominator > 1 and after in ("*", "/")
    if value < 0 or is_a_fraction_in_a_product:
        return f"({number(value)})"
    return number(value)


def equation(step: Form) -> str:
    """The last operation of a form, on values: `8 ÷ (4/5) = 10`."""
    left, right = (part.value for part in step.parts)
    return f"{operand(left)} {signs(step.operator)} {operand(right, step.operator)} = {number(step.value)}"
