"""Finding fair boards, which are too rare to climb to in one go.

A small one is found first. It then gains one arrow at a time, and after each a short climb makes it fair again.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import count
from random import Random

from game.arrooow.rules.board import ARROWS, CLEARED, Board, arrow_count
from game.arrooow.rules.generating.climbing import HOPELESS, Score, climb
from game.arrooow.rules.generating.fairness import REASONINGS, Grader
from game.arrooow.rules.why_lost.partners import Columns, board_of, columns_of
from game.arrooow.rules.why_lost.reasons import BLOCKED, SEARCH, counted_out, reason_of
from game.base.common import InputError

_MOST_SEARCHED = 15  # new positions for one board; one with many more has few taps that matter
MOST_GROWTHS = 100  # before the search gives up


class _TooLargeError(Exception):
    pass


def limited(score_of: Callable[[Board, Grader], float], check: Callable[[], object] = lambda: None) -> Score:
    """A score that is given one grader for all its boards. A board that is lost, or slow to grade, is hopeless."""
    searched = count()

    def count_one() -> None:
        if next(searched) == _MOST_SEARCHED:
            raise _TooLargeError

    grader = Grader(count_one)

    def score(board: Board) -> float:
        nonlocal searched
        check()
        searched = count()
        try:
            return score_of(board, grader) if grader.can_clear(columns_of(board)) else HOPELESS
        except _TooLargeError:
            return HOPELESS

    return score


def _enlarged(board: Board, width: int, rng: Random) -> Board:
    """The board with a random arrow put anywhere into one of its shortest columns. The empty one gets nine."""
    columns = list(columns_of(board)) or [""] * width
    for _ in range(9 if board == CLEARED else 1):
        lowest = min(map(len, columns))
        column = rng.choice([column for column, stack in enumerate(columns) if len(stack) == lowest])
        height = rng.randint(0, lowest)
        columns[column] = columns[column][:height] + rng.choice(ARROWS) + columns[column][height:]
    return board_of(tuple(columns))


def _grown(width: int, height: int, score_of: Score, rng: Random, patience: int) -> Board | None:
    """None after eight failed climbs, as some boards are a bad start for any larger one."""
    board = CLEARED
    failures = 0
    while arrow_count(board) < width * height:
        starts = (_enlarged(board, width, rng) for _ in range(patience))
        start = next((one for one in starts if score_of(one) > HOPELESS), None)
        if larger := start and climb(start, score_of, rng, patience, heat=0.33):
            board = larger
        elif (failures := failures + 1) == 8:
            return None
    return board


def grow(width: int, height: int, score_of: Score, rng: Random, patience: int = 120) -> Board:
    """A board of that shape that is as wanted, as it was at each smaller size."""
    for _ in range(MOST_GROWTHS):
        if board := _grown(width, height, score_of, rng, patience):
            return board
    raise InputError("no such board was found; try another size or difficulty")


def fair_board(
    reasoning: str,
    width: int,
    height: int,
    chances: tuple[float, float],
    rng: Random,
    check: Callable[[], object] = lambda: None,
) -> Board:
    """A board of that shape and exactly that reasoning, whose win chance is between the two that are given."""
    known = REASONINGS[: REASONINGS.index(reasoning) + 1]

    @lru_cache(maxsize=100_000)
    def reason(lost: Columns) -> str:
        return reason_of(lost) if BLOCKED in known else counted_out(lost) or SEARCH  # `blocked` is slow to look for

    def score_of(board: Board, grader: Grader) -> float:
        """Each loss with too hard a reason is a fault, and so is having none with the reason that is asked for."""
        position = columns_of(board)
        reasons = [reason(lost) for lost in grader.losses(position)]
        faults = sum(found not in known for found in reasons) + (reasoning not in reasons)
        # The chances of a board's parts roughly multiply, so a smaller board aims at a root of the band.
        share = arrow_count(board) / (width * height)
        lowest, highest = (limit**share for limit in chances)
        chance = grader.chance(position)
        off_band = max(lowest / chance, chance / highest, 1)
        return -math.log((1 + faults) * off_band)

    return grow(width, height, limited(score_of, check), rng)
