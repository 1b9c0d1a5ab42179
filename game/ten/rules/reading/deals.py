"""The one reader of deals: a label, the cards, and a target. It never drops or splits what could be a card.

It works from the outside in. `1) Make 24 from [3, 3, 8 and king]` loses its target, which is kept, and the words `from`
and `and`. It then loses the label `1)` and its brackets, and `king` becomes `k`. What is left must be only cards.
"""

import re
import unicodedata
from typing import NamedTuple

from game.base.common import InputError, visible
from game.base.words import tr
from game.ten.rules.hand import (
    COUNTDOWN,
    COUNTDOWN_TARGETS,
    COURT_CARDS,
    HAND_SIZE,
    LONGEST_TEXT,
    MINUS_SIGNS,
    PLAIN,
    Hand,
    Rules,
    checked_hand,
    normal,
    read_target,
)

_LETTER_CARDS = COURT_CARDS | {"T": 10}
_DOTS = "・·•∙⋅●"  # on a number plate they stand for leading zeros
_SEPARATORS = f" ,;|、&\"'“”‘’♠♥♦♣♤♡♢♧{_DOTS}"
_JOINERS = f"./{MINUS_SIGNS}"  # they part cards only if they part them all, as they may be inside a number

_LETTER = r"[^\W\d_]"  # of any alphabet
_WORD = re.compile(f"{_LETTER}+(?:['’]{_LETTER}+)?")  # `ten` or `don't`
_DIGIT_OR_DOT = rf"[\d{_DOTS}]"
_DASH_OR_SPACE = f"[{MINUS_SIGNS} ]"

_WHOLE_NUMBER = r"(\d,\d{3}|\d+)(?![.,/]?\d)"  # `24` or `6,561`, but no part of `2.5`
_TARGET_NOUN = r"(?:(?:the|your) )?(?:target|goal|object(?:ive)?|aim)(?: (?:number|card|value|total))?(?: (?:is|of))?"
_TARGET_VERB = r"(?:to )?(?:makes?|reach|get)"
_NAMED_TARGET = rf"(?:\b(?:{_TARGET_NOUN}|{_TARGET_VERB})|目標|목표)[ :=]*{_WHOLE_NUMBER}"  # `Target: 24`, anywhere
_FINAL_TARGET = rf"(?:[-=]+>|[=→⇒➡]) ?{_WHOLE_NUMBER}(?:\W*{_TARGET_NOUN})?\W*$"  # `= 24`, at the end
_TARGET = re.compile(f"{_NAMED_TARGET}|{_FINAL_TARGET}", re.IGNORECASE)
# A colon after a list of cards is an equals sign, as in `6 11 3 8 5 : 19`. After fewer, it ends a label.
_CARDS_AND_COLON = re.compile(r"(?P<cards>\b(?:(?:\d+|[AJQKT])[ ,]+){2}(?:\d+|[AJQKT])[ )\]}]*):(?= ?\d+\W*$)")
_NOUN_FOR_CARDS = r"(?:(?:the|your|playing) )*(?:cards|numbers|digits|hand)(?: (?:are|is|dealt))?"
_FILLER_WORD = re.compile(rf"\b(?:{_NOUN_FOR_CARDS}|from|with|using|use|given|and)\b ?[:=]?", re.IGNORECASE)
# A card that is spelt out, whose initial is its letter: the `k` of `king`.
_CARD_WORD = re.compile(r"\b(?=(?:ace|ten|jack|queen|king)\b)(?P<initial>.)\w+", re.IGNORECASE)

# The label of an item in a list. It is none if the same mark comes again, as in `①②③④` or `(1) (2) (3) (4)`.
_CIRCLED_LABEL = re.compile(r"^[①-⒛❶-❿](?!.*[①-⒛❶-❿])")
_BRACKETED_LABEL = r"\(?\w{1,3}\)(?!.*\))"  # `1)` or `(a)`
_NUMBERED_LABEL = r"\d{1,3}\. (?!.*\.\s)"  # `12. `
_WORDS = rf"{_LETTER}(?>{_LETTER}|[ '’-])*+"
_NAMED_LABEL = rf"(?![AJQKT] ){_WORDS}(?:#?\d{{1,3}} ?(?:{_WORDS})?)?: "  # `Q1: ` or `Round 2 cards: `
_LIST_LABEL = re.compile(f"^(?:{_BRACKETED_LABEL}|{_NUMBERED_LABEL}|{_NAMED_LABEL})")

