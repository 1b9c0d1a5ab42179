"""A passing message at the foot of the page, where nothing else is drawn."""

from game.ui.kit.animation import Timer
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import FOOT, REST, centred, split
from game.ui.kit.text import NOTE, width_of, wrapped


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
        has_gone = self._timer.advance(seconds) and not self._timer.running
        if has_gone:
            self.text = ""
        return has_gone

    def draw(self, canvas: Canvas) -> None:
        if lines := wrapped(self.text, NOTE, FOOT.width - 40):
            lines[1:] = [" ".join(lines[1:])] if lines[1:] else []  # two at most, of which the second may be cut short
            width, height = min(max(width_of(line, NOTE) for line in lines), FOOT.width - 40), 17 * len(lines)
            words = centred(FOOT.center, width, height)
            canvas.box(centred(FOOT.center, width + 40, max(height + 4, 30)), canvas.theme.text, 15)
            for line, rect in zip(lines, split(words, *[REST] * len(lines)), strict=True):
                canvas.text(line, rect, NOTE, canvas.theme.background, CENTRE)
