"""The one dealer, for Endless, the timed run and worksheets. `check` is called often, and may raise to give up."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from random import Random

from game.ten.rules.dealing.difficulty import DIFFICULTIES, difficulty_of, ease
from game.ten.rules.hand import (
    COUNTDOWN,
    COUNTDOWN_TARGETS,
    HAND_SIZE,
    KRYPTO,
    LARGE_CARDS,
    PILES,
    Deal,
    Hand,
    Rules,
)
from game.ten.rules.solving.solver import Check, Search, form_count, limits_of, number_of, parts_in_play, values

Band = str | None  # a difficulty, or None for a deal that has no way

_ZERO = 0.08  # what each zero does to a hand's chance of being dealt
_REPEAT = 0.3  # and each repeat of a card
_WORK_PER_DEAL = 2000  # questions to the solver: enough to rate about 40 deals of Krypto, or 10 of Countdown
_SPARE_WORK = 8000  # so that even one deal of a rare band is likely to be found
_MOST_MISSES = 100  # draws in a row that have no way, before every hand is tried in turn


class _Patience:
    """How long to hold out for the bands that are wanted: a fixed amount of the solver's work for each deal.

    It is counted in calls of `check`, and not in seconds, so that a seed deals the same on every machine.
    """

    def __init__(self, deal_count: int, check: Check) -> None:
        self._work_left = _SPARE_WORK + _WORK_PER_DEAL * deal_count
        self._check = check

    def check(self) -> None:
        self._work_left -= 1
        self._check()

    @property
    def has_run_out(self) -> bool:
        return self._work_left <= 0


def draw(rules: Rules, rng: Random) -> Deal:
    """A deal at random, which may have no way. Countdown and Krypto draw the target too."""
    pile = list(Counter(PILES.get(rules.game)).elements())
    if rules.game == COUNTDOWN.game:
        large_count = min(rules.large, rules.size)
        small_cards = [card for card in pile if card not in LARGE_CARDS]
        hand = rng.sample(LARGE_CARDS, large_count) + rng.sample(small_cards, rules.size - large_count)
        return Deal(tuple(hand), rules._replace(target=rng.choice(COUNTDOWN_TARGETS)))
    if rules.game == KRYPTO.game:
        *hand, target = rng.sample(pile, rules.size + 1)
        return Deal(tuple(hand), rules._replace(target=target))
    weights = [_REPEAT if card == 0 else 1 for card in rules.deck]
    return Deal(tuple(rng.choices(rules.deck, weights, k=rules.size)), rules)


def _varied(rules: Rules, rng: Random, is_played: Callable[[Deal], bool]) -> list[Hand]:
    """Every set of cards once. Zeros and repeats tend to come late, and what has been played or needs no step last."""

    def turn(hand: Hand) -> tuple[bool, float]:
        needs_no_step = rules.any_cards and rules.target in hand
        comes_last = is_played(Deal(hand, rules)) or needs_no_step
        repeats = len(hand) - len(set(hand))
        chance = _ZERO ** hand.count(0) * _REPEAT**repeats
        wait = rng.expovariate(chance)  # a hand with half the chance waits twice as long, on average
        return comes_last, wait

    return sorted(rules._replace(in_order=False).hands(), key=turn)


def _targets(hand: Hand, rules: Rules, keeps_target: bool) -> list[int]:
    """Those that the game may deal with these cards, and that they can make in some order."""
    if not rules.game:
        return [rules.target]
    pile = Counter(PILES[rules.game])
    if not Counter(hand) <= pile:
        return []
    is_countdown = rules.game == COUNTDOWN.game
    large_cards = [card for card in hand if card in LARGE_CARDS]
    if is_countdown and len(large_cards) != min(rules.large, rules.size):
        return []
    if keeps_target:
        return [rules.target]
    any_order = rules._replace(in_order=False)
    made = {value for cards in parts_in_play(hand, any_order) for value in values(cards, limits_of(any_order))}
    targets = COUNTDOWN_TARGETS if is_countdown else pile - Counter(hand)
    return [target for target in targets if number_of(target) in made]


def _laid_out(hand: Hand, rules: Rules, rng: Random, check: Check) -> Deal:
    """The cards, shuffled. If they must keep their order, it is one that has a way, if any does."""
    hand = tuple(rng.sample(hand, len(hand)))
    if rules.in_order and form_count(hand, rules._replace(in_order=False), check):
        for order in dict.fromkeys(permutations(hand)):
            if form_count(order, rules, check):
                return Deal(order, rules)
    return Deal(hand, rules)


def _band_of(deal: Deal, check: Check) -> Band:
    search = Search(limits_of(deal.rules), check)
    return difficulty_of(ease(deal.hand, deal.rules, search), deal.rules)


def _deals(
    rules: Rules, rng: Random, is_played: Callable[[Deal], bool], check: Check, keeps_target: bool
) -> Iterator[tuple[Deal, Band]]:
    """Deals to choose from, each with its band. They end only when every hand has been tried."""
    misses = 0
    while rules.game and misses < _MOST_MISSES:
        drawn = draw(rules, rng)
        if keeps_target:
            drawn = Deal(drawn.hand, rules)
        band = _band_of(drawn, check)
        yield drawn, band
        misses = 0 if band else misses + 1
    for hand in _varied(rules, rng, is_played):
        check()
        targets = _targets(hand, rules, keeps_target)
        for target in rng.sample(targets, len(targets)):
            laid_out = _laid_out(hand, rules._replace(target=target), rng, check)
            band = _band_of(laid_out, check)
            yield laid_out, band
            if band:
                break


def _take_nearest(band: Band, piles: dict[Band, list[Deal]]) -> Deal | None:
    """Take a deal of the difficulty nearest to a band. Having no way counts as the hardest."""
    rank = DIFFICULTIES.index(band or DIFFICULTIES[-1])
    for difficulty in sorted(DIFFICULTIES, key=lambda other: abs(DIFFICULTIES.index(other) - rank)):
        if piles[difficulty]:
            return piles[difficulty].pop(0)
    return None


def deal(
    wanted: Sequence[Band],
    rules: Rules,
    rng: Random,
    is_played: Callable[[Deal], bool] = lambda deal: False,
    check: Check = lambda: None,
    or_nearest: bool = True,
    keeps_target: bool = False,
) -> list[Deal]:
    """A different deal for each of some bands; where none is found, one of the nearest difficulty that has one.

    So with `or_nearest`, there are fewer only if the rules have no more hands that can be won. With
    `keeps_target`, even a game that would deal its targets has that of the rules.
    """
    patience = _Patience(len(wanted), check)
    can_try_every_hand = rules.size <= HAND_SIZE and not rules.game
    counts_wanted = Counter(wanted)
    piles = defaultdict[Band, list[Deal]](list)
    seen = set[Deal]()
    for one, band in _deals(rules, rng, is_played, patience.check, keeps_target):
        in_rising_order = one._replace(hand=tuple(sorted(one.hand)))
        if in_rising_order not in seen:
            seen.add(in_rising_order)
            piles[band].append(one)
        if all(len(piles[band]) >= count for band, count in counts_wanted.items()):
            break
        has_enough_of_any_difficulty = len(seen) - len(piles[None]) >= len(wanted)
        if patience.has_run_out and has_enough_of_any_difficulty and not can_try_every_hand:
            break

    dealt = [piles[band].pop(0) if piles[band] else None for band in wanted]
    if or_nearest:
        dealt = [one or _take_nearest(band, piles) for one, band in zip(dealt, wanted, strict=True)]
    return [one for one in dealt if one]
