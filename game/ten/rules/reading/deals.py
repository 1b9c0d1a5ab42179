"""The one reader of deals: a label, the cards, and a target. It never drops or splits what could be a card."""

import re
import unicodedata
from typing import NamedTuple

from game.base.common import InputError, visible
from game.base.words import tr
from game.ten.rules.hand import (
    COURT_CARDS,
    HAND_SIZE,
    LONGEST_TEXT,
    MINUS_SIGNS,
    Deal,
    Hand,
    Rules,
    checked_hand,
    normal,
    quoted,
    read_target,
    spaced,
)

_LETTER_CARDS = COURT_CARDS | {"T": 10}
_DOTS = "・·•∙⋅●"  # on a number plate they stand for leading zeros
_SEPARATORS = f" ,;|、&\"'“”‘’♠♥♦♣♤♡♢♧{_DOTS}"
_JOINERS = f"./{MINUS_SIGNS}"  # they part cards only if they part them all, as they may be inside a number

_NUMBER = r"(\d,\d{3}|\d+)(?![.,/]?\d)"
_TARGET = re.compile(
    rf"(?i)(?:\b(?:target|goal|(?:to )?makes?)|目標|목표)[ :=]*{_NUMBER}|(?:[-=]+>|[=→⇒➡]) ?{_NUMBER}\W*$"
)
_PASSED_OVER = re.compile(r"(?i)\b(?:cards|numbers|digits|hand|from|with|using|and)\b ?[:=]?")
_CARD_WORD = re.compile(r"(?i)\b(?=(?:ace|ten|jack|queen|king)\b)(.)\w+")
_LIST_LABEL = re.compile(r"^(?:\(?\w{1,3}\)(?!.*\))|\d{1,3}\. (?!.*\.\s)|[^\W\d_]+ ?\d{0,3}: )")
# Before a ticket's digits, the start of a Japanese or a Korean number plate, or a word or two.
_TICKET_LABEL = re.compile(
    r"^(?![AJQKajqk]+[\W\d]|(?i:t|zero|one|two|three|four|five|six|seven|eight|nine)\b)"
    r"(?:[ぁ-ヺ一-鿿]+ ?\d{1,3} ?[ぁ-ん]|(?:[가-힣]+ ?)?\d{2,3} ?[가-힣]|#"
    r"|[^\W\d_]+(?:[ -](?![AJQKTajqkt]+\b)[^\W\d_]+)?)-?[ .#]*"
    rf"(?=(?:[\d{_DOTS}]{{2,}}|[{_DOTS}] ?\d)[{MINUS_SIGNS} ]?\d*\W*$)"
)


class WrittenDeal(NamedTuple):
    hand: Hand
    target: int | None


def _cards_and_targets(text: str) -> tuple[str, list[str]]:
    """All but a ticket's label is taken from around the cards."""
    text = visible(text).strip()
    text = normal(re.sub(r"^[①-⒛❶-❿](?!.*[①-⒛❶-❿])", "", text))
    targets = ["".join(found) for found in _TARGET.findall(text)]
    text = _PASSED_OVER.sub(" ", _TARGET.sub(" ", text)).strip(" ,;:|" * bool(targets) + " ").rstrip(" .,;")
    text = _CARD_WORD.sub(r"\1", _LIST_LABEL.sub("", text))
    unbracketed = "".join({"Ps": "|", "Pe": " "}.get(unicodedata.category(one), one) for one in text)
    return unbracketed.strip(" |"), targets