# The label before the digits of a ticket or a number plate.
# These are never one: cards in letters, and a letter that may be a slip for 1 or 0.
_CARDS_IN_LETTERS = r"[AJQKajqk]+[\W\d]|(?i:t|zero|one|two|three|four|five|six|seven|eight|nine)\b|[lIOo]\d"
_JAPANESE_PLATE = r"[ぁ-ヺ一-鿿]+ ?\d{1,3} ?[ぁ-ん]"  # `品川 500 あ`
_KOREAN_PLATE = r"(?:[가-힣]+ ?)?\d{2,3} ?[가-힣]"  # `12가`
_WORD_OR_TWO = rf"{_LETTER}+(?:[ -](?![AJQKTajqkt]+\b){_LETTER}+)?"  # `No` or `Car D`, but not `Car K`
# A ticket has four digits or more, in one or two groups: `5432`, `54-32` or `・1-23`. So `l158` is no label and hand.
_FOUR_DIGITS = rf"(?:{_DIGIT_OR_DOT}{_DASH_OR_SPACE}?){{4}}"
_TICKET_DIGITS = rf"(?={_FOUR_DIGITS})(?:{_DIGIT_OR_DOT}{{2,}}|[{_DOTS}] ?\d){_DASH_OR_SPACE}?\d*\W*$"
# Any of those labels, with the marks after it, but only where a ticket's digits end the text: `No. ` in `No. 5432`.
_TICKET_LABEL = re.compile(
    rf"^(?!{_CARDS_IN_LETTERS})(?:{_JAPANESE_PLATE}|{_KOREAN_PLATE}|#|{_WORD_OR_TWO})-?[ .#]*(?={_TICKET_DIGITS})"
)

# What tells a hand from a board, a command or a path.
_SHORT_LABEL = re.compile(r"(?:(?i:no|car)\b\.? ?)?(?:[A-Z]{0,3}|[a-z]|[^A-Za-z]+)[ #-]*")  # `No. `, `AB-` or `クハ`
_FOUR_TO_SIX_DIGITS = re.compile(rf"(?:{_DIGIT_OR_DOT}{_DASH_OR_SPACE}?){{4,6}}")
_STANDS_FOR_A_NUMBER = re.compile(r"NAN|[AJQK]|\bT\b")  # a card's letter, or a program's `NaN` for a lost number
_DIGITS_AND_MARKS = re.compile(r"[^\w←-↓]*\d[\W\dー]*")  # with no letter, and no arrow before the first digit

_NEGATIVE_CARD = re.compile(r"(^|[ ,|])[-−]\d")
_TAB_BETWEEN_CARDS = re.compile(r"[\dAJQKT] *\t\s*[\dAJQKT]")  # as a spreadsheet gives them, in place of commas
_TAB_AS_A_COMMA = re.compile(r"(?<![^\dAJQKT\t]) *\t")  # but not the one after a label
_MISSING_CARD = re.compile(r"(^|[,;、]) *[,;、]")  # a comma at the start, or straight after another
_GAP = re.compile(r"(?<=[^\Wー])[\Wー]+(?=[^\Wー])")  # all that lies between two cards; Unicode takes ー for a letter

_GROUP = re.compile(r"[\dA-Z]+")  # `11` and `58` in `11-58`
_LETTER_THEN_DIGIT = re.compile(r"[A-Z]\d")
_NUMBER_OR_LETTER = re.compile(r"\d+|[A-Z]")
_TEN_OR_ONE_CHARACTER = re.compile(r"10|\w")


