"""The one dealer, for Endless, the timed run and worksheets. `check` is called often, and may raise to give up."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from random import Random

from game.ten.rules.dealing.difficulty import DIFFICULTIES, difficulty_of, ease
from game.ten.rules.dealing.winnable import winnable_deals
from game.ten.rules.hand import COUNTDOWN, COUNTDOWN_TARGETS, HAND_SIZE, KRYPTO, LARGE_CARDS, PILES, Deal, Hand, Rules
from game.ten.rules.reporting import Report, reporting, unreported
from game.ten.rules.solving.solver import Check, Search, form_count, limits_of

Band = str | None  # a difficulty, or None for a deal that has no way
Lateness = Callable[[Deal], int]  # 0 for a deal that is new to the player; the others come after those, the least first

_ZERO = 0.08  # what each zero does to a hand's chance of being dealt
_REPEAT = 0.3  # and each repeat of a card
_ZERO_IN_A_DRAW = 0.3  # the chance of a zero, beside that of any other card, when one deal is drawn at random
_WORK_PER_DEAL = 2000  # questions to the solver: enough to rate about 40 deals of Krypto, or 10 of Countdown
_SPARE_WORK = 8000  # so that even one deal of a rare band is likely to be found
_MOST_MISSES = 50  # deals in a row that have no way or have come before; then those that can be won are listed


class _Patience:
    """How long to hold out for the bands that are wanted: a fixed amount of the solver's work for each deal.

    It is counted in calls of `check`, and not in seconds, so that a seed deals the same on every machine.
    """

    def __init__(self, deal_count: int, check: Check) -> None:
        self._most_work = _SPARE_WORK + _WORK_PER_DEAL * deal_count
        self._work = 0
        self._check = check

    def check(self) -> None:
        self._work += 1
        self._check()

    @property
    def share_used(self) -> float:
        return self._work / self._most_work


def draw(rules: Rules, rng: Random) -> Deal:
    """A deal at random, which may have no way. Countdown and Krypto draw the target too."""
    copies_of_each = Counter(PILES.get(rules.game))  # empty for a game with no pile of its own
    pile = list(copies_of_each.elements())
    if rules.game == COUNTDOWN.game:
        large_count = min(rules.large, rules.size)
        small_cards = [card for card in pile if card not in LARGE_CARDS]
        hand = rng.sample(LARGE_CARDS, large_count) + rng.sample(small_cards, rules.size - large_count)
        return Deal(tuple(hand), rules._replace(target=rng.choice(COUNTDOWN_TARGETS)))
    if rules.game == KRYPTO.game:
        *hand, target = rng.sample(pile, rules.size + 1)
        return Deal(tuple(hand), rules._replace(target=target))
    weights = [_ZERO_IN_A_DRAW if card == 0 else 1 for card in rules.deck]
    return Deal(tuple(rng.choices(rules.deck, weights, k=rules.size)), rules)


def _varied(rules: Rules, rng: Random) -> list[Hand]:
    """Each set of cards once, in a weighted shuffle. Zeros and repeats tend to be late, and hands with no step last."""

    def turn(hand: Hand) -> tuple[bool, float]:
        needs_no_step = rules.any_cards and rules.target in hand
        repeats = len(hand) - len(set(hand))
        chance = _ZERO ** hand.count(0) * _REPEAT**repeats
        wait = rng.expovariate(chance)  # a hand with half the chance waits twice as long, on average
        return needs_no_step, wait

    return sorted(rules._replace(in_order=False).hands(), key=turn)


def _laid_out(deal: Deal, rng: Random, check: Check) -> Deal:
    """The deal with its cards shuffled. If they must keep their order, an order that has a way is chosen, if any."""
    rules = deal.rules
    hand = tuple(rng.sample(deal.hand, len(deal.hand)))
    if rules.in_order and form_count(hand, rules._replace(in_order=False), check):
        for order in dict.fromkeys(permutations(hand)):  # equal cards give some orders twice
            if form_count(order, rules, check):
                return Deal(order, rules)
    return Deal(hand, rules)


class _Stock:
    """The deals that there are to choose from. They end only when all that can be won have come."""

    def __init__(self, rules: Rules, keeps_target: bool, rng: Random, check: Check, report: Report) -> None:
        self._rules = rules
        self._keeps_target = keeps_target
        self._rng = rng
        self._check = check
        self._report = report
        self._misses = 0  # deals in a row that had no way, or had come before

    def rated(self, lateness: Lateness) -> Iterator[tuple[Deal, Band]]:
        """Each deal once, with its band. Those that the player has had are held back until the end."""
        seen = set()
        played: dict[Deal, int] = {}
        for one in self._unrated():
            in_rising_order = one._replace(hand=tuple(sorted(one.hand)))
            standard = one._replace(hand=one.rules.standard(one.hand))
            if in_rising_order in seen:
                self._misses += 1
            elif late := lateness(standard):
                played[one] = late
            else:
                yield one, self._rate(one)
            seen.add(in_rising_order)
        for one in sorted(played, key=lambda deal: played[deal]):
            yield one, self._rate(one)

    def _rate(self, deal: Deal) -> Band:
        """The band of a deal. Having no way counts as a miss, and having one ends the run of misses."""
        search = Search(limits_of(deal.rules), self._check)
        band = difficulty_of(ease(deal.hand, deal.rules, search), deal.rules, deal.hand)
        self._misses = 0 if band else self._misses + 1
        return band

    def _unrated(self) -> Iterator[Deal]:
        """Deals at random; and once `rated` has met too many misses in a row, just those that can be won."""
        for one in self._at_random():
            yield one
            if self._misses >= _MOST_MISSES:
                yield from self._winnable()
                return

    def _at_random(self) -> Iterator[Deal]:
        """A game with its own pile draws for ever. Any other goes through its hands."""
        rules = self._rules
        while rules.has_own_deck:
            drawn = draw(rules, self._rng)
            yield Deal(drawn.hand, rules) if self._keeps_target else drawn
        for hand in reporting(_varied(rules, self._rng), self._report):
            yield _laid_out(Deal(hand, rules), self._rng, self._check)

    def _winnable(self) -> Iterator[Deal]:
        for one in winnable_deals(self._rules, self._keeps_target, self._rng, self._check, self._report):
            yield _laid_out(one, self._rng, self._check)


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
    lateness: Lateness = lambda deal: 0,
    check: Check = lambda: None,
    or_nearest: bool = True,
    keeps_target: bool = False,
    report: Report = unreported,
) -> list[Deal]:
    """A different deal for each of some bands; where none is found, one of the nearest difficulty that has one.

    So with `or_nearest`, there are fewer only if the rules have no more hands that can be won. With
    `keeps_target`, even a game that would deal its targets has that of the rules. The search may end in
    several ways, and the progress of each is reported, so the highest report is the one that counts.
    """
    patience = _Patience(len(wanted), check)
    can_try_every_hand = rules.size <= HAND_SIZE and not rules.has_own_deck
    counts_wanted = Counter(wanted)
    piles = defaultdict[Band, list[Deal]](list)
    stock = _Stock(rules, keeps_target, rng, patience.check, report)
    for one, band in stock.rated(lateness):
        piles[band].append(one)
        found = sum(min(len(piles[name]), count) for name, count in counts_wanted.items())
        report(found / len(wanted))
        if found == len(wanted):
            break
        if not can_try_every_hand:
            of_any_difficulty = sum(len(piles[name]) for name in DIFFICULTIES)
            # The search settles for less once patience is used up, and there are also enough deals of some kind.
            share_before_settling = min(patience.share_used, of_any_difficulty / len(wanted))
            if share_before_settling >= 1:
                break
            report(share_before_settling)

    # Every band takes its own deals first, so that a stand-in is only ever one that is left over.
    dealt = [piles[band].pop(0) if piles[band] else None for band in wanted]
    if or_nearest:
        dealt = [one or _take_nearest(band, piles) for one, band in zip(dealt, wanted, strict=True)]
    return [one for one in dealt if one]
