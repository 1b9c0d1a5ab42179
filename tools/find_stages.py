"""The searches behind `levels/`. Each prints candidates with their figures; the choice among them is taste.

The columns are the board, its par, its win chance, its needs, and its fewest spots as (cell, taps). A full board
that a mindless rule clears is left out.

python -m tools.find_stages lessons --count 20000
python -m tools.find_stages composed --count 5000
python -m tools.find_stages hard --floor 1e-6
"""

import argparse
import math
from collections.abc import Callable
from itertools import groupby, product
from random import Random

from game.arrooow.rules.board import ARROWS, CELLS, CLEARED, SIZE, Board, Cell, chain, settled, tap
from game.arrooow.rules.generating.generator import mutated, random_board
from game.arrooow.rules.hints import winning_line
from game.arrooow.rules.report.needs import NEEDS, has_need
from game.arrooow.rules.solving.analysis import Analysis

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
_ROWS = {"top": range(SIZE), "bottom": range(SIZE)[::-1]}
_COLUMNS = {"left": range(SIZE), "right": range(SIZE)[::-1]}
ORDERS = {
    f"by {way} from the {end} {side}": [row * SIZE + column for row, column in places]
    for (end, rows), (side, columns) in product(_ROWS.items(), _COLUMNS.items())
    for way, places in (("rows", product(rows, columns)), ("columns", (at[::-1] for at in product(columns, rows))))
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


def striped(rng: Random) -> Board:
    """Rows, columns, rings, diagonals or blocks, each of one arrow."""
    top, left = rng.randrange(1, SIZE), rng.randrange(1, SIZE)
    regions: list[Callable[[int, int], object]] = [
        lambda row, column: row,
        lambda row, column: column,
        lambda row, column: row + column,
        lambda row, column: row - column,
        lambda row, column: max(row, column),
        lambda row, column: max(_LAST - row, column),
        lambda row, column: min(row, column, _LAST - row, _LAST - column),
        lambda row, column: (row < top, column < left),
        lambda row, column: (row < top, column % 2),
        lambda row, column: (row % 2, column < left),
        lambda row, column: -1 - row if row >= top else column,
        lambda row, column: -1 - column if column >= left else row,
    ]
    region, arrows = rng.choice(regions), dict[object, str]()
    return "".join(arrows.setdefault(region(*divmod(cell, SIZE)), rng.choice(ARROWS)) for cell in CELLS)


def composed(rng: Random) -> Board:
    """A board with a pattern, and sometimes with one arrow that breaks it."""
    board = striped(rng) if rng.random() < 0.8 else symmetric(rng.choice(list(SYMMETRIES)), rng)
    return mutated(board, rng) if rng.random() < 0.25 else board


def small(rng: Random) -> Board:
    """A low block of 4 to 12 arrows, whose top row may have gaps."""
    width, height = rng.choice([(2, 2), (2, 3), (3, 2), (3, 3), (4, 2), (4, 3), (5, 2)])
    outside = [cell for cell in CELLS if cell % SIZE >= width or cell // SIZE >= height]
    return settled(random_board(rng), outside + rng.sample(range(width), min(rng.randrange(width), width * height - 4)))


def spots(analysis: Analysis) -> list[tuple[Cell, int]]:
    """The fewest runs of taps on one cell that clear a solvable board, each as its cell and its length."""
    return [(cell, len(list(run))) for cell, run in groupby(winning_line(analysis, analysis.board))]


def mindless_wins(board: Board) -> list[tuple[str, str]]:
    """The rules that clear a board with no thought: which chains to take, and the order that breaks a tie."""
    found = []
    for (kind, sign), (name, order) in product({"longest": -1, "shortest": 1, "any": 0}.items(), ORDERS.items()):
        position = board
        while lengths := {cell: length * sign for cell in order if (length := len(chain(position, cell))) > 1}:
            position = tap(position, min(lengths, key=lengths.__getitem__))
        if position == CLEARED:
            found.append((kind, name))
    return found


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
    parser.add_argument("search", choices=["lessons", "composed", "hard"])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=5, help="how many boards to look for")
    parser.add_argument("--floor", type=float, default=0.0, help="the win chance that `hard` aims for")
    parser.add_argument("--below", type=float, default=0.05, help="list only full boards with less win chance")
    args = parser.parse_args()
    rng = Random(args.seed)
    searches = {
        "lessons": lambda: small(rng),
        "composed": lambda: composed(rng),
        "hard": lambda: anneal(rng, args.floor),
    }
    seen = set()
    for board in (searches[args.search]() for _ in range(args.count)):
        if board not in seen and (analysis := Analysis(board)).start.solutions:
            par, _, chance = analysis.start
            if args.search == "lessons" or (chance < args.below and not mindless_wins(board)):
                needs = ",".join(need for need in NEEDS if has_need(board, need))
                print(board, par, f"{chance:.3g}", needs, spots(analysis), sep="\t", flush=True)
        seen.add(board)


if __name__ == "__main__":
    main()
