"""What Make 10 saves besides its games, and how its parts are read."""

from game.store.settings import OPTIONS, Setting, checked, items, option
from game.ten.rules.hand import PLAIN, SIZES, Deal, Hand, Rules, checked_cards, checked_hand, checked_rules
from game.ten.rules.table import Merge


def read_cards(data: object) -> Hand:
    return checked_cards(tuple(checked(int, card) for card in items(data)))


def read_rules(data: object) -> Rules:
    """Each rule must be of the same type as it is in the plain game."""
    pairs = zip(PLAIN, items(data), strict=True)
    values = [checked(type(usual), given) for usual, given in pairs]
    return checked_rules(Rules._make(values))


def checked_deal(data: object) -> Deal:
    hand, rules = items(data)
    return Deal(checked_hand(read_cards(hand)), read_rules(rules))


def read_merge(data: object) -> Merge:
    first, operator, second = items(data)
    places = range(max(SIZES))
    return Merge(checked(int, first, places), checked(str, operator), checked(int, second, places))


RULES = Setting("rules", PLAIN, read_rules, OPTIONS)  # of Solve and All hands
DEALT_RULES = Setting("endless rules", PLAIN, read_rules, OPTIONS)  # of Endless
TYPED_CARDS = Setting[Hand]("typed cards", (), lambda data: read_cards(data)[: max(SIZES)])
DETAILS = option("details")  # whether a hand's forms and RPN are shown
