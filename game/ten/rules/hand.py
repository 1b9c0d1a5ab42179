"""Hands, the rules of the puzzle, and the four games."""

import re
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
HIGHEST_TARGET, COUNTDOWN_TARGETS = 9999, range(101, 1000)
LONGEST_TEXT = 200
MOST_ON_A_SHEET, USUAL_ON_A_SHEET = 200, 20
COURT_CARDS = {"A": 1, "J": 11, "Q": 12, "K": 13}
MINUS_SIGNS = "-‐‑‒–—―−⁃˗➖─━ーᅳ"  # the last two are what Japanese and Korean keyboards offer
_LOOK_ALIKES = {"+": "➕✚ᐩ˖", "-": MINUS_SIGNS, "*": "×xXхХχ✕✖✗✘⨯⨉╳❌☓·⋅∙•・∗✱✳⁎", "/": "÷:∶∕⁄➗╱⟋⧸", "=": "═゠🟰"}
PLAIN_SIGNS = {alike: sign for sign, alikes in _LOOK_ALIKES.items() for alike in alikes}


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
        """Each card that there is, once."""
        return tuple(PILES.get(self.game) or range(self.lowest, self.highest + 1))

    def hands(self) -> Iterator[Hand]:
        """Every hand that differs under these rules."""
        if self.in_order:
            return product(self.deck, repeat=self.size)
        return combinations_with_replacement(self.deck, self.size)

    def standard(self, hand: Hand) -> Hand:
        """The one of `hands` that a hand counts as."""
        return hand if self.in_order else tuple(sorted(hand))


PLAIN = Rules()
TWENTY_FOUR = Rules(target=24, lowest=1, highest=HIGHEST_IN_A_DECK)
COUNTDOWN = Rules(target=952, whole=True, any_cards=True, size=6, game="countdown")
KRYPTO = Rules(target=24, whole=True, size=5, game="krypto")
GAMES = {"make-10": PLAIN, "24": TWENTY_FOUR, "countdown": COUNTDOWN, "krypto": KRYPTO}
PILES = {  # how many there are of each card
    COUNTDOWN.game: dict.fromkeys(range(1, 11), 2) | dict.fromkeys(LARGE_CARDS, 1),
    KRYPTO.game: dict(enumerate([3] * 6 + [4] * 4 + [2] * 7 + [1] * 8, 1)),
}


def game_of(rules: Rules) -> str:
    """Its name in GAMES. Any rules that are not those of another game are a kind of Make 10."""
    is_twenty_four = (rules.target, rules.highest) == (TWENTY_FOUR.target, TWENTY_FOUR.highest)
    return rules.game or ("24" if is_twenty_four else "make-10")


def with_deck(rules: Rules, deck: tuple[int, int]) -> Rules:
    if rules.game:
        raise InputError(f"{rules.game.title()} has its own cards")
    return rules._replace(lowest=deck[0], highest=deck[1])


def fitting(hand: Hand, target: int | None, rules: Rules) -> Rules:
    """For a deal that is pasted or typed. With a target, it is of the game that could have dealt it."""

    def deals(game: Rules) -> bool:
        targets = COUNTDOWN_TARGETS if game.game == COUNTDOWN.game else game.deck if game.game else [game.target]
        return len(hand) == game.size and {*hand} <= {*game.deck} and target in targets

    if target is None:
        return rules
    usual = rules if game_of(rules) == game_of(PLAIN) else PLAIN
    return next(filter(deals, (rules, TWENTY_FOUR, COUNTDOWN)), usual)._replace(target=target)


class Deal(NamedTuple):
    hand: Hand
    rules: Rules


def spaced(hand: Hand) -> str:
    return " ".join(map(str, hand))


def normal(text: str) -> str:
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


def checked_rules(rules: Rules) -> Rules:
    deck = read_deck(f"{rules.lowest}-{rules.highest}")
    if type(rules.size) is not int or rules.size not in SIZES or rules.game not in ("", *PILES):
        raise ValueError("not a game that can be dealt")
    if type(rules.large) is not int or not 0 <= rules.large <= len(LARGE_CARDS):
        raise ValueError("not a number of large cards")
    of_answers = read_target(str(rules.target)), bool(rules.in_order), *deck, bool(rules.whole), read_signs(rules.signs)
    return Rules(*of_answers, bool(rules.any_cards), rules.size, rules.game, rules.large)


def read_target(text: str) -> int:
    digits = re.sub(r"(?<=\d),(?=\d{3}$)", "", normal(text))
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
    letters = re.sub("[ ,;、'\"]", "", normal(text)) if isinstance(text, str) else ""
    found = {PLAIN_SIGNS.get(letter, letter) for letter in letters}
    if not found or not found.issubset(OPERATORS):
        raise InputError(tr("signs are one or more of + - x /, such as +-, not {text}", text=repr(text)))
    return "".join(sign for sign in OPERATORS if sign in found)


def read_deck(text: str) -> tuple[int, int]:
    """The lowest and highest card of `1-13`."""
    found = re.fullmatch(r"(\d+) ?[-–—−] ?(\d+)", normal(text))
    if not (found and int(found[1]) <= int(found[2]) <= HIGHEST_IN_A_DECK):
        raise InputError(f"cards are LOW-HIGH, from 0 up to {HIGHEST_IN_A_DECK}, not {text!r}")
    return int(found[1]), int(found[2])
