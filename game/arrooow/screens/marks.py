"""What can be marked on a board. A tile has one look at most, and two arrows that belong together have a line."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.arrooow.rules.board import Cell
from game.ui.kit.layout import Point


class Look(Enum):
    """How a tile is drawn. No look rests on its colour alone."""

    PLAIN = auto()
    DIM = auto()  # it is no part of what is being shown
    CHAIN = auto()  # in its arrow's colour: a tap would remove it
    CROSSED = auto()  # in the row or the column of the solver's tap
    PARTNER = auto()  # blue, and outlined
    NEEDY = auto()  # white
    LEFT_OVER = auto()  # white, in a red ring
    BLOCKER = auto()  # a red stop sign
    CUT_OFF = auto()  # dark, with a red outline: a partner that a blocker cannot reach


class Stroke(Enum):
    """How a line is drawn."""

    TIE = auto()  # solid yellow: these two can leave together
    STOPPED = auto()  # dashed yellow: they would, if they could meet
    WAITING = auto()  # dotted red: so would a blocker and its partner
    BROKEN = auto()  # dashed red: a tie that the tap would break


class Line(NamedTuple):
    start: Cell
    end: Cell
    stroke: Stroke = Stroke.TIE
    drawn: float = 1.0  # how much of it, from its start


class Marks(NamedTuple):
    """All that is marked, by the cells of the board at rest. While the arrows move, their marks go with them."""

    chain: Cell | None = None  # the chain from this cell is lit and numbered
    cross: Cell | None = None  # its row and column are lit
    cursor: Cell | None = None
    looks: Mapping[Cell, Look] = {}
    others: Look = Look.PLAIN  # that of every other tile
    lines: Sequence[Line] = ()
    nudges: Mapping[Cell, Point] = {}  # how far some tiles are out of place, in columns and rows