def looks_like_hand(text: str) -> bool:
    """Whether a text is meant as a hand and not as a board or a path, even if it is a faulty one."""
    if len(text) > LONGEST_TEXT:
        return False
    if label := _TICKET_LABEL.match(text := _cards_and_targets(text)[0]):
        # A word may be a command or a file's name, so only a carriage's or a plate's own kind of label counts.
        is_short = re.fullmatch(r"(?:(?i:no|car)\b\.? ?)?(?:[A-Z]{0,3}|[a-z]|[^A-Za-z]+)[ #-]*", label[0])
        return bool(is_short and re.fullmatch(rf"(?:[\d{_DOTS}][{MINUS_SIGNS} ]?){{4,6}}", text[label.end() :]))
    return re.fullmatch(r"[^\w←-↓]*\d[\W\dー]*", re.sub(r"NAN|[AJQK]|\bT\b", "1", text.upper())) is not None


def _check_gaps(text: str) -> None:
    if re.search(r"(^|[ ,|])[-−]\d", text):
        raise InputError(tr("a card cannot be negative"))
    if re.search(r"(^|[,;、]) *[,;、]", text):
        raise InputError(tr("a card is missing between two commas"))
    gaps = re.findall(r"(?<=[^\Wー])[\Wー]+(?=[^\Wー])", text)
    if len(gaps) >= HAND_SIZE and {*gaps[-1]} & {*"|;"} - {*"".join(gaps[:-1])}:
        raise InputError(tr("the last number may be a card or a target; put = before a target"))
    joined = [gap for gap in gaps if {*gap} & {*_JOINERS}]
    if (joined and (joined != gaps or (len(gaps) == 1 and {*gaps[0]} & {*"./"}))) or text.startswith("."):
        raise InputError(tr("a card is a whole number, with no point, slash or dash in it"))


def read_deal(text: str) -> WrittenDeal:
    """`1158`, `4 2 K A`, `1) 2348`, `25 75 100 8 2 7 = 613`, or `11-58`, `・・19` and `D5432` as on a plate.

    One or two groups of digits are read digit by digit, and three or more as numbers.
    """
    if any(unicodedata.decomposition(one).startswith("<super>") and one.isdigit() for one in text[:LONGEST_TEXT]):
        raise InputError(tr("Powers are not allowed."))
    text, targets = _cards_and_targets(text)
    text = _TICKET_LABEL.sub("", text)
    for letter in text:
        if not (letter.isdecimal() or letter.upper() in _LETTER_CARDS or letter in _SEPARATORS + _JOINERS):
            raise InputError(tr("{letter} is not a digit", letter=quoted(letter)))
    if len({*targets}) > 1:
        raise InputError(tr("a deal has only one target"))
    _check_gaps(text)
    cards, groups = re.findall(r"\d+|[A-Z]", text.upper()), re.findall(r"[\dA-Z]+", text.upper())
    doubtful = [group for group in groups if len(groups) > 2 and re.search(r"[A-Z]\d", group)]
    doubtful += [min(groups, key=len)] if len(groups) == 2 and len(max(groups, key=len)) >= HAND_SIZE else []
    for group in doubtful:
        raise InputError(
            tr("{group} may be a label or cards; leave it out, or put spaces between all cards", group=group)
        )
    if len(cards) != HAND_SIZE and len(groups) <= 2:
        zeros = len(text.replace(" ", "")) - len(text.replace(" ", "").lstrip(_DOTS))
        cards = re.findall(r"10|\w" if re.search("[A-Z]", "".join(groups)) else r"\w", " ".join(groups))
        cards[:0] = "0" * zeros if zeros + len(cards) == HAND_SIZE else ""
    hand = checked_hand(tuple(_LETTER_CARDS.get(card) or int(card) for card in cards))
    return WrittenDeal(hand, read_target(targets[0]) if targets else None)


def aimed(written: WrittenDeal, rules: Rules, asked: int | None) -> Deal:
    """For the commands and the API, where a target may be asked for apart from the cards."""
    hand, target = written
    if target and asked not in (None, target):
        raise InputError(f"the cards come with the target {target}, but {asked} was asked for")
    if rules.game and not (target or asked):
        raise InputError(f"{rules.game.title()} needs a target, as in: {spaced(hand)} = {rules.target}")
    return Deal(hand, rules._replace(target=target or rules.target))
