"""Fits the weights of a deal's ease to how people fared in the 24 game and in Countdown.

python -m tools.fit_difficulty RATES TELEVISED

Both are tab-separated, and neither may be committed. RATES has the columns `cards` and `solved_percent`, and TELEVISED
has `cards`, `target` and `solved`. Every second hand and every eighth game is fitted to, and the rest judge the fit.
"""

import argparse
import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ten.rules.dealing.difficulty import FITTED, Traits, chances, ease, orders_of, traits
from game.ten.rules.hand import COUNTDOWN, SIZES, TWENTY_FOUR, Deal
from game.ten.rules.solving.solver import Cards, Number, Search, limits_of, number_of, parts_in_play

Floats = NDArray[np.float64]

_ROUNDS = 30
_NUDGE = 1e-4  # to a weight's logarithm, to see what that does
_TRUST_IN_A_HAND = 10  # against 1 in a game: a hand's share is of many players, and a game's of two
_LONE_CARD = 0  # the part that stands for any one card


class Record(NamedTuple):
    deal: Deal
    solved: float  # the share of people


def _record(row: dict[str, str]) -> Record:
    hand = tuple(map(int, row["cards"].split()))
    if "target" in row:
        return Record(Deal(hand, COUNTDOWN._replace(target=int(row["target"]))), float(row["solved"]))
    return Record(Deal(hand, TWENTY_FOUR), float(row["solved_percent"]) / 100)


def read_records(path: Path) -> list[Record]:
    with path.open(newline="", encoding="utf-8") as file:
        return [_record(row) for row in csv.DictReader(file, delimiter="\t")]


class _Row(NamedTuple):
    """One step, which makes a part from a left and a right part."""

    card_count: int
    part: int
    left: int
    right: int
    orders: int
    traits: Traits


class _Steps:
    """Every step of some deals as arrays, so that their ease can be worked out quickly for any weights.

    A part is some cards with a value that they make. Parts are numbered: first any one card, then each whole deal, and
    then each value on the way.
    """

    def __init__(self, records: list[Record]) -> None:
        self._rows: list[_Row] = []
        self._deals = slice(1, 1 + len(records))
        self._part_count = 1 + len(records)
        for part, record in enumerate(records, 1):
            self._add_deal(part, record.deal)
        self._card_counts = np.array([row.card_count for row in self._rows])
        self._parts = np.array([row.part for row in self._rows])
        self._lefts = np.array([row.left for row in self._rows])
        self._rights = np.array([row.right for row in self._rows])
        self._orders = np.array([row.orders for row in self._rows])
        self._traits = np.array([row.traits for row in self._rows])
        self._log_chances = np.log([chances(*record.deal) for record in records])

    def _add_deal(self, whole: int, deal: Deal) -> None:
        hand, rules = deal
        search = Search(limits_of(rules))

        def add_steps(part: int, cards: Cards, value: Number) -> None:
            is_last = part == whole
            for step in search.steps(cards, value):
                left = part_of(step.left_cards, step.left)
                right = part_of(step.right_cards, step.right)
                its_traits = traits(step.left, step.sign, step.right, value, is_last, rules.target, rules.any_cards)
                self._rows.append(_Row(len(cards), part, left, right, orders_of(step), its_traits))

        @cache
        def part_of(cards: Cards, value: Number) -> int:
            if len(cards) == 1:
                return _LONE_CARD
            part = self._part_count
            self._part_count += 1
            add_steps(part, cards, value)
            return part

        for cards in parts_in_play(hand, rules):
            add_steps(whole, cards, number_of(rules.target))

    def log_ease(self, log_weights: Floats) -> Floats:
        """For each deal. Parts of fewer cards are summed first, as the others are made from them."""
        step_weights = self._orders * np.exp(self._traits @ log_weights)
        totals = np.zeros(self._part_count)
        totals[_LONE_CARD] = 1
        for card_count in range(2, max(SIZES) + 1):
            these = self._card_counts == card_count
            made = step_weights * totals[self._lefts] * totals[self._rights]
            totals += np.bincount(self._parts[these], made[these], self._part_count)
        eases = totals[self._deals] + 1e-30  # a deal with no answer must have a logarithm too
        return np.asarray(np.log(eases) + self._log_chances)


def fit(hands: list[Record], games: list[Record]) -> Traits:
    """By Gauss-Newton steps. In each game, the log odds of solving a deal are to be a line in its log ease."""
    records = hands + games
    steps = _Steps(records)
    solved = np.array([record.solved for record in records])
    is_hand = np.arange(len(records)) < len(hands)
    which_game = np.column_stack([is_hand, ~is_hand])
    trust = np.where(is_hand, _TRUST_IN_A_HAND, 1)

    log_weights = np.zeros(len(FITTED))
    slopes = np.zeros(2)  # of the line of each game
    intercepts = np.zeros(2)
    for _ in range(_ROUNDS):
        scores = steps.log_ease(log_weights)
        slope = which_game @ slopes
        log_odds = slope * scores + which_game @ intercepts
        chance = 1 / (1 + np.exp(-log_odds))

        # How each record's log odds change with each log weight, each slope and each intercept.
        nudged = [steps.log_ease(log_weights + nudge) for nudge in _NUDGE * np.eye(len(FITTED))]
        by_weights = np.column_stack([slope * (after - scores) / _NUDGE for after in nudged])
        effects = np.hstack([by_weights, which_game * scores[:, None], which_game])

        gradient = effects.T @ (trust * (solved - chance))
        spread = trust * chance * (1 - chance)
        curvature = effects.T @ (effects * spread[:, None])
        damping = np.eye(len(gradient))
        change = np.linalg.solve(curvature + damping, gradient)
        change /= max(1, abs(change).max())  # so that nothing moves by more than 1 in a round

        to_weights, to_slopes, to_intercepts = np.split(change, [len(FITTED), len(FITTED) + len(slopes)])
        log_weights += to_weights
        slopes += to_slopes
        intercepts += to_intercepts
    return Traits(*np.exp(log_weights))


def _ranks(values: list[float]) -> Floats:
    """From 0.5. Ties share the mean of their ranks."""
    _, which, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((counts.cumsum() - counts / 2)[which])


def spearman(hands: list[Record]) -> float:
    """How well the hands' ranks by ease agree with their ranks by how many people solved them."""
    by_ease = _ranks([ease(*one.deal) for one in hands])
    by_people = _ranks([one.solved for one in hands])
    return float(np.corrcoef(by_ease, by_people)[0, 1])


def auc(games: list[Record]) -> float:
    """The chance that a game that was solved has a greater ease than one that was missed."""
    ranks = _ranks([ease(*one.deal) for one in games])
    was_solved = [bool(one.solved) for one in games]
    ranks_of_solved = ranks[was_solved]
    missed_below = ranks_of_solved.mean() - len(ranks_of_solved) / 2  # on average, below a game that was solved
    return float(missed_below / was_solved.count(False))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tables", type=Path, nargs=2)
    hands, games = map(read_records, parser.parse_args().tables)
    weights = fit(hands[::2], games[::8])
    print(", ".join(f"{name} {weight:.2g}" for name, weight in weights._asdict().items()), flush=True)
    del hands[::2], games[::8]
    print(f"With the weights in the code: Spearman {spearman(hands):.3f} on {len(hands)} hands that were left out,")
    print(f"and AUC {auc(games):.3f} on {len(games):,} games")


if __name__ == "__main__":
    main()
