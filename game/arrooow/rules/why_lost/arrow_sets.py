"""Sets of arrows as the bits of a number, which is what makes the reasons quick enough to grade a whole board.

Each column has five bits, from the bottom up:

    4  9 14 19 24
    3  8 13 18 23
    2  7 12 17 22
    1  6 11 16 21
    0  5 10 15 20

So `a | b` is the arrows in either set, `a & b` those in both, and `a & ~b` those in the first but not the second.
Columns and heights count from 0. The sets that are named for a place, such as `above`, include its empty cells.
"""

from collections.abc import Iterable, Iterator

from game.arrooow.rules.board import SIZE, Cell, column_of, height_of

Arrows = int
Arrow = int  # a set of just one

NO_ARROWS: Arrows = 0


def arrow_at(column: int, height: int) -> Arrow:
    return 1 << (column * SIZE + height)


def column_and_height(arrow: Arrow) -> tuple[int, int]:
    return divmod(arrow.bit_length() - 1, SIZE)


def arrow_in(cell: Cell) -> Arrow:
    return arrow_at(column_of(cell), height_of(cell))


def cell_of(arrow: Arrow) -> Cell:
    column, height = column_and_height(arrow)
    row = SIZE - 1 - height
    return row * SIZE + column


def cells_of(arrows: Arrows) -> list[Cell]:
    """The cells of some arrows, in reading order."""
    return sorted(cell_of(arrow) for arrow in each(arrows))


def lowest(arrows: Arrows) -> Arrow:
    """The arrow with the lowest bit, which is the only bit that a number shares with its negative."""
    return arrows & -arrows


def each(arrows: Arrows) -> Iterator[Arrow]:
    """The arrows of a set, from the lowest bit up."""
    while arrows:
        arrow = lowest(arrows)
        yield arrow
        arrows -= arrow


def together(sets: Iterable[Arrows]) -> Arrows:
    """The arrows that are in any of the sets."""
    found = NO_ARROWS
    for arrows in sets:
        found |= arrows
    return found


def how_many(arrows: Arrows) -> int:
    return arrows.bit_count()


def above(arrow: Arrow) -> Arrows:
    column, height = column_and_height(arrow)
    return together(arrow_at(column, higher) for higher in range(height + 1, SIZE))


def below(arrow: Arrow) -> Arrows:
    column, height = column_and_height(arrow)
    return together(arrow_at(column, lower) for lower in range(height))


def whole_column(column: int) -> Arrows:
    return together(arrow_at(column, height) for height in range(SIZE))


def columns_left_of(column: int) -> Arrows:
    return together(whole_column(other) for other in range(column))


def columns_right_of(column: int) -> Arrows:
    return together(whole_column(other) for other in range(column + 1, SIZE))
