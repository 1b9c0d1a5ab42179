"""A film explains something on a board in a few steps: a lesson, a hint, or why a tap loses.

Each step has some arrows lit, one small motion, and one short caption. The motion shows where things are, so no caption
names a place or a colour. This is only data, which `screens/film_view.py` draws.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.arrooow.rules.board import Board, Cell


class Stop(NamedTuple):
    """The ghost of an arrow goes towards a partner, and is stopped."""

    start: Cell
    end: Cell  # as far as it gets
    way: str  # as an arrow's letter
    by: tuple[Cell, ...]  # in the column that it slides up to; or in its own, the nearest first


class Step(NamedTuple):
    """Its cells are those of the board after its taps."""

    caption: str  # in the player's language
    taps: tuple[Cell, ...] = ()  # that have been made by now, from the film's start
    # What is lit
    arrows: Sequence[Cell] = ()  # that the step is about
    partners: Sequence[Cell] = ()
    blockers: Sequence[Cell] = ()
    chain: Cell | None = None  # the chain from here is outlined
    dims: bool = True  # whether the rest of the board is dimmed
    # What moves
    nudged: Sequence[Cell] = ()  # each goes a little the way that it points, and finds nothing
    counted: Sequence[Cell] = ()
    doubted: Sequence[Cell] = ()  # one of these has to stay
    faded: Sequence[Cell] = ()  # these can leave, so they are taken out of the way
    stops: Sequence[Stop] = ()
    searched: Mapping[str, Sequence[Cell]] = {}  # for each arrow, the places from which it could take the lit one

    @property
    def moves(self) -> bool:
        return bool(self.nudged or self.counted or self.faded or self.stops or self.searched)


class Film(NamedTuple):
    start: Board
    steps: Sequence[Step]