class WrittenDeal(NamedTuple):
    hand: Hand
    target: int | None


def bracket_of(token: str) -> str:
    """`(` or `)` for a bracket of any shape, and nothing for any other token."""
    if len(token) != 1:
        return ""
    by_unicode_category = {"Ps": "(", "Pe": ")"}
    return by_unicode_category.get(unicodedata.category(token), "")


def is_raised(letter: str) -> bool:
    """Whether a character is a superscript, such as `²`."""
    return unicodedata.decomposition(letter).startswith("<super>")


def quoted_word(text: str, at: int) -> str:
    """For a message: the whole word that has the character at that index, or the character if it is no letter."""
    words_here = (word.group() for word in _WORD.finditer(text) if word.start() <= at < word.end())
    word = next(words_here, text[at])
    return f"'{word}'" if word.isprintable() else repr(word)


def _without_brackets(text: str) -> str:
    """An opening bracket leaves a bar, so that the 24 of `3 3 8 8 (24)` is still seen to stand apart."""
    replacements = {"(": "|", ")": " "}
    return "".join(replacements.get(bracket_of(letter), letter) for letter in text).strip(" |")


def _cards_and_targets(text: str) -> tuple[str, list[str]]:
    """The text of the cards, with any ticket's label still before them; and each target that is named."""
    text = visible(text)
    if _TAB_BETWEEN_CARDS.search(text[:LONGEST_TEXT]):
        text = _TAB_AS_A_COMMA.sub(", ", text)
    text = _CIRCLED_LABEL.sub("", text.strip())  # this comes first, as `normal` would turn ① into 1
    text = normal(text)
    text = _CARDS_AND_COLON.sub(r"\g<cards>=", text)
    targets = [named or final for named, final in _TARGET.findall(text)]
    text = _TARGET.sub(" ", text)
    if targets:
        text = text.strip(" ,;:|")  # what parted the target from the cards
    text = _LIST_LABEL.sub("", text)
    text = _FILLER_WORD.sub(" ", text).lstrip(" ").rstrip(" .,;:|")
    text = _CARD_WORD.sub(r"\g<initial>", text)
    return _without_brackets(text), targets


def looks_like_hand(text: str) -> bool:
    """Whether a text is meant as a hand and not as a board or a path, even if it is a faulty one."""
    if len(text) > LONGEST_TEXT:
        return False
    cards, _ = _cards_and_targets(text)
    if label := _TICKET_LABEL.match(cards):
        # A word may be a command or a file's name, so only a carriage's or a plate's own kind of label counts.
        digits = cards[label.end() :]
        return bool(_SHORT_LABEL.fullmatch(label.group()) and _FOUR_TO_SIX_DIGITS.fullmatch(digits))
    in_digits = _STANDS_FOR_A_NUMBER.sub("1", cards.upper())
    return bool(_DIGITS_AND_MARKS.fullmatch(in_digits))


def _stands_apart(gap: str, others: list[str]) -> bool:
    """Whether one gap has a mark that no other has, as that before the 24 does in `3 3 8 8, 24`."""
    return any(mark in gap and mark not in "".join(others) for mark in "|;,")


def _may_be_inside_a_number(gaps: list[str]) -> bool:
    """Whether a point, slash or dash may be part of a number. It is in `1.5 2 3` and `12.34`, but not in `1.2.3.4`."""
    if len(gaps) == 1:  # a lone dash is that of a number plate, as in `11-58`
        (gap,) = gaps
        return "." in gap or "/" in gap
    joining = [gap for gap in gaps if any(mark in gap for mark in _JOINERS)]
    return 0 < len(joining) < len(gaps)


