"""A hand that is entered a key at a time. A whole one is always what `read_hand` reads from the same keys."""

import re
from typing import NamedTuple

from game.common import InputError
from game.ten.hand import COURT_CARDS, HAND_SIZE, Hand, spaced
from game.words import tr


class Typed(NamedTuple):
    keys: str  # those that count, to which the next key is added
    cards: Hand
    may_grow: bool  # whether another key could change these cards or add to them

    @property
    def is_whole(self) -> bool:
        return len(self.cards) == HAND_SIZE


def laid(cards: Hand) -> Typed:
    """Cards that were not typed, or whose keys no longer matter."""
    return Typed(f"{spaced(cards)} ".lstrip() * (len(cards) < HAND_SIZE), cards, len(cards) < HAND_SIZE)


def _cards(keys: str, deck: range) -> Hand | None:
    """None if no hand of the deck starts with these keys."""
    digits, numbers = re.findall(r"\S", keys), re.findall(r"\d+|\S", keys)
    if deck[-1] < 10:
        readings = [digits]
    elif len(numbers) == HAND_SIZE or len(keys.split()) + keys.endswith(" ") > 2:
        readings = [numbers]
    else:
        readings = [digits, numbers] if len(digits) == HAND_SIZE or " " not in keys else [numbers, digits]
    for words in readings:
        cards = tuple(COURT_CARDS.get(word) or int(word) for word in words)
        if cards[-1:] == (1,) and keys.endswith("1") and 1 not in deck and deck[-1] >= 10:
            cards = cards[:-1]  # it can only be the start of a card from 10 to 13
        if len(words) <= HAND_SIZE and all(card in deck for card in cards) and not re.search(r"\b0\d", " ".join(words)):
            return cards
    return None


def typed(keys: str, deck: range) -> Typed:
    """The keys are digits, spaces, and A, J, Q, K or T for 10. One that a whole hand cannot take begins a new hand.

    Raises InputError for a key that gives no card of the deck.
    """
    kept: str = ""
    cards: Hand = ()
    for key in keys.upper():
        key = " 10 " if key == "T" else key
        for attempt in [kept + key, key] if len(cards) == HAND_SIZE and key != " " else [kept + key]:
            attempt = re.sub(" +", " ", attempt).lstrip()
            if re.fullmatch(r"[\d AJQK]*", attempt) and (found := _cards(attempt, deck)) is not None:
                kept, cards = attempt, found
                break
        else:
            if key != " ":
                raise InputError(tr("These cards run from {lowest} to {highest}", lowest=deck[0], highest=deck[-1]))
    more = (f"{gap}{card}" for gap in ("", " ") for card in (0, *deck))
    return Typed(kept, cards, any(_cards(kept + keys, deck) is not None for keys in more))
