"""A hand that is entered a key at a time. Its digits are grouped into cards as `read_deal` groups them."""

import re
from typing import NamedTuple

from game.base.common import InputError
from game.base.words import tr
from game.ten.rules.hand import COURT_CARDS, SIZES, Hand, Rules


class Typed(NamedTuple):
    size: int  # how many cards it is to have
    cards: Hand = ()
    keys: str = ""  # those of the last cards, which the next key may yet change
    settled: int = 0  # how many cards come before those
    previous: Hand = ()  # the whole hand that these cards were typed straight after

    @property
    def is_whole(self) -> bool:
        return len(self.cards) == self.size

    def erased(self) -> "Typed":
        return laid(self.cards[:-1], self.size)

    def added(self, card: int, rules: Rules) -> "Typed":
        """One more than a whole hand has begins a new hand."""
        start = self._next(rules) if self.is_whole else self
        return laid((*start.cards, card), start.size)._replace(previous=start.previous)

    def _next(self, rules: Rules) -> "Typed":
        return Typed(rules.size, previous=self.cards)

    @property
    def can_rejoin(self) -> bool:
        return bool(self.previous and self.cards) and len(self.previous + self.cards) in SIZES

    def longer(self) -> "Typed":
        """A long ticket's last digits are put back on its first ones. Otherwise there is a place for one more card."""
        return laid(self.previous + self.cards) if self.can_rejoin else laid(self.cards, self.size + 1)

    def pressed(self, key: str, rules: Rules) -> "Typed":
        """A digit, a space, or A, J, Q, K or T for 10. One that a whole hand cannot take begins a new hand.

        Raises InputError for a key that gives no card of the deck.
        """
        key = " 10 " if key.upper() == "T" else key.upper()
        for start in [self, self._next(rules)] if self.is_whole and key != " " else [self]:
            keys = re.sub(" +", " ", start.keys + key).lstrip()
            if (cards := start._read(keys, rules.deck)) is not None:
                return start._replace(cards=start.cards[: start.settled] + cards, keys=keys)
        if key == " ":
            return self
        raise InputError(tr("These cards run from {lowest} to {highest}", lowest=rules.deck[0], highest=rules.deck[-1]))

    def _read(self, keys: str, deck: Hand) -> Hand | None:
        """None if no hand of the deck goes on with these keys."""
        digits, numbers, room = re.findall(r"\S", keys), re.findall(r"\d+|\S", keys), self.size - self.settled
        if deck[-1] < 10:
            readings = [digits]
        elif self.settled or len(numbers) == room or len(keys.split()) + keys.endswith(" ") > 2:
            readings = [numbers]
        else:
            readings = [digits, numbers] if len(digits) == room else [numbers, digits]
        for words in readings:
            cards = tuple(COURT_CARDS.get(word) or int(word) for word in words)
            if len(words) <= room and all(card in deck for card in cards) and not re.search(r"\b0\d", " ".join(words)):
                return cards
        return None


def laid(cards: Hand, size: int = 0) -> Typed:
    """Cards that were not typed, or whose keys no longer matter. With no size they are a whole hand."""
    return Typed(max(size, len(cards)), cards, settled=len(cards))
