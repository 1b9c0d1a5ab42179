"""Finding a rare board by hill climbing: turn one arrow at a time, and keep the turns that raise a score."""

import math
from collections.abc import Callable
from random import Random

from game.arrooow.rules.board import ARROWS, CELLS, EMPTY, Board, with_cell

Score = Callable[[Board], float]
AS_WANTED = 0.0  # the score that ends a climb; any other is lower
HOPELESS = -math.inf  # the score of a board that is not worth climbing from


def _turned(board: Board, rng: Random) -> Board:
    """The board with one arrow turned."""
    cells = [cell for cell in CELLS if board[cell] != EMPTY]
    cell = cells[int(rng.random() * len(cells))]
    others = ARROWS.replace(board[cell], "")
    return with_cell(board, cell, others[int(rng.random() * len(others))])


def climb(board: Board, score_of: Score, rng: Random, patience: int, heat: float = 0) -> Board | None:
    """A board that is as wanted. It gives up on a hopeless start, and after `patience` turns with no new best.

    With some heat it is the Metropolis algorithm: a turn that lowers the score by that much is kept one time in three.
    """
    score = best = score_of(board)
    failures = 0
    while HOPELESS < score < AS_WANTED and failures < patience:
        candidate = _turned(board, rng)
        its_score = score_of(candidate)
        tolerated_drop = rng.expovariate(1 / heat) if heat else 0
        if its_score > score - tolerated_drop:
            board, score = candidate, its_score
        failures = 0 if score > best else failures + 1
        best = max(best, score)
    return board if score == AS_WANTED else None
