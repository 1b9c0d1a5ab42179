"""The one reader of written answers. It reads as school mathematics does, and never passes over a character.

`2×3=6, 6+8−4=10` is cut into two steps, and each step into tokens: `2 * 3 = 6`, and `6 + 8 - 4 = 10`. A step is cut at
its equals signs. Its first side that is more than a number is its answer, and the other sides are its working. Each
side is parsed into a tree, such as `Operation("2", "*", "3")`. Nothing here knows the cards: `marking` plays the trees.
"""

import re
from collections.abc import Container, Iterator
from fractions import Fraction
from typing import NamedTuple

from game.base.common import InputError, plain, visible
from game.base.words import phrase, tr
from game.ten.rules.expression import OPERATORS, Value, calculate, signs
from game.ten.rules.hand import COURT_CARDS, HAND_SIZE, LONGEST_TEXT, MINUS_SIGNS, PLAIN_SIGNS, Rules
from game.ten.rules.reading.deals import WrittenDeal, bracket_of, is_raised, quoted_word, read_deal
from game.ten.rules.reading.latex import without_latex

LAST = "last"  # stands for the result that a formula such as `*5` goes on from
NOTHING = "-0"  # what a bracket with a minus before it is taken from; it is worth 0, but is never a card

Tokens = list[str]  # each is a number, an ASCII sign, `=` or a bracket
_END = ""  # the token after the last

_ARROW = r"[-=]+>"  # `->` or `=>`
_STEP_MARK = r"[,;、。|→⇒⟶⟹➡➔]"
_FULL_STOP = r"\.(?!\S)"  # but not the point in `2.5`
_LINKING_WORD = r"(?<![a-z])(?:and|then|so)(?![a-z])"
_BETWEEN_STEPS = re.compile(f"{_ARROW}|{_STEP_MARK}|{_FULL_STOP}|{_LINKING_WORD}", re.IGNORECASE)
_THOUSANDS = re.compile(r"\d+(?:,\d{3}(?=\s*(?:[=,;.]|$)))+", re.MULTILINE)  # `1,000`, at the end of a side
_LABEL_NOUN = r"\b(?:(?:final|my|the|one|another) )?(?:answer|ans|solution|method|way|step)|解?答え?|정?답|풀이"
_LABEL_NUMBER = r" ?(?:#|no\.? ?)?\d{1,3}(?::(?=\s)|[：)]|\.(?=\s))"  # `2: `, but not the division in `8:4`
_LABEL = re.compile(rf"(?:{_LABEL_NOUN})(?:\s*[:：]|{_LABEL_NUMBER})", re.IGNORECASE)  # `Answer:` or `Step 2:`
_LIST_NUMBER = r"(?:\d{1,2}|[a-z])(?:[)）]|[.．](?!\d))|[(（]\w{1,2}[)）](?=\s+[\w(])|[①-⑳]"  # `1)`, `a.` or `(2) `
_SIGN_AND_SPACE = rf"[{MINUS_SIGNS}－+](?=\s)"  # With no space, it is a number's own.
_BULLET = re.compile(rf"{_LIST_NUMBER}|{_SIGN_AND_SPACE}|[^{MINUS_SIGNS}－+\w=＝\\$&]")
_WIDE_SEPARATOR = re.compile("[，､｡；．｜＞＝－＼＄]")  # East Asian forms of the marks that part steps or begin LaTeX
_BARE_POINT = re.compile(r"(?<=[-−=+*×/÷(])\s*\.(?=\d)")  # that of `=.2`, which has no 0 before it
_DECIMAL_POINT = re.compile(r"(?<=\d)\.(?=\d)")
_TOKEN = re.compile(r"\d+\.\d+|\d+|\S")  # a decimal, a whole number, or any other character but a space
_DIGITS = re.compile(r"\d+")
_BEFORE_A_TARGET = re.compile(f"{_ARROW}|=")
_DIVISION_OR_PRODUCT = re.compile(r"/|\d\s*\(")  # `8/4` or `2(3)`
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


