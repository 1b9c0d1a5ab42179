"""The searches behind `levels/`. Each prints candidates with their figures; the choice among them is taste.

A shape is the heights of its columns. `lessons` tries every board of a small shape. `patterns` turns one arrow at a
time, towards a board that needs the idea and has a pattern; a full board can take many minutes.

The columns are the board, its par, the win chance of a player without the idea, the most effort that a loss takes to
follow, and how many mindless rules clear it.

python -m tools.find_stages lessons takers 122
python -m tools.find_stages patterns blocked 4444 --count 5
"""

import argparse
from collections.abc import Iterator
from itertools import islice, product
from random import Random

from game.arrooow.rules.board import (
    ARROWS,
    CELLS,
    CLEARED,
    EMPTY,
    SIZE,
    Board,
    Cell,
    chain,
    legal_taps,
    mirrored,
    tap,
)
from game.arrooow.rules.generating.climbing import AS_WANTED, climb
from game.arrooow.rules.generating.fair_boards import limited
from game.arrooow.rules.generating.fairness import Grader
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.why_lost.loss import loss_of
from game.arrooow.rules.why_lost.partners import board_of
from tools.ideas import IDEAS, Study

READING_ORDER = "by rows from the top left"

_PREFERENCES = {"longest": -1, "shortest": 1, "any": 0}  # a rule takes the chain whose length times this is least


def _orders() -> dict[str, list[Cell]]:
    """The eight ways to go through the cells from a corner, by name."""
    row_orders = {"top": range(SIZE), "bottom": range(SIZE)[::-1]}
    column_orders = {"left": range(SIZE), "right": range(SIZE)[::-1]}
    orders = {}
    for (end, rows), (side, columns) in product(row_orders.items(), column_orders.items()):
        orders[f"by rows from the {end} {side}"] = [row * SIZE + column for row, column in product(rows, columns)]
        orders[f"by columns from the {end} {side}"] = [row * SIZE + column for column, row in product(columns, rows)]
    return orders


def _is_cleared_by(board: Board, preference: int, order: list[Cell]) -> bool:
    while taps := legal_taps(board):
        ranks = {cell: len(chain(board, cell)) * preference for cell in order if cell in taps}
        board = tap(board, min(ranks, key=ranks.__getitem__))
    return board == CLEARED


def mindless_wins(board: Board) -> list[tuple[str, str]]:
    """The rules that clear a board with no thought: which chains to take, and the order that breaks a tie."""
    found = []
    for (kind, preference), (name, order) in product(_PREFERENCES.items(), _orders().items()):
        if _is_cleared_by(board, preference, order):
            found.append((kind, name))
    return found


def lessons(idea: str, heights: list[int]) -> Iterator[Board]:
    """Every board of that shape on which the idea is the hardest behind a losing tap."""
    grader = Grader()
    stacks = [map("".join, product(ARROWS, repeat=height)) for height in heights]
    for board in map(board_of, filter(grader.can_clear, product(*stacks))):
        if Study(board, grader).hardest == idea:
            yield board


def _disorder(board: Board) -> float:
    """The share of arrows that break the board's best pattern: like rows, like columns, or a mirror image."""
    moved_down = EMPTY * SIZE + board[:-SIZE]
    moved_right = "".join(board[cell - 1] if cell % SIZE else EMPTY for cell in CELLS)
    shares = []
    for image in moved_down, moved_right, mirrored(board):
        differences = [one != other for one, other in zip(board, image, strict=True) if EMPTY not in (one, other)]
        if differences:
            shares.append(sum(differences) / len(differences))
    return min(shares, default=0.0)


def patterns(idea: str, heights: list[int], rng: Random) -> Iterator[Board]:
    """Boards of that shape that need the idea, without end. Each is the most orderly that one climb meets."""
    found: list[Board] = []

    def score_of(board: Board, grader: Grader) -> float:
        score = Study(board, grader).score(idea)
        if score == AS_WANTED:
            found.append(board)
        return score - 3 * _disorder(board)

    while True:
        start = board_of(tuple("".join(rng.choices(ARROWS, k=height)) for height in heights))
        climb(start, limited(score_of), rng, patience=3000, heat=0.33)
        if found:
            yield min(found, key=_disorder)
            found.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("search", choices=["lessons", "patterns"])
    parser.add_argument("idea", choices=IDEAS)
    parser.add_argument("shape", help="the heights of the columns, such as 23432")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=20, help="how many boards to look for")
    args = parser.parse_args()

    heights = [int(digit) for digit in args.shape]
    searches = {
        "lessons": lessons(args.idea, heights),
        "patterns": patterns(args.idea, heights, Random(args.seed)),
    }
    for board in islice(searches[args.search], args.count):
        par = Analysis(board).start.fewest_taps
        chance = Study(board).chance_without(args.idea)
        effort = max(loss_of(lost).effort for lost in Study(board).losses())
        print(board, par, f"{chance:.3g}", effort, len(mindless_wins(board)), sep="\t", flush=True)


if __name__ == "__main__":
    main()
