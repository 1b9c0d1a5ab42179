"""Full boards with a chosen win chance, whether or not they are fair.

Only `Random.random` is drawn from, as Python keeps its sequence the same in every version. Changing
anything here or in `climbing.py` changes every seed's boards.
"""

from collections.abc import Callable
from random import Random

from game.arrooow.rules.board import ARROWS, CELLS, Board
from game.arrooow.rules.difficulty import FLOORS, USUAL_FAIR_SIZE, band_of, difficulty_of
from game.arrooow.rules.generating.climbing import AS_WANTED, HOPELESS, climb
from game.arrooow.rules.generating.fair_boards import fair_board
from game.arrooow.rules.solving.analysis import Analysis
from game.base.common import InputError

MOST_CLIMBS = 500  # before giving up; about a hundred times the usual need


def random_board(rng: Random) -> Board:
    return "".join(ARROWS[int(rng.random() * len(ARROWS))] for _ in CELLS)


def generate(
    difficulty: str | None,
    rng: Random,
    check: Callable[[], object] = lambda: None,
    reasoning: str | None = None,
    size: int | None = None,
) -> Board:
    """A full, solvable board; or with a reasoning, a fair square. It may give up, as it does when `check` raises."""
    if reasoning:
        side = size or USUAL_FAIR_SIZE
        return fair_board(reasoning, side, side, band_of(difficulty), rng, check)
    if size:
        raise InputError("a size goes with a reasoning")
    wanted = difficulty or "medium"

    def score_of(board: Board) -> float:
        """The lower the win chance the better, but it must not pass the band."""
        check()
        chance = Analysis(board).start.win_chance
        if difficulty_of(chance) == wanted:
            return AS_WANTED
        return -chance if chance > FLOORS[wanted] else HOPELESS

    for _ in range(MOST_CLIMBS):
        if board := climb(random_board(rng), score_of, rng, patience=60):
            return board
    raise TimeoutError("no board with that win chance was found")
