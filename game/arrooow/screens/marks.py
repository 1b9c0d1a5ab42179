"""What can be marked on a board. Each mark has a sign of its own, so none rests on colour, and none covers an arrow."""

from collections.abc import Collection, Mapping
from enum import Enum
from typing import NamedTuple

from game.arrooow.rules.board import Cell
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Point, centred
from game.ui.kit.theme import Colour, Theme


class Role(Enum):
    """The part that an arrow has in a hint or a mistake: its icon, and its colour in the theme."""

    NEEDY = "alert", "bad"
    PARTNER = "link", "good"
    OUT_OF_REACH = "question", "quiet"
    BLOCKER = "bar", "accent"
    TAKEN = "cross", "text"

    def colour(self, theme: Theme) -> Colour:
        return int(getattr(theme, self.value[1]))

    def draw(self, canvas: Canvas, at: Point, size: float = 24) -> None:
        canvas.box(centred(at, size + 5), canvas.theme.panel, size)
        canvas.box(centred(at, size), self.colour(canvas.theme), size)
        canvas.icon(self.value[0], at, size * 0.68, canvas.theme.panel)


Roles = Mapping[Role, Collection[Cell]]


class Marks(NamedTuple):
    chain: Cell | None = None  # the chain from this cell is lit and numbered
    cross: Cell | None = None  # its row and column are lit
    cursor: Cell | None = None
    taps_needed: Mapping[Cell, int | None] = {}  # a badge with that number, or with a cross for a tap that loses
    is_dim: bool = False  # all but the arrows that have a role
    roles: Mapping[Role, Collection[Cell]] = {}  # these arrows, and the pinned ones, go by the cells where they began
    pins: Mapping[Cell, int] = {}


def draw_pin(canvas: Canvas, at: Point, pin: int, size: float = 20, is_filled: bool = True) -> None:
    shape = ("circle", "square", "triangle")[pin]
    canvas.icon(shape if is_filled else f"{shape}-outline", at, size, canvas.theme.pins[pin])
