"""The one reader of written answers. It reads as school mathematics does, and never passes over a character."""

import re
import unicodedata
from collections.abc import Container, Iterator
from fractions import Fraction
from typing import NamedTuple

from game.base.common import InputError, plain, visible
from game.base.words import phrase, tr
from game.ten.rules.expression import OPERATORS, Value, calculate, signs
from game.ten.rules.hand import COURT_CARDS, HAND_SIZE, LONGEST_TEXT, MINUS_SIGNS, PLAIN_SIGNS, quoted
from game.ten.rules.reading.deals import WrittenDeal, read_deal
from game.ten.rules.reading.latex import without_latex

LAST = "last"  # stands for the result that a formula such as `*5` goes on from
NOTHING = "-0"  # what a bracket with a minus before it is taken from; it is worth 0, but is never a card

# What parts one step from the next. A comma in `1,000` does not, nor does a point in `2.5`.
_THOUSANDS = re.compile(r"\d+(?:,\d{3}(?=\s*(?:[=,;.]|$)))+", re.MULTILINE)
_BETWEEN_STEPS = re.compile(r"(?i)[-=]+>|[,;、。|→⇒⟶⟹➡➔]|\.(?!\S)|(?<![a-z])(?:and|then|so)(?![a-z])")
_LABEL = re.compile(r"(?i)^\s*(?:(?:final )?answer|solution|答え?|정?답)\s*[:：]")
_FORBIDDEN = {
    "^": phrase("Powers are not allowed."),
    "√": phrase("Roots are not allowed."),
    "!": phrase("Factorials are not allowed."),
    ".": phrase("Decimal points are not allowed."),
}


class Operation(NamedTuple):
    left: "Formula"
    operator: str
    right: "Formula"


Formula = Operation | str  # a number is its digits, with any minus or point; or it is LAST


class Written(NamedTuple):
    answer: Formula
    working: list[Formula]  # whatever it was said to equal
    sides: list[str]  # the answer and then its working, as they are shown
    earlier: tuple["Written", ...] = ()  # the steps before this one, if the answer was written in steps


def _as_token(letter: str) -> str:
    """One character as a digit, a court card, an ASCII sign, a bracket or a space."""
    if unicodedata.decomposition(letter).startswith("<super>"):
        raise InputError(tr("Powers are not allowed."))
    if len(sign := plain(letter)) == 1:
        sign = PLAIN_SIGNS.get(sign, sign)
        if sign.isdecimal():
            return str(int(sign))
        if sign.isspace() or sign in OPERATORS + "=" or sign.upper() in COURT_CARDS or _bracket(sign):
            return sign.upper()
    if sign in _FORBIDDEN:
        raise InputError(tr(_FORBIDDEN[sign]))
    raise InputError(tr("{letter} is not a card, a sign or a bracket.", letter=quoted(letter)))


def _bracket(token: str) -> str:
    """`(` or `)` for a bracket of any shape."""
    return {"Ps": "(", "Pe": ")"}.get(unicodedata.category(token), "") if len(token) == 1 else ""


def _tokens(text: str) -> list[str]:
    cleaned = ".".join("".join(map(_as_token, part)) for part in re.split(r"(?<=\d)\.(?=\d)", text))
    if "**" in cleaned:
        raise InputError(tr("Powers are not allowed."))
    return [str(COURT_CARDS.get(token, token)) for token in re.findall(r"\d+\.\d+|\d+|\S", cleaned)]


def _is_number(token: str) -> bool:
    return token[:1].isdecimal()


def can_begin(letter: str) -> bool:
    """Whether a character is one that a formula is made of."""
    try:
        return letter in ("\\", "$") or bool(_tokens(visible(letter)))
    except InputError:
        return False


def _negated(formula: Formula) -> Formula:
    if isinstance(formula, str) and _is_number(formula):
        return f"-{formula}"
    if isinstance(formula, Operation) and formula.operator == "/":
        return formula._replace(left=_negated(formula.left))
    return Operation(NOTHING, "-", formula)


class _Parser:
    def __init__(self, tokens: list[str], has_results: bool) -> None:
        """A result, unlike a card, may be negative or have a decimal point."""
        self._tokens, self._has_results = ["", *reversed(tokens)], has_results

    def whole(self) -> Formula:
        formula = self._sum()
        if self._tokens[-1]:
            raise InputError(tr("A closing bracket has no opening one."))
        return formula

    def _sum(self) -> Formula:
        formula = self._product()
        while self._tokens[-1] in ("+", "-"):
            formula = Operation(formula, self._tokens.pop(), self._product())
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
                raise InputError(tr("After a division, a bracket with no sign can be read in two ways. Add the sign."))
            else:
                operator = "*"
            ends_in_bracket = _bracket(self._tokens[-1]) == "("
            formula = Operation(formula, operator, self._factor())
        return formula

    def _factor(self) -> Formula:
        token = self._tokens.pop()
        if "." in token and not self._has_results:
            raise InputError(tr(_FORBIDDEN["."]))
        if _is_number(token) or token == LAST:
            return token
        if token == "-" and self._has_results:
            return _negated(self._factor())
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


