"""A passing message at the foot of the page, where nothing else is drawn."""

from game.base.words import joined, tr
from game.ui.kit.animation import Timer
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import FOOT, GAP, REST, Rect, centred, split, split_across
from game.ui.kit.text import NOTE, width_of, wrapped
from game.ui.kit.theme import Colour

_LEAST_SECONDS = 2
_MARGINS = 40  # at the two ends of a pill, together


class Toast:
    def __init__(self) -> None:
        self.text = ""
        self._timer = Timer()

    def show(self, text: str) -> None:
        self.text = "".join(letter if letter.isprintable() else " " for letter in text[:300])
        self._timer.start(_LEAST_SECONDS + len(self.text) / 14)  # People read some 14 characters a second.

    def hurry(self) -> None:
        """The player has moved on, so a short message need not stay."""
        if len(self.text) < 70:  # It is read at a glance.
            soon = max(self._timer.elapsed + 0.2, _LEAST_SECONDS)
            self._timer.duration = min(self._timer.duration, soon)

    def advance(self, seconds: float) -> bool:
        """Let time pass, and say whether the message has just gone."""
        self._timer.advance(seconds)
        has_gone = bool(self.text) and not self._timer.running
        if has_gone:
            self.text = ""
        return has_gone

    def draw(self, canvas: Canvas, note: str, trouble: str) -> None:
        """Trouble with the save stays up. Beside a passing message, it has room for its first words only."""
        theme = canvas.theme
        text = note or self.text
        if trouble and text:
            corner, rest = split_across(FOOT, 180, REST, gap=GAP)
            _draw_pill(canvas, tr("Not saved."), corner, theme.bad)
            _draw_pill(canvas, text, rest, theme.text)
        elif trouble:
            _draw_pill(canvas, joined(tr("Not saved."), trouble), FOOT, theme.bad)
        else:
            _draw_pill(canvas, text, FOOT, theme.text)


def _draw_pill(canvas: Canvas, text: str, room: Rect, colour: Colour) -> None:
    """Text on a rounded patch of colour. It has two lines at most, of which the second may be cut short."""
    widest = room.width - _MARGINS
    lines = wrapped(text, NOTE, widest)
    if not lines:
        return
    if len(lines) > 2:
        lines = [lines[0], " ".join(lines[1:])]
    longest = max(width_of(line, NOTE) for line in lines)
    words = centred(room.center, min(longest, widest), 17 * len(lines))
    pill = centred(room.center, words.width + _MARGINS, max(words.height + 4, 30))
    canvas.box(pill, colour, 15)
    for line, rect in zip(lines, split(words, *[REST] * len(lines)), strict=True):
        canvas.text(line, rect, NOTE, canvas.theme.background, CENTRE)
