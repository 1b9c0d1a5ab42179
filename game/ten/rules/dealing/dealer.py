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
    SIZES,
    Deal,
    Hand,
    Rules,
)
from game.ten.rules.solving.solver import Search, form_count, limits_of, parts_in_play, values

Band = str | None  # a difficulty, or None for a deal that has no way
Check = Callable[[], None]

_ZERO, _REPEAT = 0.08, 0.3  # what each zero, and each repeat of a card, does to a hand's chance of being dealt
_MOST_MISSES = 100  # draws in a row that have no way, before every hand is tried in turn


def draw(rules: Rules, rng: Random) -> Deal:
    """It may have no way. Countdown and Krypto draw the target too."""
    pile = list(Counter(PILES.get(rules.game)).elements())
    if rules.game == COUNTDOWN.game:
        large, small = min(rules.large, rules.size), [card for card in pile if card not in LARGE_CARDS]
        hand = rng.sample(LARGE_CARDS, large) + rng.sample(small, rules.size - large)
        return Deal(tuple(hand), rules._replace(target=rng.choice(COUNTDOWN_TARGETS)))
    if rules.game == KRYPTO.game:
        *hand, target = rng.sample(pile, rules.size + 1)
        return Deal(tuple(hand), rules._replace(target=target))
    return Deal(tuple(rng.choices(rules.deck, [1 if card else _REPEAT for card in rules.deck], k=rules.size)), rules)


def _varied(rules: Rules, rng: Random, is_played: Callable[[Deal], bool]) -> list[Hand]:
    """Every set of cards once. Zeros and repeats tend to come late, and what has been played or needs no step last."""

    def turn(hand: Hand) -> tuple[bool, float]:
        chance = _ZERO ** hand.count(0) * _REPEAT ** (len(hand) - len(set(hand)))
        return is_played(Deal(hand, rules)) or (rules.any_cards and rules.target in hand), rng.expovariate(chance)

    return sorted(rules._replace(in_order=False).hands(), key=turn)


def _targets(hand: Hand, rules: Rules, keeps_target: bool) -> list[int]:
    """Those that the game may deal with these cards, and that they can make in some order."""
    if not rules.game:
        return [rules.target]
    left, free = Counter(PILES[rules.game]), rules._replace(in_order=False)
    left.subtract(hand)
    is_countdown, large = rules.game == COUNTDOWN.game, sum(card in LARGE_CARDS for card in hand)
    if min(left.values()) < 0 or (is_countdown and large != min(rules.large, rules.size)):
        return []
    if keeps_target:
        return [rules.target]
    made = {value for cards in parts_in_play(hand, free) for value in values(cards, limits_of(free))}
    return [target for target in (COUNTDOWN_TARGETS if is_countdown else +left) if (target, 1) in made]


def _laid_out(hand: Hand, rules: Rules, rng: Random, check: Check) -> Deal:
    """If the cards must keep their order, it is one that has a way, if any does."""
    hand = tuple(rng.sample(hand, len(hand)))
    if rules.in_order and form_count(hand, rules._replace(in_order=False), check):
        hand = next((one for one in dict.fromkeys(permutations(hand)) if form_count(one, rules, check)), hand)
    return Deal(hand, rules)


def _deals(
    rules: Rules, rng: Random, is_played: Callable[[Deal], bool], check: Check, keeps_target: bool
) -> Iterator[tuple[Deal, Band]]:
    """They end only when every hand has been tried."""

    def rated(deal: Deal) -> tuple[Deal, Band]:
        return deal, difficulty_of(ease(*deal, Search(limits_of(rules), check)))

    misses = 0
    while rules.game and misses < _MOST_MISSES:
        drawn = draw(rules, rng)
        yield (one := rated(drawn._replace(rules=rules) if keeps_target else drawn))
        misses = 0 if one[1] else misses + 1
    for hand in _varied(rules, rng, is_played):
        check()
        for target in rng.sample(targets := _targets(hand, rules, keeps_target), len(targets)):
            yield (one := rated(_laid_out(hand, rules._replace(target=target), rng, check)))
            if one[1]:
                break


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
    # Every hand of three or four cards can be tried for a band. Six cards take long, and are nearly always easy.
    is_listed, is_slow = rules.size <= HAND_SIZE and not rules.game, rules.size == SIZES[-1] and not rules.game
    patience = len(wanted) + 8 if is_slow else 20 * len(wanted) + 60
    piles, missing, seen = defaultdict[Band, list[Deal]](list), Counter(wanted), set[Deal]()
    for one, band in _deals(rules, rng, is_played, check, keeps_target):
        if (same := one._replace(hand=tuple(sorted(one.hand)))) not in seen:
            seen.add(same)
            piles[band].append(one)
            missing[band] -= 1
        patience -= 1 if band else 1 + len(wanted) // 3  # where a way is rare, any will do
        if not +missing or (patience <= 0 and not is_listed and len(seen) - len(piles[None]) >= len(wanted)):
            break
    dealt = [piles[band].pop(0) if piles[band] else None for band in wanted]
    for at, band in enumerate(wanted):
        if or_nearest and not dealt[at]:
            rank = DIFFICULTIES.index(band or DIFFICULTIES[-1])
            nearest = sorted(DIFFICULTIES, key=lambda other: abs(DIFFICULTIES.index(other) - rank))
            dealt[at] = next((piles[other].pop(0) for other in nearest if piles[other]), None)
    return [one for one in dealt if one]
