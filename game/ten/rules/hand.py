"""Hands, the rules of the puzzle, and the four games."""

import re
from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from game.base.common import InputError, plain
from game.base.words import tr
from game.ten.rules.expression import OPERATORS

Hand = tuple[int, ...]

HAND_SIZE = 4  # the usual one
SIZES = range(3, 7)
HIGHEST_CARD = 100
HIGHEST_IN_A_DECK = 13  # of a deck whose hands can all be listed
LARGE_CARDS = 25, 50, 75, 100
HIGHEST_TARGET = 9999
COUNTDOWN_TARGETS = range(101, 1000)
LONGEST_TEXT = 200
MOST_ON_A_SHEET = 200
USUAL_ON_A_SHEET = 20
COURT_CARDS = {"A": 1, "J": 11, "Q": 12, "K": 13}
MINUS_SIGNS = "-‐‑‒–—―−⁃˗➖─━ーᅳ"  # the last two are what Japanese and Korean keyboards offer
_LOOK_ALIKES = {"+": "➕✚ᐩ˖", "-": MINUS_SIGNS, "*": "×xXхХχ✕✖✗✘⨯⨉╳❌☓·⋅∙•・∗✱✳⁎", "/": "÷:∶∕⁄➗╱⟋⧸", "=": "═゠🟰"}
PLAIN_SIGNS = {alike: sign for sign, alikes in _LOOK_ALIKES.items() for alike in alikes}

_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}$)")  # as in `9,999`
_BETWEEN_SIGNS = re.compile("[ ,;、'\"]")
_RANGE = re.compile(r"(?P<lowest>\d+) ?[-–—−] ?(?P<highest>\d+)")  # `1-13`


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
    game: str = ""  # named only for a game that has its own deck, and deals the target too
    large: int = 2  # how many of Countdown's cards are large

    @property
    def has_own_deck(self) -> bool:
        """Whether this is Countdown or Krypto, which deal their targets too."""
        return bool(self.game)

    @property
    def of_answers(self) -> "Rules":
        """Only the rules that say which answers are right."""
        return Rules(self.target, self.in_order, whole=self.whole, signs=self.signs, any_cards=self.any_cards)

    @property
    def of_four_cards(self) -> "Rules":
        """The nearest rules under which every hand can be listed and rated."""
        return PLAIN if self.has_own_deck else self._replace(size=HAND_SIZE, any_cards=False)

    @property
    def deck(self) -> Hand:
        """Each card that there is, once."""
        if self.game in PILES:
            return tuple(PILES[self.game])
        return tuple(range(self.lowest, self.highest + 1))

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
    KRYPTO.game: (
        dict.fromkeys(range(1, 7), 3)
        | dict.fromkeys(range(7, 11), 4)
        | dict.fromkeys(range(11, 18), 2)
        | dict.fromkeys(range(18, 26), 1)
    ),
}


def game_of(rules: Rules) -> str:
    """The name in GAMES of the game with these rules. Any that are not another game's are a kind of Make 10."""
    if rules.has_own_deck:
        return rules.game
    is_twenty_four = rules.target == TWENTY_FOUR.target and rules.highest == TWENTY_FOUR.highest
    return "24" if is_twenty_four else "make-10"


def with_deck(rules: Rules, deck: tuple[int, int]) -> Rules:
    """The rules with another lowest and highest card."""
    if rules.has_own_deck:
        raise InputError(f"{rules.game.title()} has its own cards")
    lowest, highest = deck
    return rules._replace(lowest=lowest, highest=highest)


def _could_deal(rules: Rules, hand: Hand, target: int) -> bool:
    if len(hand) != rules.size or not set(hand).issubset(rules.deck):
        return False
    if rules.game == COUNTDOWN.game:
        return target in COUNTDOWN_TARGETS
    if rules.game == KRYPTO.game:
        return target in rules.deck
    return target == rules.target


def fitting(hand: Hand, target: int | None, rules: Rules) -> Rules:
    """The rules for a deal that is pasted or typed. With a target, they are of the game that could have dealt it."""
    if target is None:
        return rules
    for game in rules, TWENTY_FOUR, COUNTDOWN:
        if _could_deal(game, hand, target):
            return game._replace(target=target)
    usual = rules if game_of(rules) == game_of(PLAIN) else PLAIN
    return usual._replace(target=target)


class Deal(NamedTuple):
    hand: Hand
    rules: Rules


def spaced(hand: Hand) -> str:
    return " ".join(map(str, hand))


def normal(text: str) -> str:
    """A short text in plain characters, with single spaces. A long one raises InputError."""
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


def checked_rules(rules: Rules) -> Rules:
    """Rules from outside the game, with every field of its proper type. Faulty ones raise ValueError."""
    # The deck and the target are written out and read back, so that they pass the same checks as typed ones.
    lowest, highest = read_deck(f"{rules.lowest}-{rules.highest}")
    if type(rules.size) is not int or rules.size not in SIZES or rules.game not in ("", *PILES):
        raise ValueError("not a game that can be dealt")
    if type(rules.large) is not int or not 0 <= rules.large <= len(LARGE_CARDS):
        raise ValueError("not a number of large cards")
    return rules._replace(
        target=read_target(str(rules.target)),
        in_order=bool(rules.in_order),
        lowest=lowest,
        highest=highest,
        whole=bool(rules.whole),
        signs=read_signs(rules.signs),
        any_cards=bool(rules.any_cards),
    )


def read_target(text: str) -> int:
    digits = _THOUSANDS_COMMA.sub("", normal(text))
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
    letters = _BETWEEN_SIGNS.sub("", normal(text)) if isinstance(text, str) else ""
    found = {PLAIN_SIGNS.get(letter, letter) for letter in letters}
    if not found or not found.issubset(OPERATORS):
        raise InputError(tr("signs are one or more of + - x /, such as +-, not {text}", text=repr(text)))
    return "".join(sign for sign in OPERATORS if sign in found)


def read_deck(text: str) -> tuple[int, int]:
    """The lowest and highest card of `1-13`."""
    if found := _RANGE.fullmatch(normal(text)):
        lowest, highest = int(found["lowest"]), int(found["highest"])
        if lowest <= highest <= HIGHEST_IN_A_DECK:
            return lowest, highest
    raise InputError(f"cards are LOW-HIGH, from 0 up to {HIGHEST_IN_A_DECK}, not {text!r}")
