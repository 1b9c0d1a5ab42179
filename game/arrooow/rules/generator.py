"""New boards of a chosen difficulty.

Only `Random.random` is drawn from, as Python keeps its sequence the same in every version. Changing
anything here changes every seed's boards and the daily board.
"""

from collections.abc import Callable, Iterator
from datetime import date
from itertools import islice
from random import Random

from game.arrooow.rules.analysis import Analysis
from game.arrooow.rules.board import ARROWS, CELLS, Board, with_cell
from game.arrooow.rules.difficulty import FLOORS, difficulty_of
from game.base.words import tr

MOST_TRIES = 20_000  # boards analysed before giving up; about a hundred times the usual need
_PATIENCE = 60  # changes without a gain before a climb starts afresh
_WEEK = ("easy", "medium", "medium", "hard", "hard", "expert", "expert")  # Monday first


def random_board(rng: Random) -> Board:
    return "".join(ARROWS[int(rng.random() * len(ARROWS))] for _ in CELLS)


def mutated(board: Board, rng: Random) -> Board:
    """The board with one arrow turned."""
    cell = int(rng.random() * len(CELLS))
    others = ARROWS.replace(board[cell], "")
    return with_cell(board, cell, others[int(rng.random() * len(others))])


def climb(rng: Random, floor: float, patience: int = _PATIENCE) -> Iterator[tuple[Board, float]]:
    """Boards and their win chances, without end.

    It turns one arrow at a time, and keeps the turn when the win chance drops but not below the floor.
    """
    while True:
        best = random_board(rng)
        lowest = Analysis(best).start.win_chance
        yield best, lowest
        failures = 0
        while lowest > floor and failures < patience:
            board = mutated(best, rng)
            chance = Analysis(board).start.win_chance
            yield board, chance
            failures += 1
            if floor < chance < lowest:
                best, lowest, failures = board, chance, 0


def generate(difficulty: str, rng: Random, check: Callable[[], object] = lambda: None) -> Board:
    """A full, solvable board. It gives up after MOST_TRIES, or when `check`, which it calls often, raises."""
    for board, chance in islice(climb(rng, FLOORS[difficulty]), MOST_TRIES):
        if difficulty_of(chance) == difficulty:
            return board
        check()
    raise TimeoutError(tr("no board of that difficulty was found"))


def daily_board(day: date) -> Board:
    """The same board for everyone on a date, harder as the week goes on."""
    return generate(_WEEK[day.weekday()], Random(day.toordinal()))
