"""Every deal that can be won, for rules under which so few can that dealing at random does not find them."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from game.ten.rules.hand import COUNTDOWN, COUNTDOWN_TARGETS, LARGE_CARDS, PILES, Deal, Hand, Rules
from game.ten.rules.reporting import Report, part_of, reporting
from game.ten.rules.solving.reach import Reach
from game.ten.rules.solving.solver import Check, all_values, limits_of, number_of, parts_in_play

_SHARE_TO_LIST = 0.5  # of the progress that is reported; the rest is for going through the list


def _could_be_drawn(cards: Hand, rules: Rules) -> bool:
    """Whether a game with its own pile of cards could deal these."""
    if not rules.has_own_deck:
        return True
    large_cards = [card for card in cards if card in LARGE_CARDS]
    if rules.game == COUNTDOWN.game and len(large_cards) != min(rules.large, rules.size):
        return False
    pile = PILES[rules.game]
    return all(copies <= pile[card] for card, copies in Counter(cards).items())


def _countdown_targets(hand: Hand, rules: Rules) -> list[int]:
    """The targets of Countdown that the cards can make in some order."""
    any_order = rules._replace(in_order=False)
    made = set()
    for cards in parts_in_play(hand, any_order):
        made |= all_values(cards, limits_of(any_order))
    return [target for target in COUNTDOWN_TARGETS if number_of(target) in made]


def _hand_by_hand(rules: Rules, rng: Random, check: Check, report: Report) -> Iterator[Deal]:
    """Countdown has few hands, and many targets. Each hand comes once before any comes with a second target."""
    hands = [hand for hand in rules._replace(in_order=False).hands() if _could_be_drawn(hand, rules)]
    rng.shuffle(hands)
    later = []
    for hand in reporting(hands, report):
        check()
        deals = [Deal(hand, rules._replace(target=target)) for target in _countdown_targets(hand, rules)]
        rng.shuffle(deals)
        yield from deals[:1]
        later += deals[1:]
    rng.shuffle(later)
    yield from later


def _target_by_target(rules: Rules, keeps_target: bool, check: Check, report: Report) -> list[Deal]:
    """The other games have one target, or in Krypto one for each card."""
    target_is_a_card = rules.has_own_deck and not keeps_target
    targets = rules.deck if target_is_a_card else (rules.target,)
    reach = Reach(rules, check)
    deals = []
    for index, target in enumerate(targets):
        its_rules = rules._replace(target=target)
        its_report = part_of(report, index / len(targets), (index + 1) / len(targets))
        for hand in sorted(reach.hands_that_make(target, its_report)):
            drawn = (*hand, target) if target_is_a_card else hand
            if _could_be_drawn(drawn, rules):
                deals.append(Deal(hand, its_rules))
    return deals


def winnable_deals(rules: Rules, keeps_target: bool, rng: Random, check: Check, report: Report) -> Iterator[Deal]:
    """Every deal that can be won, shuffled, each with its cards in rising order. None has been rated."""
    if rules.game == COUNTDOWN.game and not keeps_target:
        yield from _hand_by_hand(rules, rng, check, report)
        return
    deals = _target_by_target(rules, keeps_target, check, part_of(report, 0, _SHARE_TO_LIST))
    rng.shuffle(deals)
    yield from reporting(deals, part_of(report, _SHARE_TO_LIST, 1))
