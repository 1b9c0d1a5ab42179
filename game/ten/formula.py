"""The one reader of written answers. It reads as school mathematics does, and never passes over a character."""

import re
import unicodedata
from collections.abc import Container
from typing import NamedTuple

from game.common import InputError, plain, visible
from game.ten.expression import OPERATORS, Value, calculate, signs
from game.ten.hand import COURT_CARDS, LONGEST_TEXT, MINUS_SIGNS, Hand, read_hand
from game.words import phrase, tr

LAST = "last"  # stands for the result that a formula such as `*5` goes on from

_LOOK_ALIKES = {"+": "➕✚ᐩ˖", "-": MINUS_SIGNS, "*": "×xXхХχ✕✖✗✘⨯⨉╳❌☓·⋅∙•・∗✱✳⁎", "/": "÷:∶∕⁄➗╱⟋⧸", "=": "═゠🟰"}
_PLAIN = {alike: sign for sign, alikes in _LOOK_ALIKES.items() for alike in alikes}
_FORBIDDEN = {
    "^": phrase("Powers are not allowed."),
    "√": phrase("Roots are not allowed."),
    "!": phrase("Factorials are not allowed."),
    ".": phrase("Decimal points are not allowed."),
}


class Step(NamedTuple):
    left: "Formula"
    operator: str
    right: "Formula"


Formula = Step | str  # a number is its digits, with any minus; or it is LAST


class Written(NamedTuple):
    answer: Formula
    working: list[Formula]  # whatever it was said to equal


def _as_token(letter: str) -> str:
    """One character as a digit, a court card, an ASCII sign, a bracket or a space."""
    if unicodedata.decomposition(letter).startswith("<super>"):
        raise InputError(tr("Powers are not allowed."))
    if len(sign := plain(letter)) == 1:
        sign = _PLAIN.get(sign, sign)
        if sign.isdecimal():
            return str(int(sign))
        if sign.isspace() or sign in OPERATORS + "=" or sign.upper() in COURT_CARDS or _bracket(sign):
            return sign.upper()
    if sign in _FORBIDDEN:
        raise InputError(tr(_FORBIDDEN[sign]))
    raise InputError(tr("{letter} is not a card, a sign or a bracket.", letter=repr(letter)))


def _bracket(token: str) -> str:
    """`(` or `)` for a bracket of any shape."""
    return {"Ps": "(", "Pe": ")"}.get(unicodedata.category(token), "") if len(token) == 1 else ""


def _tokens(text: str) -> list[str]:
    if len(text) > LONGEST_TEXT:
        raise InputError(tr("That is more than {most} characters.", most=LONGEST_TEXT))
    cleaned = "".join(map(_as_token, visible(text)))
    if "**" in cleaned:
        raise InputError(tr("Powers are not allowed."))
    return [str(COURT_CARDS.get(token, token)) for token in re.findall(r"\d+|\S", cleaned)]


def can_begin(letter: str) -> bool:
    """Whether a character is one that a formula is made of."""
    try:
        return bool(_tokens(letter))
    except InputError:
        return False


class _Parser:
    def __init__(self, tokens: list[str], has_negatives: bool) -> None:
        self._tokens, self._has_negatives = ["", *reversed(tokens)], has_negatives

    def whole(self) -> Formula:
        formula = self._sum()
        if self._tokens[-1]:
            raise InputError(tr("A bracket is closed that was never opened."))
        return formula

    def _sum(self) -> Formula:
        formula = self._product()
        while self._tokens[-1] in ("+", "-"):
            formula = Step(formula, self._tokens.pop(), self._product())
        return formula

    def _product(self) -> Formula:
        operator, ends_in_bracket = "", _bracket(self._tokens[-1]) == "("
        formula = self._factor()
        while (token := self._tokens[-1]) not in ("", "+", "-") and _bracket(token) != ")":
            if token in ("*", "/"):
                operator = self._tokens.pop()
            elif not (ends_in_bracket or _bracket(token)):
                raise InputError(tr("A sign is missing before {token}.", token=token))
            elif operator == "/":
                raise InputError(
                    tr("A bracket with no sign after a division can be read in two ways. Put in the sign.")
                )
            else:
                operator = "*"
            ends_in_bracket = _bracket(self._tokens[-1]) == "("
            formula = Step(formula, operator, self._factor())
        return formula

    def _factor(self) -> Formula:
        token = self._tokens.pop()
        if token.isdecimal() or token == LAST:
            return token
        if token == "-" and self._has_negatives:
            inner = self._factor()
            return f"-{inner}" if isinstance(inner, str) and inner.isdecimal() else Step("0", "-", inner)
        if token == "-":
            raise InputError(tr("A leading minus is not allowed."))
        if _bracket(token) != "(":
            raise InputError(
                tr("A number is missing before {token}.", token=signs(token))
                if token
                else tr("A number is missing at the end.")
            )
        formula, closing = self._sum(), self._tokens.pop()
        if not closing:
            raise InputError(tr("A bracket is not closed."))
        if ord(closing) - ord(token) not in (1, 2):  # as every pair is in Unicode
            raise InputError(
                tr("The bracket {token} is closed by {closing}, which does not match it.", token=token, closing=closing)
            )
        return formula


def read_formula(text: str, goes_on: bool = False) -> Written:
    """`goes_on` is for a game under way, where a formula may start with a sign, or name a card that is negative."""
    sides = [side.split() for side in " ".join(_tokens(text)).split("=") if side.strip()]
    if not sides:
        raise InputError(tr("There is no answer there."))
    answer = sides.pop(next((index for index, side in enumerate(sides) if len(side) > 1), 0))
    if goes_on and answer[0] in OPERATORS:
        answer.insert(0, LAST)
    return Written(_Parser(answer, goes_on).whole(), [_Parser(side, True).whole() for side in sides])


def value_of(formula: Formula) -> Value | None:
    """None if it divides by zero."""
    if isinstance(formula, str):
        return int(formula)
    left, right = value_of(formula.left), value_of(formula.right)
    if left is None or right is None or (formula.operator == "/" and not right):
        return None
    return calculate(left, formula.operator, right)


def written_hand(text: str, on_the_table: Container[str]) -> Hand | None:
    """The hand that a text is, unless it is more like a sum. `11-58` is a number plate, unless either is a card."""
    try:
        hand = read_hand(text)
    except InputError:
        return None
    text = plain(text)
    dashes = len(re.findall(f"[{MINUS_SIGNS}]", text))
    is_plate = dashes == 1 and not any(number in on_the_table for number in re.findall(r"\d+", text))
    return hand if (is_plate or not dashes) and not re.search(r"/|\d\s*\(", text) else None
