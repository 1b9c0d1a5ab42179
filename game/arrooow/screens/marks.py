"""What can be marked on a board. A tile has one look at most, and a line means only that the player tied two."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.arrooow.rules.board import Cell
from game.ui.kit.layout import Point


class Look(Enum):
    """How a tile is drawn. No look rests on its colour alone."""

    PLAIN = auto()
    DIM = auto()  # it is no part of what is being shown
    BURSTING = auto()  # in its arrow's colour
    CROSSED = auto()  # in the row or the column of the solver's tap
    LIT = auto()  # white
    PARTNER = auto()  # blue, and outlined
    BLOCKER = auto()  # a red stop sign


class Line(NamedTuple):
    start: Cell
    end: Cell
    is_broken: bool = False  # by the tap that is pointed at


class Marks(NamedTuple):
    """All that is marked, by the cells of the board at rest. While the arrows move, their marks go with them."""

    chain: Cell | None = None  # the chain from this cell is outlined
    cross: Cell | None = None  # its row and column are lit
    cursor: Cell | None = None
    looks: Mapping[Cell, Look] = {}
    others: Look = Look.PLAIN  # that of every other tile
    lines: Sequence[Line] = ()
    nudges: Mapping[Cell, Point] = {}  # how far some tiles are out of place, in columns and rows
    faded: Mapping[Cell, float] = {}  # how far some have faded, from 0 to 1
