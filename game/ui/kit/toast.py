"""A passing message at the top of the page."""

from game.ui.kit.canvas import CENTRE, Canvas, text_width
from game.ui.kit.layout import PAGE, Rect
from game.ui.kit.tween import Timer


class Toast:
    def __init__(self) -> None:
        self.text = ""
        self._timer = Timer()

    def show(self, text: str) -> None:
        self.text = "".join(letter if letter.isprintable() else " " for letter in text[:300])
        self._timer.start(2 + len(self.text) / 14)

    def update(self, seconds: float) -> bool:
        """Say whether it has just gone."""
        has_gone = self._timer.advance(seconds) and not self._timer.running
        if has_gone:
            self.text = ""
        return has_gone

    def draw(self, canvas: Canvas) -> None:
        if self.text:
            rect = Rect(0, 68, min(text_width(self.text, 15) + 48, 1040), 38)
            rect.centerx = PAGE.centerx
            canvas.box(rect, canvas.theme.text, 19)
            canvas.text(
                self.text, rect.center, 15, canvas.theme.background, align=CENTRE, width=rect.width - 24
            )
