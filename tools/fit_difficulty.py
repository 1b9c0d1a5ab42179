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
from game.ten.rules.hand import COUNTDOWN, TWENTY_FOUR, Deal
from game.ten.rules.solving.solver import Cards, Number, Search, limits_of, parts_in_play

Floats = NDArray[np.float64]


class Record(NamedTuple):
    deal: Deal
    solved: float  # the share of people


def read_records(path: Path) -> list[Record]:
    with path.open(newline="", encoding="utf-8") as file:
        rows = [(tuple(map(int, row["cards"].split())), row) for row in csv.DictReader(file, delimiter="\t")]
    return [
        Record(Deal(hand, COUNTDOWN._replace(target=int(row["target"]))), float(row["solved"]))
        if "target" in row
        else Record(Deal(hand, TWENTY_FOUR), float(row["solved_percent"]) / 100)
        for hand, row in rows
    ]


class _Steps:
    """Every step of some deals as arrays, so that their ease can be worked out quickly for any weights."""

    def __init__(self, records: list[Record]) -> None:
        self._rows: list[tuple[float, ...]] = []
        self._parts = 1 + len(records)  # first any one card, then each deal, then each value on the way
        for at, record in enumerate(records, 1):
            self._add(at, record.deal)
        self._table, self._count = np.array(self._rows), len(records)
        self._chances = np.log([chances(*record.deal) for record in records])

    def _add(self, at: int, deal: Deal) -> None:
        steps = Search(limits_of(deal.rules)).steps

        def add(part: int, cards: Cards, value: Number) -> int:
            for step in steps(cards, value):
                sides = on_the_way(step.left_cards, step.left), on_the_way(step.right_cards, step.right)
                self._rows.append(
                    (
                        len(cards),
                        part,
                        *sides,
                        orders_of(step),
                        *traits(
                            step.left, step.sign, step.right, value, part == at, deal.rules.target, deal.rules.any_cards
                        ),
                    )
                )
            return part

        @cache
        def on_the_way(cards: Cards, value: Number) -> int:
            self._parts += 1
            return add(self._parts - 1, cards, value) if len(cards) > 1 else 0

        for cards in parts_in_play(*deal):
            add(at, cards, (deal.rules.target, 1))

    def log_ease(self, logs: Floats) -> Floats:
        size, part, left, right = self._table[:, :4].astype(int).T
        weights, worth = self._table[:, 4] * np.exp(self._table[:, 5:] @ logs), np.eye(1, self._parts)[0]
        for these in (size == cards for cards in range(2, 7)):
            worth += np.bincount(part[these], (weights * worth[left] * worth[right])[these], self._parts)
        return np.asarray(np.log(worth[1 : 1 + self._count] + 1e-30) + self._chances)


def fit(hands: list[Record], games: list[Record]) -> Traits:
    """By Gauss-Newton steps. In each game, the log odds of solving a deal are to be a line in its log ease."""
    steps, solved = _Steps(hands + games), np.array([record.solved for record in hands + games])
    is_hand, logs, nudge = np.arange(len(solved)) < len(hands), np.zeros(len(FITTED)), 1e-4
    trust, lines = np.where(is_hand, 10, 1), np.zeros(4)  # a hand's share is of many players, and a game's of two
    for _ in range(30):
        scores, games_of = steps.log_ease(logs), np.column_stack([is_hand, ~is_hand])
        inputs = np.hstack([games_of * scores[:, None], games_of])
        effects = np.column_stack([steps.log_ease(logs + way * nudge) - scores for way in np.eye(len(logs))]) / nudge
        columns, chance = (
            np.hstack([effects * (games_of @ lines[:2])[:, None], inputs]),
            1 / (1 + np.exp(-inputs @ lines)),
        )
        curve = columns.T @ (columns * (trust * chance * (1 - chance))[:, None]) + np.eye(columns.shape[1])
        change = np.linalg.solve(curve, columns.T @ (trust * (solved - chance)))
        change /= max(1, abs(change).max())
        logs, lines = logs + change[: len(logs)], lines + change[len(logs) :]
    return Traits(*np.exp(logs))


def _ranks(values: list[float]) -> Floats:
    """From 0.5. Ties share the mean of their ranks."""
    _, which, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((counts.cumsum() - counts / 2)[which])


def spearman(hands: list[Record]) -> float:
    return float(np.corrcoef(_ranks([ease(*one.deal) for one in hands]), _ranks([one.solved for one in hands]))[0, 1])


def auc(games: list[Record]) -> float:
    """The chance that a game that was solved has a greater ease than one that was missed."""
    ranks = _ranks([ease(*one.deal) for one in games])[[bool(one.solved) for one in games]]
    return float((ranks.mean() - len(ranks) / 2) / (len(games) - len(ranks)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tables", type=Path, nargs=2)
    hands, games = map(read_records, parser.parse_args().tables)
    print(
        ", ".join(f"{name} {weight:.2g}" for name, weight in fit(hands[::2], games[::8])._asdict().items()), flush=True
    )
    del hands[::2], games[::8]
    print(f"With the weights in the code: Spearman {spearman(hands):.3f} on {len(hands)} hands that were left out,")
    print(f"and AUC {auc(games):.3f} on {len(games):,} games")


if __name__ == "__main__":
    main()
