"""A hand that is entered a key at a time. Its digits are grouped into cards as `read_deal` groups them."""

import re
from typing import NamedTuple

from game.base.common import InputError
from game.base.words import tr
from game.ten.rules.hand import COURT_CARDS, SIZES, Hand, Rules

_SPACES = re.compile(" +")
_NUMBER_OR_LETTER = re.compile(r"\d+|\S")


def _card(word: str, deck: Hand) -> int | None:
    """The card of the deck that some digits or a letter stand for, if there is one. `07` is none."""
    if word != "0" and word.startswith("0"):
        return None
    card = COURT_CARDS.get(word) or int(word)
    return card if card in deck else None


class Typed(NamedTuple):
    size: int  # how many cards it is to have
    cards: Hand = ()
    keys: str = ""  # what was typed for the last cards, which the next key may yet change
    settled: int = 0  # how many cards come before those
    previous: Hand = ()  # the whole hand that these cards were typed straight after

    @property
    def is_whole(self) -> bool:
        return len(self.cards) == self.size

    def erased(self) -> "Typed":
        return laid(self.cards[:-1], self.size)

    def added(self, card: int, rules: Rules) -> "Typed":
        """The hand with one more card. If it is whole already, that card begins a new hand."""
        start = self._next(rules) if self.is_whole else self
        with_the_card = laid((*start.cards, card), start.size)
        return with_the_card._replace(previous=start.previous)

    def _next(self, rules: Rules) -> "Typed":
        """The empty hand that follows this one."""
        return Typed(rules.size, previous=self.cards)

    @property
    def can_rejoin(self) -> bool:
        """Whether these cards and the hand before them could be one longer hand."""
        return bool(self.previous and self.cards) and len(self.previous + self.cards) in SIZES

    def longer(self) -> "Typed":
        """A long ticket's last digits are put back on its first ones. Otherwise there is a place for one more card."""
        return laid(self.previous + self.cards) if self.can_rejoin else laid(self.cards, self.size + 1)

    def pressed(self, key: str, rules: Rules) -> "Typed":
        """The hand after a key, which is a digit, a space, or A, J, Q, K or T for 10.

        A key that a whole hand cannot take begins a new hand. One that gives no card of the deck raises InputError.
        """
        key = " 10 " if key.upper() == "T" else key.upper()  # the spaces keep a ten apart from the digits beside it
        starts = [self]
        if self.is_whole and key != " ":
            starts.append(self._next(rules))
        for start in starts:
            if typed := start.extended(key, rules):
                return typed
        if key == " ":
            return self
        raise InputError(tr("These cards run from {lowest} to {highest}", lowest=rules.deck[0], highest=rules.deck[-1]))

    def extended(self, key: str, rules: Rules) -> "Typed | None":
        """This same hand after one more key, or None if it cannot take that."""
        keys = _SPACES.sub(" ", self.keys + key).lstrip()
        cards = self._read(keys, rules.deck)
        if cards is None:
            return None
        return self._replace(cards=self.cards[: self.settled] + cards, keys=keys)

    def _readings(self, keys: str, deck: Hand) -> list[list[str]]:
        """The ways to cut keys into cards, the likelier first: `12` is either a 1 and a 2, or a 12."""
        room = self.size - self.settled
        digits = list("".join(keys.split()))
        numbers = _NUMBER_OR_LETTER.findall(keys)
        if max(deck) < 10:  # every card is one digit
            return [digits]
        has_a_third_group = keys.count(" ") >= 2  # or the space that begins one
        if self.settled or len(numbers) == room or has_a_third_group:
            return [numbers]
        if len(digits) == room:
            return [digits, numbers]
        return [numbers, digits]

    def _read(self, keys: str, deck: Hand) -> Hand | None:
        """The cards that these keys give, or None if no hand of the deck goes on with them."""
        for words in self._readings(keys, deck):
            read = [_card(word, deck) for word in words]
            cards = tuple(card for card in read if card is not None)
            all_are_cards = len(cards) == len(words)
            if all_are_cards and self.settled + len(cards) <= self.size:
                return cards
        return None


def laid(cards: Hand, size: int = 0) -> Typed:
    """Cards that were not typed, or whose keys no longer matter. With no size they are a whole hand."""
    return Typed(max(size, len(cards)), cards, settled=len(cards))
