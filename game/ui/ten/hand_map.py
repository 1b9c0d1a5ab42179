"""The picture of every hand: a square each, in rising order, coloured by difficulty."""

import math
from collections.abc import Callable, Hashable

from game.ten.answers import DIFFICULTIES, Summary
from game.ten.hand import Hand
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import Point, Rect
from game.ui.kit.theme import rgb

_AREA = Rect(116, 106, 520, 532)
_WITH_LABELS = Rect(50, 100, 590, 544)


def draw_square(canvas: Canvas, rect: Rect, difficulty: str | None, is_solved: bool = False) -> None:
    """A hand with no way is only a dot, a solved one has a tick, and one that needs a fraction is a star."""
    theme = canvas.theme
    if difficulty is None:
        canvas.box(rect.scale_by(0.22), theme.faint, rect.width)
        return
    colour = theme.levels[DIFFICULTIES.index(difficulty)]
    ink = theme.ink if sum(rgb(colour)) > 380 else theme.card
    canvas.box(rect.scale_by(0.88), colour, rect.width * 0.2)
    if is_solved or difficulty == DIFFICULTIES[-1]:
        canvas.icon("tick" if is_solved else "star", rect.center, rect.width * 0.68, ink)


class HandMap:
    def __init__(self, hands: list[Hand]) -> None:
        self._hands = hands
        self.across = math.ceil(math.sqrt(len(hands)))
        self._pitch = _AREA.width / self.across
        # Thousands of squares are too many for every frame, so each is drawn once, on a layer.
        self._layer: Canvas | None = None
        self._look: Hashable = None
        self._drawn = 0

    def square(self, index: int) -> Rect:
        line, column = divmod(index, self.across)
        return Rect(_AREA.x + column * self._pitch, _AREA.y + line * self._pitch, self._pitch, self._pitch)

    def index_at(self, at: Point) -> int | None:
        index = int((at[1] - _AREA.y) // self._pitch * self.across + (at[0] - _AREA.x) // self._pitch)
        return index if _AREA.collidepoint(at) and index < len(self._hands) else None

    def invalidate(self) -> None:
        self._layer = None

    def is_behind(self, summaries: list[Summary]) -> bool:
        return self._drawn < len(summaries)

    def draw(self, canvas: Canvas, summaries: list[Summary], is_solved: Callable[[Hand], bool]) -> None:
        look = canvas.scale, canvas.origin, canvas.theme
        if self._layer is None or look != self._look:
            self._layer, self._look, self._drawn = canvas.layer(_WITH_LABELS, canvas.theme.panel), look, 0
            for first in range(0, len(self._hands), self.across * math.ceil(32 / self._pitch)):
                hand = self._hands[first]
                label = f"{hand[0]}, {hand[1]}…" if max(self._hands[-1]) > 9 else "".join(map(str, hand))
                self._layer.text(label, (_AREA.x - 8, self.square(first).centery), 12, canvas.theme.quiet, align=RIGHT)
        for summary in summaries[self._drawn : self._drawn + 750]:
            draw_square(self._layer, self.square(self._drawn), summary.difficulty, is_solved(summary.cards))
            self._drawn += 1
        canvas.stamp(self._layer, _WITH_LABELS.topleft)
