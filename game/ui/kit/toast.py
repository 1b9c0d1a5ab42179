"""A passing message at the foot of the page."""

from game.ui.kit.animation import Timer
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import FIELD, PAGE, Rect
from game.ui.kit.text import BODY, width_of, wrapped

_WIDTH = 568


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
        if lines := wrapped(self.text, BODY, _WIDTH):
            words = Rect(0, 0, min(max(width_of(line, BODY) for line in lines), _WIDTH), BODY.leading * len(lines))
            words.midbottom = FIELD.centerx, PAGE.bottom - 17
            canvas.box(words.inflate(44, 16), canvas.theme.text, 19)
            canvas.paragraph(self.text, words, BODY, canvas.theme.background, CENTRE)
