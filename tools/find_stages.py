"""The searches behind `levels/`. Each prints candidates with their figures; the choice among them is taste.

python -m tools.find_stages hard --count 5
python -m tools.find_stages hard --floor 1e-6
python -m tools.find_stages composed --count 5000
"""

import argparse
import math
from collections.abc import Callable
from random import Random

from game.arrooow.analysis import Analysis
from game.arrooow.board import ARROWS, CELLS, SIZE, Board
from game.arrooow.generator import mutated, random_board

Symmetry = Callable[[int, int], tuple[int, int]]
_LAST = SIZE - 1
# Where each symmetry sends a cell, and what it makes of the arrows `urdl`.
SYMMETRIES: dict[str, list[tuple[Symmetry, str]]] = {
    "pinwheel": [(lambda row, column: (column, _LAST - row), "rdlu")],
    "kaleidoscope": [
        (lambda row, column: (row, _LAST - column), "uldr"),
        (lambda row, column: (_LAST - row, column), "drul"),
    ],
    "mirror": [(lambda row, column: (row, _LAST - column), "uldr")],
    "half-turn": [(lambda row, column: (_LAST - row, _LAST - column), "dlur")],
    "diagonals": [(lambda row, column: (row + 1, column + 1), ARROWS)],
    "tiles": [(lambda row, column: (row + 2, column), ARROWS), (lambda row, column: (row, column + 2), ARROWS)],
}


def symmetric(name: str, rng: Random) -> Board:
    """A random board with a symmetry, as far as the cells on its axes allow."""
    cells: dict[tuple[int, int], str] = {}

    def spread(row: int, column: int, arrow: str) -> None:
        if row < SIZE and column < SIZE and (row, column) not in cells:
            cells[row, column] = arrow
            for move, turned in SYMMETRIES[name]:
                spread(*move(row, column), turned[ARROWS.index(arrow)])

    for cell in CELLS:
        spread(*divmod(cell, SIZE), rng.choice(ARROWS))
    return "".join(arrow for _, arrow in sorted(cells.items()))


def anneal(rng: Random, floor: float, steps: int = 4000, heat: float = 0.7) -> Board:
    """The hardest board met that is no harder than a floor. An easier one may be taken, to leave a rut."""
    board, chance = random_board(rng), 1.0
    best = chance, board
    for step in range(steps):
        candidate = mutated(board, rng)
        new = Analysis(candidate).start.win_chance
        if new > floor and math.log(new / chance) < rng.expovariate(1) * heat * (1 - step / steps):
            board, chance = candidate, new
            best = min(best, (chance, board))
            if chance < floor * 1.15:
                break
    return best[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("search", choices=["hard", "composed"])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=5, help="how many boards to look for")
    parser.add_argument("--floor", type=float, default=0.0, help="the win chance that `hard` aims for")
    args = parser.parse_args()
    rng = Random(args.seed)
    for _ in range(args.count):
        kind = "annealed" if args.search == "hard" else rng.choice(list(SYMMETRIES))
        board = anneal(rng, args.floor) if args.search == "hard" else symmetric(kind, rng)
        par, solutions, chance = Analysis(board).start
        if solutions:
            print(board, kind, par, solutions, f"{chance:.3g}", sep="\t", flush=True)


if __name__ == "__main__":
    main()
