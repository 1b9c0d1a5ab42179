"""Which hands of a whole deck can make a value, found without trying each hand.

The search runs backwards, as the solver's does, but asks for any cards at all. For four cards to make 97, one of them
may be a 7, if any three make 90 (90 + 7), 104 (104 − 7) or 679 (679 ÷ 7), and so on for each other value of one or two
cards. The hands of up to three cards are listed by their values, so each such question is one look-up.

It is quick when few hands make the value, which is just when trying each hand is slow.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement, product

from game.ten.rules.hand import Hand, Rules
from game.ten.rules.reporting import Report, part_of, reporting, unreported
from game.ten.rules.solving.solver import Check, Number, cards_in, limits_of, number_of, partners, values

_MOST_LISTED = 3


class Reach:
    """Finds the hands of one deck that make a value.

    Each hand is in rising order, and may be played in any. The deck has as many of each card as are wanted.
    """

    def __init__(self, rules: Rules, check: Check) -> None:
        self._rules = rules._replace(in_order=False)
        self._limits = limits_of(self._rules)
        self._deck = rules.deck
        self._check = check
        self._listed = {size: self._by_value(size) for size in range(1, _MOST_LISTED + 1)}
        self._found: dict[tuple[int, Number], set[Hand]] = {}

    def _every_hand(self, size: int) -> Iterator[Hand]:
        return combinations_with_replacement(self._deck, size)

    def _by_value(self, size: int) -> dict[Number, set[Hand]]:
        hands = defaultdict(set)
        for hand in self._every_hand(size):
            self._check()
            for value in values(cards_in(hand, self._rules), self._limits):
                hands[value].add(hand)
        return hands

    def hands_that_make(self, target: int, report: Report = unreported) -> set[Hand]:
        """The hands of the rules' size that make the target. If cards may be left out, a part of each is enough."""
        size = self._rules.size
        hands = set(self._making(size, number_of(target), report))
        if self._rules.any_cards:
            for used in range(1, size):
                makers = self._making(used, number_of(target))
                spares = set(self._every_hand(size - used))
                hands.update(_joined(makers, spares))
        return hands

    def _making(self, size: int, value: Number, report: Report = unreported) -> set[Hand]:
        """The hands of a size that make a value with all their cards."""
        if size <= _MOST_LISTED:
            return self._listed[size].get(value, set())
        if not self._limits.allow(value) or self._is_too_large(value, size):
            return set()
        if (size, value) not in self._found:
            self._check()
            self._found[size, value] = set(self._search(size, value, report))
        return self._found[size, value]

    def _is_too_large(self, value: Number, size: int) -> bool:
        """Whether a value is sure to be beyond so many cards.

        Call a numerator plus its denominator a number's bulk. No step gives more bulk than the product of its sides'
        bulks, and no card has more than the highest card plus 1.
        """
        numerator, denominator = value
        most: int = (max(self._deck) + 1) ** size
        return abs(numerator) + denominator > most

    def _search(self, size: int, value: Number, report: Report) -> Iterator[Hand]:
        """Take each value of the side with few cards, and ask which hands can be the other side."""
        most_on_that_side = size // 2
        for few in range(1, most_on_that_side + 1):
            its_report = part_of(report, (few - 1) / most_on_that_side, few / most_on_that_side)
            for known, sides in reporting(list(self._listed[few].items()), its_report):
                if others := self._other_sides(known, size - few, value):
                    self._check()
                    yield from _joined(sides, others)

    def _other_sides(self, known: Number, size: int, value: Number) -> set[Hand]:
        """The hands of a size that make the value in one step with a number that is known.

        `partners` leaves out 0 × anything, but no hand is lost by that, as the 0 can wipe out one card at a time.
        """
        signs = self._limits.signs
        options = partners(known, True, value) + partners(known, False, value)  # with it on the left, and on the right
        needed = {other for sign, other in options if sign in signs}
        return {hand for other in needed for hand in self._making(size, other)}


def _joined(lefts: set[Hand], rights: set[Hand]) -> Iterator[Hand]:
    for left, right in product(lefts, rights):
        yield tuple(sorted(left + right))
