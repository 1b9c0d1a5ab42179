"""The picture of every hand: a square each, in rising order, coloured by difficulty."""

import math
from collections.abc import Container, Hashable

from game.base.words import tr
from game.play import terms
from game.ten.rules.dealing.difficulty import DIFFICULTIES
from game.ten.rules.hand import Hand
from game.ten.rules.solving.answers import HandFigures
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.layout import (
    FIELD,
    PAD,
    PANEL_RADIUS,
    REST,
    SMALL_GAP,
    Point,
    Rect,
    centred,
    inset,
    split,
    split_across,
)
from game.ui.kit.text import NOTE
from game.ui.kit.theme import rgb

_CAPTION, _WITH_LABELS, LEGEND = split(inset(FIELD, 10, 12), 24, REST, 32, gap=2)
_LABELS, _AREA, _ = split_across(inset(_WITH_LABELS, 6), 52, 508, REST, gap=8)


def draw_square(canvas: Canvas, rect: Rect, difficulty: str | None, is_solved: bool = False) -> None:
    """A hand with no way is only a dot, a solved one has a tick, and one for experts has a star."""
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

    def is_behind(self, summaries: list[HandFigures]) -> bool:
        return self._drawn < len(summaries)

    def draw(self, canvas: Canvas, summaries: list[HandFigures], solved: Container[Hand]) -> None:
        look = canvas.scale, canvas.origin, canvas.theme
        if self._layer is None or look != self._look:
            self._layer, self._look, self._drawn = canvas.layer(_WITH_LABELS, canvas.theme.panel), look, 0
            for first in range(0, len(self._hands), self.across * math.ceil(32 / self._pitch)):
                hand = self._hands[first]
                label = f"{hand[0]}, {hand[1]}…" if max(self._hands[-1]) > 9 else "".join(map(str, hand))
                line = centred((_LABELS.centerx, self.square(first).centery), _LABELS.width)
                self._layer.text(label, line, NOTE, canvas.theme.quiet, RIGHT)
        for summary in summaries[self._drawn : self._drawn + 750]:
            draw_square(self._layer, self.square(self._drawn), summary.difficulty, summary.cards in solved)
            self._drawn += 1
        canvas.box(FIELD, canvas.theme.panel, PANEL_RADIUS)
        canvas.stamp(self._layer, _WITH_LABELS.topleft, self._drawn)
        caption = tr("Each square is one hand, in order. Its colour shows how hard it is.")
        canvas.text(caption, _CAPTION, NOTE, canvas.theme.quiet, CENTRE)
        _draw_legend(canvas)


def _draw_legend(canvas: Canvas) -> None:
    entries = [
        *((terms.difficulty(name), name, False) for name in DIFFICULTIES),
        (tr("no way"), None, False),
        (tr("solved"), "easy", True),
    ]
    for rect, (label, difficulty, is_solved) in zip(
        split_across(inset(LEGEND, PAD, SMALL_GAP), *[REST] * 6), entries, strict=True
    ):
        square, words = split_across(rect, rect.height, REST, gap=SMALL_GAP)
        draw_square(canvas, square, difficulty, is_solved)
        canvas.text(label, words, NOTE, canvas.theme.quiet)