def _plain_character(text: str, at: int) -> str:
    """One character of a text as a digit, a court card, an ASCII sign, a bracket or a space."""
    letter = text[at]
    if is_raised(letter):
        raise InputError(tr("Powers are not allowed."))
    sign = plain(letter)
    if len(sign) == 1:
        sign = PLAIN_SIGNS.get(sign, sign)
        if sign.isdecimal():
            return str(int(sign))
        is_a_sign = sign in OPERATORS + "="
        is_a_court_card = sign.upper() in COURT_CARDS
        if sign.isspace() or is_a_sign or is_a_court_card or bracket_of(sign):
            return sign.upper()
    if sign in _FORBIDDEN:
        raise InputError(tr(_FORBIDDEN[sign]))
    raise InputError(tr("{word} is not a card, a sign or a bracket.", word=quoted_word(text, at)))


def _plain_text(text: str) -> str:
    return "".join(_plain_character(text, at) for at in range(len(text)))


def _tokens(text: str) -> Tokens:
    """`K×(2.5)` gives `13`, `*`, `(`, `2.5` and `)`. A point is let through only between two digits."""
    between_points = _DECIMAL_POINT.split(text)
    cleaned = ".".join(map(_plain_text, between_points))
    if "**" in cleaned:
        raise InputError(tr("Powers are not allowed."))
    return [str(COURT_CARDS.get(token, token)) for token in _TOKEN.findall(cleaned)]


def _are_a_pair(opening: str, closing: str) -> bool:
    """In Unicode, every closing bracket comes one or two places after its opening one."""
    return ord(closing) - ord(opening) in (1, 2)


def _is_number(token: str) -> bool:
    return token[:1].isdecimal()


def can_begin(letter: str) -> bool:
    """Whether a character is one that a formula is made of."""
    try:
        return letter in ("\\", "$") or bool(_tokens(visible(letter)))
    except InputError:
        return False


def _negated(formula: Formula) -> Formula:
    """A formula with a minus before it. That of a number or a fraction is part of its name, as on the table."""
    if isinstance(formula, str) and _is_number(formula):
        return f"-{formula}"
    if isinstance(formula, Operation) and formula.operator == "/":
        return formula._replace(left=_negated(formula.left))
    return Operation(NOTHING, "-", formula)


class _Parser:
    """A recursive descent parser for one side. A sum has products, a product has factors, and a factor may be a sum."""

    def __init__(self, tokens: Tokens, has_results: bool) -> None:
        """`has_results` is for a side that may name results, which unlike cards may be negative or have a point."""
        self._unread = list(tokens)
        self._has_results = has_results

    def _peek(self) -> str:
        return self._unread[0] if self._unread else _END

    def _take(self) -> str:
        return self._unread.pop(0) if self._unread else _END

    def whole(self) -> Formula:
        formula = self._sum()
        if self._peek() != _END:
            raise InputError(tr("A closing bracket has no opening one."))
        return formula

    def _sum(self) -> Formula:
        formula = self._product()
        while self._peek() in ("+", "-"):
            operator = self._take()
            formula = Operation(formula, operator, self._product())
        return formula

    def _is_at_a_bracket(self) -> bool:
        return bracket_of(self._peek()) == "("

    def _is_past_a_product(self) -> bool:
        token = self._peek()
        return token in (_END, "+", "-") or bracket_of(token) == ")"

    def _product(self) -> Formula:
        """Next to a bracket, times may be left unwritten, as in `2(3+2)` or `(3+2)2`."""
        operator = ""
        last_was_bracketed = self._is_at_a_bracket()  # asked of each factor just before it is read
        formula = self._factor()
        while not self._is_past_a_product():
            if self._peek() in ("*", "/"):
                operator = self._take()
            elif not (last_was_bracketed or self._is_at_a_bracket()):
                raise InputError(tr("A sign is missing before {token}.", token=self._peek()))
            elif operator == "/":
                raise InputError(tr("After a division, a bracket with no sign can be read in two ways. Add the sign."))
            else:
                operator = "*"
            last_was_bracketed = self._is_at_a_bracket()
            formula = Operation(formula, operator, self._factor())
        return formula

    def _factor(self) -> Formula:
        token = self._take()
        if token == _END:
            raise InputError(tr("A number is missing at the end."))
        if "." in token and not self._has_results:
            raise InputError(tr(_FORBIDDEN["."]))
        if _is_number(token) or token == LAST:
            return token
        if token == "-" and self._has_results:
            return _negated(self._factor())
        if token == "-":
            raise InputError(tr("A leading minus is not allowed."))
        if bracket_of(token) != "(":
            raise InputError(tr("A number is missing before {token}.", token=signs(token)))
        formula = self._sum()
        closing = self._take()
        if closing == _END:
            raise InputError(tr("A bracket is not closed."))
        if not _are_a_pair(token, closing):
            raise InputError(
                tr("The bracket {token} is closed by {closing}, which does not match it.", token=token, closing=closing)
            )
        return formula


