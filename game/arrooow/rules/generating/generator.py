"""Full boards with a chosen win chance, whether or not they are fair.

Only `Random.random` is drawn from, as Python keeps its sequence the same in every version. Changing
anything here changes every seed's boards.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from game.arrooow.rules.board import ARROWS, CELLS, Board, with_cell
from game.arrooow.rules.difficulty import FLOORS, USUAL_FAIR_SIZE, difficulty_of
from game.arrooow.rules.generating.fair_boards import generate_fair
from game.arrooow.rules.solving.analysis import Analysis
from game.base.common import InputError
from game.base.words import tr

MOST_TRIES = 20_000  # boards analysed before giving up; about a hundred times the usual need
_PATIENCE = 60  # changes without a gain before a climb starts afresh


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
                best = board
                lowest = chance
                failures = 0


def generate(
    difficulty: str | None,
    rng: Random,
    check: Callable[[], object] = lambda: None,
    reasoning: str | None = None,
    size: int | None = None,
) -> Board:
    """A full, solvable board; or with a reasoning, a fair square. It may give up, as it does when `check` raises."""
    if reasoning:
        return generate_fair(reasoning, size or USUAL_FAIR_SIZE, difficulty, rng, check)
    if size:
        raise InputError("a size goes with a reasoning")
    difficulty = difficulty or "medium"
    for board, chance in islice(climb(rng, FLOORS[difficulty]), MOST_TRIES):
        if difficulty_of(chance) == difficulty:
            return board
        check()
    raise TimeoutError(tr("no board of that difficulty was found"))
