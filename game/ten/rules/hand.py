"""Hands, the rules of the puzzle, and reading both from text."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from game.base.common import InputError, plain
from game.base.words import tr
from game.ten.rules.expression import OPERATORS

Hand = tuple[int, ...]

HAND_SIZE, SIZES = 4, range(3, 7)  # the usual one, and all
HIGHEST_CARD, HIGHEST_IN_A_DECK = 100, 13  # the second is for a deck whose hands are all listed
LARGE_CARDS = 25, 50, 75, 100
HIGHEST_TARGET = 9999
LONGEST_TEXT = 200
MOST_ON_A_SHEET, USUAL_ON_A_SHEET = 200, 20
COURT_CARDS = {"A": 1, "J": 11, "Q": 12, "K": 13}
MINUS_SIGNS = "-‐‑‒–—―−⁃˗➖─━ーᅳ"  # the last two are what Japanese and Korean keyboards offer
_DOTS = "・·•∙⋅●"
_SEPARATORS = f" ,;|/、\"'“”‘’♠♥♦♣♤♡♢♧{MINUS_SIGNS}{_DOTS}"
_LOOK_ALIKES = {"+": "➕✚ᐩ˖", "-": MINUS_SIGNS, "*": "×xXхХχ✕✖✗✘⨯⨉╳❌☓·⋅∙•・∗✱✳⁎", "/": "÷:∶∕⁄➗╱⟋⧸", "=": "═゠🟰"}
PLAIN_SIGNS = {alike: sign for sign, alikes in _LOOK_ALIKES.items() for alike in alikes}

# What may stand before a hand: the start of a Japanese or a Korean number plate, or a word or two.
_LABEL = re.compile(
    r"(?:[ぁ-ヺ一-鿿]+ ?\d{1,3} ?[ぁ-ん]|(?:[가-힣]+ ?)?\d{2,3} ?[가-힣]|#"
    r"|[^\W\d_]+(?:[ -](?![AJQKajqk]+\b)[^\W\d_]+)?)-?[ .:#]*"
)


class Rules(NamedTuple):
    """The defaults are the plain puzzle. The order of the fields is in players' saves."""

    target: int = 10
    in_order: bool = False  # the cards stay as they were dealt, as on a ticket
    lowest: int = 0
    highest: int = 9
    whole: bool = False  # no step may give a fraction or a negative number
    signs: str = OPERATORS  # those that may be used, in the order of OPERATORS
    any_cards: bool = False  # cards may be left out
    # These, like the deck, say only what is dealt and typed. A hand of any size or cards can be played under them.
    size: int = HAND_SIZE
    game: str = ""  # one that has its own deck, and deals the target too
    large: int = 2  # how many of Countdown's cards are large

    @property
    def of_answers(self) -> "Rules":
        """Only those that say which answers are right."""
        return Rules(self.target, self.in_order, whole=self.whole, signs=self.signs, any_cards=self.any_cards)

    @property
    def of_four_cards(self) -> "Rules":
        """The nearest rules under which every hand can be listed and rated."""
        return PLAIN if self.game else self._replace(size=HAND_SIZE, any_cards=False)

    @property
    def deck(self) -> Hand:
        return _DECKS.get(self.game) or tuple(range(self.lowest, self.highest + 1))

    def hands(self) -> Iterator[Hand]:
        """Every hand of four cards that differs under these rules."""
        if self.in_order:
            return product(self.deck, repeat=HAND_SIZE)
        return combinations_with_replacement(self.deck, HAND_SIZE)

    def standard(self, hand: Hand) -> Hand:
        """The one of `hands` that a hand counts as."""
        return hand if self.in_order else tuple(sorted(hand))


PLAIN = Rules()
TWENTY_FOUR = Rules(target=24, lowest=1, highest=HIGHEST_IN_A_DECK)
COUNTDOWN = Rules(target=952, whole=True, any_cards=True, size=6, game="countdown")
KRYPTO = Rules(target=24, whole=True, size=5, game="krypto")
_DECKS = {COUNTDOWN.game: (*range(1, 11), *LARGE_CARDS), KRYPTO.game: tuple(range(1, 26))}


class Deal(NamedTuple):
    hand: Hand
    rules: Rules


def spaced(hand: Hand) -> str:
    return " ".join(map(str, hand))