def _split_at_gaps(lines: list[list[str]]) -> Iterator[list[str]]:
    """Between two equations, a new line parts the steps. So does a space after a result: `1+2=3 3+3=6`."""
    step: list[str] = []
    for line in lines:
        for at, token in enumerate(line):
            if "=" in step and step[-1] not in OPERATORS + "=(" and "=" in line[at + 1 :]:
                is_whole = any(len(re.findall(r"\d+", side)) >= HAND_SIZE for side in " ".join(step).split("="))
                is_wrapped = token == "=" or (token in OPERATORS and is_whole)  # the working of a whole answer
                if (at == 0 and not is_wrapped) or (_is_number(token) and _is_number(step[-1])):
                    yield step
                    step = []
            step.append(token)
    yield step


def _steps(text: str) -> list[list[str]]:
    """The tokens of each step."""
    if len(text) > LONGEST_TEXT:
        raise InputError(tr("That is more than {most} characters.", most=LONGEST_TEXT))
    # Only separators are made plain here, so that a raised digit is still seen to be a power.
    text = re.sub("[，､｡；．｜＞＝－＼＄]", lambda found: plain(found[0]), visible(text))
    text = re.sub(r"(?<=[-−=+*×/÷(])\s*\.(?=\d)", "0.", _LABEL.sub("", without_latex(text)))
    for result in _THOUSANDS.findall(text):  # a comma within it parts no steps, there or where it is used again
        text = re.sub(rf"(?<!\d){result}(?!\d)", result.replace(",", ""), text)
    parts = _BETWEEN_STEPS.split(text)
    steps = (step for part in parts for step in _split_at_gaps(list(map(_tokens, part.splitlines()))))
    return [step for step in steps if set(step) - {"="}]


def _read_step(tokens: list[str], goes_on: bool, before: str) -> Written:
    """`before` is the earlier steps. If one of them gave −2, then `-2*4` starts with that result."""
    sides = [side.split() for side in " ".join(tokens).split("=") if side.strip()]
    answer = sides.pop(next((index for index, side in enumerate(sides) if len(side) > 1), 0))
    shown = [signs("".join(side)) for side in (answer, *sides)]
    starts_with_a_result = len(answer) > 2 and f"= - {answer[1]} " in before and answer[0] == "-"
    if goes_on and answer[0] in OPERATORS and not starts_with_a_result:
        answer.insert(0, LAST)
    return Written(_Parser(answer, goes_on).whole(), [_Parser(side, True).whole() for side in sides], shown)


def read_formula(text: str, goes_on: bool = False) -> Written:
    """`goes_on` is for a game under way, where a formula may start with a sign, or name a card that is negative."""
    if not (steps := _steps(text)):
        raise InputError(tr("There is no answer there."))
    read: list[Written] = []
    before = ""
    for tokens in steps:
        read.append(_read_step(tokens, goes_on or bool(read), before))
        before += " ".join([*tokens, ""])
        if len(steps) > 1 and isinstance(alone := read[-1].answer, str):
            raise InputError(tr("{number} stands alone, but each step needs a sign.", number=signs(alone)))
    return read[-1]._replace(earlier=tuple(read[:-1]))


def value_of(formula: Formula, last: Value | None = None) -> Value | None:
    """None if it divides by zero. `last` is the result that it may go on from."""
    if isinstance(formula, str):
        return last if formula == LAST else calculate(Fraction(formula), "*", 1)
    left, right = value_of(formula.left, last), value_of(formula.right)
    if left is None or right is None or (formula.operator == "/" and not right):
        return None
    return calculate(left, formula.operator, right)


def written_deal(text: str, on_the_table: Container[str]) -> WrittenDeal | None:
    """The deal that a text is, unless it is more like a sum. `11-58` is a number plate, unless either is a card."""
    try:
        deal = read_deal(text)
    except InputError:
        return None
    cards = re.split("[-=]+>|=", plain(text))[0]
    dashes, numbers = len(re.findall(f"[{MINUS_SIGNS}]", cards)), re.findall(r"\d+", cards)
    if len(numbers) < len(deal.hand) < HAND_SIZE:  # `952` is more like a number
        return None
    is_sum = len(numbers) == 2 and (dashes or deal.target) and any(number in on_the_table for number in numbers)
    return None if is_sum or dashes > 1 or re.search(r"/|\d\s*\(", cards) else deal
