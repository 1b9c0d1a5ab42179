"""A passing message at the foot of the page, where nothing else is drawn."""

from game.base.words import joined, tr
from game.ui.kit.animation import Timer
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import FOOT, GAP, REST, Rect, centred, split, split_across
from game.ui.kit.text import NOTE, width_of, wrapped
from game.ui.kit.theme import Colour

_BRIEF = 180  # the width that trouble has beside a message


class Toast:
    def __init__(self) -> None:
        self.text = ""
        self._timer = Timer()

    def show(self, text: str) -> None:
        self.text = "".join(letter if letter.isprintable() else " " for letter in text[:300])
        self._timer.start(2 + len(self.text) / 14)

    def hurry(self) -> None:
        """The player has moved on, so a short message need not stay."""
        if len(self.text) < 70:
            self._timer.duration = min(self._timer.duration, max(self._timer.elapsed + 0.2, 2))

    def advance(self, seconds: float) -> bool:
        """Say whether it has just gone."""
        self._timer.advance(seconds)
        has_gone = bool(self.text) and not self._timer.running
        if has_gone:
            self.text = ""
        return has_gone

    def draw(self, canvas: Canvas, note: str, trouble: str) -> None:
        """Trouble with the save stays up. Beside a passing message, it has room for its first words only."""
        theme, room, text = canvas.theme, FOOT, note or self.text
        if trouble:
            corner, room = split_across(FOOT, _BRIEF, REST, gap=GAP) if text else (FOOT, FOOT)
            _draw_pill(canvas, joined(tr("Not saved."), trouble * (not text)), corner, theme.bad)
        _draw_pill(canvas, text, room, theme.text)


def _draw_pill(canvas: Canvas, text: str, room: Rect, colour: Colour) -> None:
    if lines := wrapped(text, NOTE, room.width - 40):
        lines[1:] = [" ".join(lines[1:])] if lines[1:] else []  # two at most, of which the second may be cut short
        width, height = min(max(width_of(line, NOTE) for line in lines), room.width - 40), 17 * len(lines)
        canvas.box(centred(room.center, width + 40, max(height + 4, 30)), colour, 15)
        for line, rect in zip(lines, split(centred(room.center, width, height), *[REST] * len(lines)), strict=True):
            canvas.text(line, rect, NOTE, canvas.theme.background, CENTRE)