def _sides(step: Tokens) -> list[Tokens]:
    """The tokens between a step's equals signs. An empty side is left out."""
    texts = " ".join(step).split("=")
    return [text.split() for text in texts if text.strip()]


def _is_a_finished_equation(step: Tokens) -> bool:
    """Whether a step has an equals sign, and does not end with a token that needs another after it."""
    return "=" in step and step[-1] not in OPERATORS + "=("


def _goes_on_from_the_line_above(step: Tokens, first_token: str) -> bool:
    """A line goes on if it starts with `=`; or with a sign, after a side that has as many numbers as a whole answer."""
    numbers_by_side = [_DIGITS.findall(" ".join(side)) for side in _sides(step)]
    has_a_whole_answer = any(len(numbers) >= HAND_SIZE for numbers in numbers_by_side)
    return first_token == "=" or (first_token in OPERATORS and has_a_whole_answer)


def _split_at_gaps(lines: list[Tokens]) -> Iterator[Tokens]:
    """Between two equations, a new line parts the steps. So does a space after a result: `1+2=3 3+3=6`."""
    step: Tokens = []
    for line in lines:
        for at, token in enumerate(line):
            an_equation_follows = "=" in line[at + 1 :]
            if _is_a_finished_equation(step) and an_equation_follows:
                is_a_new_line = at == 0 and not _goes_on_from_the_line_above(step, token)
                is_a_new_number = _is_number(token) and _is_number(step[-1])
                if is_a_new_line or is_a_new_number:
                    yield step
                    step = []
            step.append(token)
    yield step


def _without_thousands_commas(text: str) -> str:
    """The comma in a result such as `1,000` parts no steps, either there or where that result is used again."""
    for result in _THOUSANDS.findall(text):
        as_a_whole_number = rf"(?<!\d){result}(?!\d)"
        text = re.sub(as_a_whole_number, result.replace(",", ""), text)
    return text


