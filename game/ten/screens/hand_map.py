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
    """A hand with no way is only a dot, a solved one has a tick, and one for experts has a diamond."""
    theme = canvas.theme
    if difficulty is None:
        canvas.box(rect.scale_by(0.22), theme.faint, radius=rect.width)
        return
    colour = theme.levels[DIFFICULTIES.index(difficulty)]
    ink = theme.ink if sum(rgb(colour)) > 380 else theme.card  # A light square needs dark ink.
    canvas.box(rect.scale_by(0.88), colour, radius=rect.width * 0.2)
    if is_solved or difficulty == DIFFICULTIES[-1]:
        canvas.icon("tick" if is_solved else "diamond", rect.center, rect.width * 0.68, ink)


class HandMap:
    def __init__(self, hands: list[Hand]) -> None:
        self._hands = hands
        self.across = math.ceil(math.sqrt(len(hands)))
        self._pitch = _AREA.width / self.across
        # Thousands of squares are too many for every frame, so each is drawn once, on a layer.
        self._layer: Canvas | None = None
        self._look: Hashable = None  # the scale, origin and theme that the layer was drawn for
        self._drawn = 0  # how many squares are on it

    def square(self, index: int) -> Rect:
        line, column = divmod(index, self.across)
        return Rect(_AREA.x + column * self._pitch, _AREA.y + line * self._pitch, self._pitch, self._pitch)

    def index_at(self, at: Point) -> int | None:
        x, y = at
        line = int((y - _AREA.y) // self._pitch)
        column = int((x - _AREA.x) // self._pitch)
        index = line * self.across + column
        return index if _AREA.collidepoint(at) and index < len(self._hands) else None

    def invalidate(self) -> None:
        """Have every square drawn again."""
        self._layer = None

    def is_behind(self, summaries: list[HandFigures]) -> bool:
        """Whether some hands have been worked out and not yet drawn."""
        return self._drawn < len(summaries)

    def draw(self, canvas: Canvas, summaries: list[HandFigures], solved: Container[Hand]) -> None:
        look = canvas.scale, canvas.origin, canvas.theme
        if self._layer is None or look != self._look:
            self._layer = canvas.layer(_WITH_LABELS, canvas.theme.panel)
            self._look = look
            self._drawn = 0
            self._draw_labels(self._layer)
        for summary in summaries[self._drawn : self._drawn + 750]:  # as many as one frame has time for
            draw_square(self._layer, self.square(self._drawn), summary.difficulty, summary.cards in solved)
            self._drawn += 1
        canvas.box(FIELD, canvas.theme.panel, PANEL_RADIUS)
        canvas.stamp(self._layer, _WITH_LABELS.topleft, edition=self._drawn)
        caption = tr("Each square is one hand, in order. Its colour shows how hard it is.")
        canvas.text(caption, _CAPTION, NOTE, canvas.theme.quiet, CENTRE)
        _draw_legend(canvas)

    def _draw_labels(self, layer: Canvas) -> None:
        """Beside every few lines, the hand with which that line begins."""
        lines_apart = math.ceil(32 / self._pitch)  # so that the labels do not touch
        highest_card = max(self._hands[-1])
        has_only_digits = highest_card <= 9
        for index in range(0, len(self._hands), self.across * lines_apart):
            hand = self._hands[index]
            label = "".join(map(str, hand)) if has_only_digits else f"{hand[0]}, {hand[1]}…"
            line = centred((_LABELS.centerx, self.square(index).centery), _LABELS.width)
            layer.text(label, line, NOTE, layer.theme.quiet, RIGHT)


def _draw_legend(canvas: Canvas) -> None:
    def draw_entry(rect: Rect, label: str, difficulty: str | None, is_solved: bool = False) -> None:
        square, words = split_across(rect, rect.height, REST, gap=SMALL_GAP)
        draw_square(canvas, square, difficulty, is_solved)
        canvas.text(label, words, NOTE, canvas.theme.quiet)

    graded_widths = [REST] * len(DIFFICULTIES)
    *graded, no_way, solved = split_across(inset(LEGEND, PAD, SMALL_GAP), *graded_widths, REST, REST)
    for rect, name in zip(graded, DIFFICULTIES, strict=True):
        draw_entry(rect, terms.difficulty(name), name)
    draw_entry(no_way, tr("no way"), None)
    draw_entry(solved, tr("solved"), "easy", is_solved=True)
