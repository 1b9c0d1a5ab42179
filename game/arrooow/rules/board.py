"""The rules: what a tap removes, and where the rest land."""

from game.base.common import InputError
from game.base.words import tr

Board = str  # 25 cells in reading order, each `u`, `r`, `d`, `l` or EMPTY
Cell = int  # an index into a board

SIZE = 5
CELLS = range(SIZE * SIZE)
EMPTY = "."
CLEARED: Board = EMPTY * len(CELLS)
MOST_BOARDS = 10_000  # in one text, pack or command
ARROWS = "urdl"  # clockwise
ARROW_SIGNS = "↑→↓←"
DIRECTIONS = {"u": "up", "r": "right", "d": "down", "l": "left"}
HEADINGS = {"u": (-1, 0), "r": (0, 1), "d": (1, 0), "l": (0, -1)}


def place(cell: Cell) -> tuple[int, int]:
    """The row and column of a cell as people count them, from 1."""
    return cell // SIZE + 1, cell % SIZE + 1


def row_of(cell: Cell) -> int:
    """A cell's row, counted from 0 at the top."""
    return cell // SIZE


def column_of(cell: Cell) -> int:
    """A cell's column, counted from 0 at the left."""
    return cell % SIZE


def height_of(cell: Cell) -> int:
    """How many cells are under a cell."""
    return SIZE - 1 - cell // SIZE


def cell_at(row: int, column: int) -> Cell:
    """The cell in a row and a column that count from 1."""
    return (row - 1) * SIZE + column - 1


def neighbour(cell: Cell, arrow: str) -> Cell | None:
    """The adjacent cell in an arrow's direction, or None past the edge."""
    down, right = HEADINGS[arrow]
    row, column = cell // SIZE + down, cell % SIZE + right
    return row * SIZE + column if 0 <= row < SIZE and 0 <= column < SIZE else None


def chain(board: Board, start: Cell) -> list[Cell]:
    """The cells that a tap reaches, in order: up to an edge, an empty cell or one already reached."""
    cells: list[Cell] = []
    cell: Cell | None = start
    while cell is not None and board[cell] != EMPTY and cell not in cells:
        cells.append(cell)
        cell = neighbour(cell, board[cell])
    return cells


def legal_taps(board: Board) -> list[Cell]:
    """The taps that remove two arrows or more, in reading order."""
    return [cell for cell in CELLS if len(chain(board, cell)) > 1]


def landings(board: Board, removed: list[Cell]) -> dict[Cell, Cell]:
    """Where each remaining arrow ends up, once it has fallen and the empty columns have closed."""
    landed = {}
    new_column = 0
    for column in range(SIZE):
        bottom_up = reversed(CELLS[column::SIZE])
        stack = [cell for cell in bottom_up if board[cell] != EMPTY and cell not in removed]
        for height, cell in enumerate(stack):
            landed[cell] = (SIZE - 1 - height) * SIZE + new_column
        if stack:
            new_column += 1
    return landed


def settled(board: Board, removed: list[Cell]) -> Board:
    """The board without those cells, fallen and closed up."""
    landed = {end: board[start] for start, end in landings(board, removed).items()}
    return "".join(landed.get(cell, EMPTY) for cell in CELLS)


def tap(board: Board, cell: Cell) -> Board:
    """The board after a tap. An illegal tap raises InputError with the reason."""
    removed = chain(board, cell)
    if not removed:
        raise InputError(tr("There is no arrow there."))
    if len(removed) == 1:
        if neighbour(cell, board[cell]) is None:
            raise InputError(tr("That arrow points off the board, and a tap must remove at least two."))
        raise InputError(tr("That arrow points at an empty cell, and a tap must remove at least two."))
    return settled(board, removed)


def origins(board: Board, taps: list[Cell]) -> dict[Cell, Cell]:
    """For each arrow that is left after some taps, the cell where it began."""
    began = {cell: cell for cell in CELLS if board[cell] != EMPTY}
    for cell in taps:
        began = {end: began[start] for start, end in landings(board, chain(board, cell)).items()}
        board = tap(board, cell)
    return began


def arrow_count(board: Board) -> int:
    return len(board) - board.count(EMPTY)


def first_arrow(board: Board) -> Cell | None:
    """The cell of the first arrow in reading order, or None on a cleared board."""
    return next((cell for cell in CELLS if board[cell] != EMPTY), None)


def is_stuck(board: Board) -> bool:
    return board != CLEARED and not legal_taps(board)


def with_cell(board: Board, cell: Cell, arrow: str) -> Board:
    """The board with one cell changed."""
    return board[:cell] + arrow + board[cell + 1 :]


def stacks(board: Board) -> list[str]:
    """The five columns of a settled board, each as its arrows from the bottom up."""
    return [board[column::SIZE].lstrip(EMPTY)[::-1] for column in range(SIZE)]


def rows(board: Board) -> str:
    """The board as five lines of five."""
    return "\n".join(board[start : start + SIZE] for start in CELLS[::SIZE])


def mirrored(board: Board) -> Board:
    """The board with left and right swapped, which plays just as the board does."""
    width = len([stack for stack in stacks(board) if stack])
    lines = (line[:width][::-1] + line[width:] for line in rows(board).split())
    return "".join(lines).translate(str.maketrans("lr", "rl"))


def sign_of(board: Board, cell: Cell) -> str:
    """`↓`, for a sentence."""
    return ARROW_SIGNS[ARROWS.index(board[cell])]


def unsettled(board: Board) -> tuple[int, str] | None:
    """The row where a board is not as the fall would leave it, and the cause; None if it is settled."""
    if board == CLEARED:
        return 1, tr("the board has no arrows")
    if EMPTY not in board:
        return None
    above_the_floor = CELLS[:-SIZE]
    for cell in above_the_floor:
        under = cell + SIZE
        if board[cell] in ARROWS and board[under] == EMPTY:
            row, column = place(cell)
            return row, tr("nothing under the arrow at row {row}, column {column}", row=row, column=column)
    columns = stacks(board)
    if "" in columns:
        first_empty = columns.index("")
        if any(columns[first_empty:]):
            return SIZE, tr("column {column} is empty, but there are arrows to its right", column=first_empty + 1)
    return None


def is_draft(text: str) -> bool:
    """Whether a text is 25 cells as the product writes them, settled or not."""
    return len(text) == len(CELLS) and set(text) <= set(ARROWS + EMPTY)


def is_board(text: str) -> bool:
    """Whether a text is a settled board, just as the product writes one."""
    return is_draft(text) and not unsettled(text)