def _check_gaps(text: str, ends_on_target: bool) -> None:
    """Refuse a text if what lies between its cards leaves any doubt about them."""
    if _NEGATIVE_CARD.search(text):
        raise InputError(tr("a card cannot be negative"))
    if _MISSING_CARD.search(text):
        raise InputError(tr("a card is missing between two commas or tabs"))
    gaps = _GAP.findall(text)
    if len(gaps) >= HAND_SIZE:  # there are enough numbers for a usual hand and a target
        if _stands_apart(gaps[-1], gaps[:-1]) and not ends_on_target:
            raise InputError(tr("the last number may be a card or a target; put = before a target"))
        if _stands_apart(gaps[0], gaps[1:]):
            raise InputError(tr("the first number may be a card or a label; put ) after a label"))
    if _may_be_inside_a_number(gaps) or text.startswith("."):
        raise InputError(tr("a card is a whole number, with no point, slash or dash in it"))


def _possible_label(groups: list[str]) -> str | None:
    """A group that may be a label as well as cards: `24` in `24 3388`, or `Q1` in `Q1 2 3 4 8`."""
    if len(groups) == 2:
        shorter, longer = sorted(groups, key=len)
        return shorter if len(longer) >= HAND_SIZE else None
    if len(groups) > 2:
        for group in groups:
            if _LETTER_THEN_DIGIT.search(group):
                return group
    return None


def _leading_dots(text: str) -> int:
    unspaced = text.replace(" ", "")
    return len(unspaced) - len(unspaced.lstrip(_DOTS))


def _cards_as_written(text: str) -> list[str]:
    """The digits or the letter of each card, from a text in capitals."""
    groups = _GROUP.findall(text)
    if label := _possible_label(groups):
        raise InputError(
            tr("{group} may be a label or cards; leave it out, or put spaces between all cards", group=label)
        )
    numbers = _NUMBER_OR_LETTER.findall(text)
    if len(numbers) == HAND_SIZE or len(groups) > 2:
        return numbers
    if all(group.isdecimal() for group in groups):
        cards = list("".join(groups))
    else:  # among playing cards, as in `10JQ`, a 1 and a 0 are a ten
        cards = _TEN_OR_ONE_CHARACTER.findall(" ".join(groups))
    zeros = ["0"] * _leading_dots(text)
    as_on_a_plate = zeros + cards  # `・・19` is 0019
    return as_on_a_plate if len(as_on_a_plate) == HAND_SIZE else cards


def _ends_on_target(numbers: list[str], rules: Rules) -> bool:
    """Whether a last number that has no sign or name is the target, as it is after all the cards of Countdown."""
    if len(numbers) == COUNTDOWN.size + 1 and numbers[-1].isdecimal() and int(numbers[-1]) in COUNTDOWN_TARGETS:
        return True  # in any game, as no hand has so many cards, or so high a one
    return rules.has_own_deck and len(numbers) == rules.size + 1


def read_deal(text: str, rules: Rules = PLAIN) -> WrittenDeal:
    """`1158`, `4 2 K A`, `1) 2348`, `25 75 100 8 2 7 = 613`, or `11-58`, `・・19` and `D5432` as on a plate.

    One or two groups of digits are read digit by digit, and three or more as numbers.
    If the rules are of a game that deals its target, that may simply follow the cards.
    """
    if any(is_raised(letter) and letter.isdigit() for letter in text[:LONGEST_TEXT]):
        raise InputError(tr("Powers are not allowed."))
    text, targets = _cards_and_targets(text)
    text = _TICKET_LABEL.sub("", text)
    for at, letter in enumerate(text):
        is_of_a_card = letter.isdecimal() or letter.upper() in _LETTER_CARDS
        is_between_cards = letter in _SEPARATORS + _JOINERS
        if not (is_of_a_card or is_between_cards):
            raise InputError(tr("{word} is not a card", word=quoted_word(text, at)))
    if len(set(targets)) > 1:
        raise InputError(tr("a deal has only one target"))
    ends_on_target = not targets and _ends_on_target(_GROUP.findall(text.upper()), rules)
    _check_gaps(text, ends_on_target)
    cards = [_LETTER_CARDS.get(card) or int(card) for card in _cards_as_written(text.upper())]
    if ends_on_target:
        targets = [str(cards.pop())]
    return WrittenDeal(checked_hand(tuple(cards)), read_target(targets[0]) if targets else None)