def _normal(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise InputError(tr("more than {most} characters", most=LONGEST_TEXT))
    return " ".join(plain(text).split())


def checked_cards(cards: Hand) -> Hand:
    for card in cards:
        if type(card) is not int or not 0 <= card <= HIGHEST_CARD:
            raise InputError(
                tr("{card} is not a card: they run from 0 to {highest}", card=repr(card), highest=HIGHEST_CARD)
            )
    return cards


def checked_hand(cards: Hand) -> Hand:
    if len(cards) not in SIZES:
        raise InputError(tr("a hand is 3 to 6 cards, not {count}", count=len(cards)))
    return checked_cards(cards)


def quoted(letter: str) -> str:
    """A character for a message, as it was typed if it can be seen."""
    return f"'{letter}'" if letter.isprintable() else repr(letter)


def _strays(text: str) -> list[str]:
    return [
        letter for letter in text if not (letter.isdecimal() or letter.upper() in COURT_CARDS or letter in _SEPARATORS)
    ]


def _label(text: str) -> str:
    """The `D` of `D5432`. Letters that could be court cards are cards, and never a label."""
    found = _LABEL.match(text)
    return found[0] if found and _strays(found[0]) and re.match(r"(?!/).*\d", text[found.end() :]) else ""


def _unbracketed(text: str) -> str:
    return "".join(" " if unicodedata.category(letter) in ("Ps", "Pe") else letter for letter in _normal(text)).strip()


def looks_like_hand(text: str) -> bool:
    """Whether a text is meant as a hand and not as a board or a path, even if it is a faulty one."""
    if len(text) > LONGEST_TEXT:
        return False
    if label := _label(bare := _unbracketed(text)):
        # A word may be a command or a file's name, so only a carriage's or a plate's own kind of label counts.
        is_short = re.fullmatch(r"(?:(?i:no|car)\b\.? ?)?(?:[A-Z]{0,3}|[a-z]|[^A-Za-z]+)[ #-]*", label)
        if is_short and re.fullmatch(rf"(?:[\d{_DOTS}][{MINUS_SIGNS} ]?){{4,6}}", bare.removeprefix(label)):
            return True
    cards = re.sub("[AJQK]", "1", _normal(text).upper())
    return re.fullmatch(r"[^\w←-↓]*\d[\W\dー]*", cards) is not None


def read_hand(text: str) -> Hand:
    """`1158`, `1 1 5 8`, `4 2 K A`, or `11-58`, `・・19` and `D5432` as on a plate.

    One or two groups of digits are read digit by digit, and three or more as numbers.
    """
    text = _unbracketed(text)
    text = text.removeprefix(_label(text))
    if strays := _strays(text):
        raise InputError(tr("{letter} is not a digit", letter=quoted(strays[0])))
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
    if type(rules.size) is not int or rules.size not in SIZES or rules.game not in ("", *_DECKS):
        raise ValueError("not a game that can be dealt")
    if type(rules.large) is not int or not 0 <= rules.large <= len(LARGE_CARDS):
        raise ValueError("not a number of large cards")
    of_answers = read_target(str(rules.target)), bool(rules.in_order), *deck, bool(rules.whole), read_signs(rules.signs)
    return Rules(*of_answers, bool(rules.any_cards), rules.size, rules.game, rules.large)


def read_target(text: str) -> int:
    digits = re.sub(r"(?<=\d),(?=\d{3}$)", "", _normal(text))
    if not (digits.isdecimal() and 1 <= int(digits) <= HIGHEST_TARGET):
        raise InputError(
            tr(
                "a target is a whole number from 1 to {highest}, not {text}",
                highest=f"{HIGHEST_TARGET:,}",
                text=repr(digits),
            )
        )
    return int(digits)


def read_signs(text: str) -> str:
    """`+-`, `× ÷` or `-,+`, as ASCII in the order of OPERATORS."""
    letters = re.sub("[ ,;、'\"]", "", _normal(text)) if isinstance(text, str) else ""
    found = {PLAIN_SIGNS.get(letter, letter) for letter in letters}
    if not found or not found.issubset(OPERATORS):
        raise InputError(tr("signs are one or more of + - x /, such as +-, not {text}", text=repr(text)))
    return "".join(sign for sign in OPERATORS if sign in found)


def read_deck(text: str) -> tuple[int, int]:
    """The lowest and highest card of `1-13`."""
    found = re.fullmatch(r"(\d+) ?[-–—−] ?(\d+)", _normal(text))
    if not (found and int(found[1]) <= int(found[2]) <= HIGHEST_IN_A_DECK):
        raise InputError(f"cards are LOW-HIGH, from 0 up to {HIGHEST_IN_A_DECK}, not {text!r}")
    return int(found[1]), int(found[2])
