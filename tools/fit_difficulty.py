"""Fits the weights of Make 10's difficulty to how often people solved hands of the 24 game.

python -m tools.fit_difficulty TABLE

TABLE is tab-separated, with the columns `cards` and `solved_percent`. It may not be committed.
"""

import argparse
import csv
from collections.abc import Iterable
from math import exp
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ten.rules.difficulty import FITTED, Weights, ease
from game.ten.rules.hand import TWENTY_FOUR, Hand, read_hand
from game.ten.rules.solver import Limits, Search

_FOLDS = 5


class Record(NamedTuple):
    hand: Hand
    search: Search  # which remembers the hand's steps
    solved: float  # the share of people


def read_records(path: Path) -> list[Record]:
    with path.open(newline="", encoding="utf-8") as file:
        rows = [(read_hand(row["cards"]), float(row["solved_percent"])) for row in csv.DictReader(file, delimiter="\t")]
    return [Record(hand, Search(Limits()), percent / 100) for hand, percent in rows]


def _log_ease(records: list[Record], logs: Iterable[float]) -> NDArray[np.float64]:
    weights = Weights(*map(exp, logs))
    return np.log([ease(record.hand, TWENTY_FOUR, weights, record.search) for record in records])


def fit(records: list[Record]) -> Weights:
    """Least squares, by Gauss-Newton steps: the log odds of solving a hand are to be a line in its log ease."""
    odds = np.log([record.solved / (1 - record.solved) for record in records])
    logs, nudge = np.zeros(len(Weights._fields)), 1e-3
    for _ in range(12):
        scores = _log_ease(records, logs)
        slope, offset = np.polyfit(scores, odds, 1)
        effects = [slope * (_log_ease(records, logs + way * nudge) - scores) / nudge for way in np.eye(len(logs))]
        columns = np.column_stack([*effects, scores, np.ones(len(scores))])
        logs += np.clip(np.linalg.lstsq(columns, odds - slope * scores - offset)[0][: len(logs)], -1, 1)
    return Weights(*map(exp, logs))


def _ranks(values: list[float]) -> NDArray[np.float64]:
    """Ties share the mean of their ranks."""
    _, which, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((counts.cumsum() - counts / 2)[which])


def spearman(records: list[Record], weights: Weights) -> float:
    eases = [ease(record.hand, TWENTY_FOUR, weights, record.search) for record in records]
    return float(np.corrcoef(_ranks(eases), _ranks([record.solved for record in records]))[0, 1])


def cross_validate(records: list[Record]) -> list[float]:
    """The correlation on each fifth of the hands, with weights fitted to the other four but for the fraction's."""
    mixed = Random(1).sample(records, len(records))
    rests = ([record for at, record in enumerate(mixed) if at % _FOLDS != fold] for fold in range(_FOLDS))
    return [
        spearman(mixed[fold::_FOLDS], fit(rest)._replace(fraction=FITTED.fraction)) for fold, rest in enumerate(rests)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("table", type=Path)
    records = read_records(parser.parse_args().table)
    print(", ".join(f"{name} {weight:.3g}" for name, weight in fit(records)._asdict().items()))
    folds = cross_validate(records)
    print(f"Spearman on hands left out: mean {np.mean(folds):.3f}, from {min(folds):.3f} to {max(folds):.3f}")


if __name__ == "__main__":
    main()
