"""Choosing hands. Four cards are picked from a list of all their hands, and any other deal is drawn at random."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from random import Random

from game.ten.rules.answers import is_rated
from game.ten.rules.difficulty import DIFFICULTIES, difficulty_of, ease
from game.ten.rules.hand import COUNTDOWN, KRYPTO, LARGE_CARDS, Deal, Hand, Rules
from game.ten.rules.solver import form_count

_ZERO, _REPEAT = 0.08, 0.3  # what each zero, and each repeat of a card, does to a hand's chance of being dealt
_COMPARED, _PATIENT_FOR, _MOST_DRAWS = 7, 30, 200


def rating(hand: Hand, rules: Rules) -> str | None:
    """The difficulty of four cards, or None if they have no way. This is quicker than solving them."""
    return difficulty_of(ease(hand, rules))


def solvable(hands: Iterable[Hand], rules: Rules, check: Callable[[], None]) -> Iterator[Hand]:
    """Cards that have no way in any order are not tried in each."""
    in_any_order = cache(partial(form_count, rules=rules._replace(in_order=False)))
    for hand in hands:
        check()
        if in_any_order(tuple(sorted(hand))) and (not rules.in_order or form_count(hand, rules)):
            yield hand


def _laid_out(hands: Iterable[Hand], rules: Rules, rng: Random) -> Iterator[Hand]:
    return (hand if rules.in_order else tuple(rng.sample(hand, len(hand))) for hand in hands)


def varied(rules: Rules, rng: Random, last: Callable[[Hand], bool] = lambda hand: False) -> Iterator[Hand]:
    """Every hand once, solvable or not. Zeros and repeated cards tend to come late, and some may be kept till last."""

    def turn(hand: Hand) -> tuple[bool, float]:
        chance = _ZERO ** hand.count(0) * _REPEAT ** (len(hand) - len(set(hand)))
        return last(hand), rng.expovariate(chance)

    return _laid_out(sorted(rules.hands(), key=turn), rules, rng)


def draw(rules: Rules, rng: Random) -> Deal:
    """It may have no way. Countdown and Krypto draw the target too."""
    if rules.game == COUNTDOWN.game:
        large, small = min(rules.large, rules.size), [card for card in rules.deck if card not in LARGE_CARDS] * 2
        hand = rng.sample(LARGE_CARDS, large) + rng.sample(small, rules.size - large)
        return Deal(tuple(hand), rules._replace(target=rng.randint(101, 999)))
    hand = rng.choices(rules.deck, [1 if card else _REPEAT for card in rules.deck], k=rules.size)
    return Deal(tuple(hand), rules._replace(target=rng.choice(rules.deck)) if rules.game == KRYPTO.game else rules)


def _sampled(difficulty: str, rules: Rules, rng: Random, check: Callable[[], None]) -> Deal | None:
    """Of a few deals that have a way, the easiest is the one with the most forms."""
    counts: dict[Deal, int] = {}
    for tries in range(_MOST_DRAWS):
        hand, dealt = drawn = draw(rules, rng)
        if not (dealt.any_cards and dealt.target in hand) and (count := form_count(hand, dealt, check)):
            counts[drawn] = count
        if len(counts) >= (_COMPARED if tries < _PATIENT_FOR else 1):
            break
    ranked = sorted(counts, key=counts.__getitem__, reverse=True)
    return ranked[DIFFICULTIES.index(difficulty) * (len(ranked) - 1) // (len(DIFFICULTIES) - 1)] if ranked else None


def deal(
    difficulty: str,
    rules: Rules,
    rng: Random,
    is_played: Callable[[Hand], bool],
    check: Callable[[], None] = lambda: None,
) -> Deal | None:
    """A hand of that difficulty, one not yet played if any is left.

    If the rules have none, it is a hand of another difficulty; or None, if no hand is found that makes the target.
    """
    if rules.game or not is_rated(rules.size, rules):
        return _sampled(difficulty, rules, rng, check)
    other = None
    for hand in solvable(varied(rules, rng, last=is_played), rules, check):
        if rating(hand, rules) == difficulty:
            return Deal(hand, rules)
        other = other or Deal(hand, rules)
    return other