def _without_bullets(text: str) -> str:
    """In two lines or more, a mark that begins every line is a bullet, and each line is then a step."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    marks = [found[0] for found in map(_BULLET.match, lines) if found and not bracket_of(found[0])]
    shapes = {re.sub(r"\w+", "1", mark) for mark in marks}  # `1)` and `2)` have one
    if len(marks) == len(lines) > 1 and len(shapes) == 1:
        return ";".join(line.removeprefix(mark) for line, mark in zip(lines, marks, strict=True))
    return text


def _steps(text: str) -> list[Tokens]:
    """The tokens of each step."""
    if len(text) > LONGEST_TEXT:
        raise InputError(tr("That is more than {most} characters.", most=LONGEST_TEXT))
    # Only separators are made plain here, so that a raised digit is still seen to be a power.
    text = _WIDE_SEPARATOR.sub(lambda found: plain(found.group()), _without_bullets(visible(text)))
    text = without_latex(text)
    text = _LABEL.sub(";", text)  # what follows a label is a step of its own
    text = _BARE_POINT.sub("0.", text)
    text = _without_thousands_commas(text)
    steps: list[Tokens] = []
    for part in _BETWEEN_STEPS.split(text):
        steps += _split_at_gaps([_tokens(line) for line in part.splitlines()])
    return [step for step in steps if _sides(step)]


def _answer_and_working(step: Tokens) -> tuple[Tokens, list[Tokens]]:
    """The answer is the first side that is more than one number, so that `10=2*5` is read as `2*5=10` is."""
    sides = _sides(step)
    for at, side in enumerate(sides):
        if len(side) > 1:
            return side, sides[:at] + sides[at + 1 :]
    return sides[0], sides[1:]


def _starts_with_a_negative_result(answer: Tokens, earlier: Tokens) -> bool:
    """If an earlier step gave −2, then `-2*4` starts with that result, and does not take 2×4 from the last one."""
    match answer:
        case ["-", number, _, *_]:  # a minus, a number, and at least one more token
            return any(earlier[at : at + 3] == ["=", "-", number] for at in range(len(earlier)))
    return False


def _read_step(step: Tokens, goes_on: bool, earlier: Tokens) -> Written:
    """`earlier` is the tokens of all the steps before it."""
    answer, working = _answer_and_working(step)
    shown = [signs("".join(side)) for side in (answer, *working)]
    if goes_on and answer[0] in OPERATORS and not _starts_with_a_negative_result(answer, earlier):
        answer = [LAST, *answer]
    return Written(
        answer=_Parser(answer, has_results=goes_on).whole(),
        working=[_Parser(side, has_results=True).whole() for side in working],
        sides=shown,
    )


def read_formula(text: str, goes_on: bool = False) -> Written:
    """`goes_on` is for a game under way, where a formula may start with a sign, or name a card that is negative."""
    steps = _steps(text)
    if not steps:
        raise InputError(tr("There is no answer there."))
    read: list[Written] = []
    earlier_tokens: Tokens = []
    for step in steps:
        follows_a_step = bool(read)
        written = _read_step(step, goes_on or follows_a_step, earlier_tokens)
        if len(steps) > 1 and isinstance(written.answer, str):
            raise InputError(tr("{number} stands alone, but each step needs a sign.", number=signs(written.answer)))
        read.append(written)
        earlier_tokens += step
    *earlier, last = read
    return last._replace(earlier=tuple(earlier))


def value_of(formula: Formula, last: Value | None = None) -> Value | None:
    """What a formula is worth, or None if it divides by zero. `last` is the result that it may go on from."""
    if formula == LAST:
        return last
    if isinstance(formula, str):
        number = Fraction(formula)
        return number.numerator if number.denominator == 1 else number
    left = value_of(formula.left, last)
    right = value_of(formula.right)
    if left is None or right is None or (formula.operator == "/" and not right):
        return None
    return calculate(left, formula.operator, right)


def written_deal(text: str, on_the_table: Container[str], rules: Rules) -> WrittenDeal | None:
    """The deal that a text is, unless it is more like a sum. `11-58` is a number plate, unless either is a card."""
    try:
        deal = read_deal(text, rules)
    except InputError:
        return None
    cards, *_ = _BEFORE_A_TARGET.split(plain(text))
    dashes = [letter for letter in cards if letter in MINUS_SIGNS]
    numbers = _DIGITS.findall(cards)
    if len(numbers) < len(deal.hand) < HAND_SIZE:  # `952` is more like a number
        return None
    if len(dashes) > 1 or _DIVISION_OR_PRODUCT.search(cards):
        return None
    could_be_one_step = len(numbers) == 2 and (dashes or deal.target)
    if could_be_one_step and any(number in on_the_table for number in numbers):
        return None
    return deal
