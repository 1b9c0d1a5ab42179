"""Hands, the variants of the puzzle, and reading both from text."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from game.common import InputError, plain
from game.words import tr

Hand = tuple[int, ...]

HAND_SIZE = 4
HIGHEST_CARD = 13
HIGHEST_TARGET = 9999
LONGEST_TEXT = 200
MOST_ON_A_SHEET, USUAL_ON_A_SHEET = 200, 20
COURT_CARDS = {"A": 1, "J": 11, "Q": 12, "K": 13}
MINUS_SIGNS = "-‐‑‒–—―−⁃˗➖─━ーᅳ"  # the last two are what Japanese and Korean keyboards offer
_DOTS = "・·•∙⋅●"
_SEPARATORS = f" ,;|/、\"'“”‘’♠♥♦♣♤♡♢♧{MINUS_SIGNS}{_DOTS}"


class Rules(NamedTuple):
    """A variant. The defaults are the plain puzzle."""

    target: int = 10
    in_order: bool = False  # the cards stay as they were dealt, as on a ticket
    lowest: int = 0
    highest: int = 9
    whole: bool = False  # no step may give a fraction or a negative number

    @property
    def deck(self) -> range:
        return range(self.lowest, self.highest + 1)

    def hands(self) -> Iterator[Hand]:
        """Every hand that differs under these rules."""
        if self.in_order:
            return product(self.deck, repeat=HAND_SIZE)
        return combinations_with_replacement(self.deck, HAND_SIZE)

    def standard(self, hand: Hand) -> Hand:
        """The one of `hands` that a hand counts as."""
        return hand if self.in_order else tuple(sorted(hand))


PLAIN = Rules()
TWENTY_FOUR = Rules(target=24, lowest=1, highest=HIGHEST_CARD)


def spaced(hand: Hand) -> str:
    return " ".join(map(str, hand))


def _normal(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise InputError(tr("more than {most} characters", most=LONGEST_TEXT))
    return " ".join(plain(text).split())


def checked_cards(cards: Hand) -> Hand:
    for card in cards:
        if type(card) is not int or not 0 <= card <= HIGHEST_CARD:
            raise InputError(tr("{card} is not a card: they run from 0 to 13", card=repr(card)))
    return cards


def checked_hand(cards: Hand) -> Hand:
    if len(cards) != HAND_SIZE:
        raise InputError(tr("a hand is 4 cards, not {count}", count=len(cards)))
    return checked_cards(cards)


def looks_like_hand(text: str) -> bool:
    """Whether a text is meant as a hand and not as a board or a path, even if it is a faulty one."""
    if len(text) > LONGEST_TEXT:
        return False
    cards = re.sub("[AJQK]", "1", _normal(text).upper())
    return re.fullmatch(r"[^\w←-↓]*\d[\W\dー]*", cards) is not None


def read_hand(text: str) -> Hand:
    """`1158`, `1 1 5 8`, `11-58`, `4 2 K A`, or `・・19` as on a number plate. Cards from 10 to 13 need separators."""
    text = "".join(" " if unicodedata.category(letter) in ("Ps", "Pe") else letter for letter in _normal(text)).strip()
    for letter in text:
        if not (letter.isdecimal() or letter.upper() in COURT_CARDS or letter in _SEPARATORS):
            raise InputError(tr("{letter} is not a digit", letter=repr(letter)))
    if re.search(r"(^|[ ,])[-−]\d", text):
        raise InputError(tr("a card cannot be negative"))
    cards = re.findall(r"\d+|[AJQK]", text.upper())
    if len(cards) != HAND_SIZE and len(re.findall(r"[\dAJQK]+", text.upper())) <= 2:
        zeros = len(text.replace(" ", "")) - len(text.replace(" ", "").lstrip(_DOTS))
        cards = list("".join(cards))
        cards[:0] = "0" * zeros if zeros + len(cards) == HAND_SIZE else ""
    return checked_hand(tuple(COURT_CARDS.get(card) or int(card) for card in cards))


def checked_rules(rules: Rules) -> Rules:
    deck = read_deck(f"{rules.lowest}-{rules.highest}")
    return Rules(read_target(str(rules.target)), bool(rules.in_order), *deck, bool(rules.whole))


def read_target(text: str) -> int:
    digits = re.sub(r"(?<=\d),(?=\d{3}$)", "", _normal(text))
    if not (digits.isdecimal() and 1 <= int(digits) <= HIGHEST_TARGET):
        raise InputError(f"a target is a whole number from 1 to {HIGHEST_TARGET:,}, not {digits!r}")
    return int(digits)


def read_deck(text: str) -> tuple[int, int]:
    """The lowest and highest card of `1-13`."""
    found = re.fullmatch(r"(\d+) ?[-–—−] ?(\d+)", _normal(text))
    if not (found and int(found[1]) <= int(found[2]) <= HIGHEST_CARD):
        raise InputError(f"cards are LOW-HIGH, from 0 up to {HIGHEST_CARD}, not {text!r}")
    return int(found[1]), int(found[2])
