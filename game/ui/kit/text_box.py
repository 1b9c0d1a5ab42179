"""A line of text that is being typed, with a caret."""

from game.base.common import InputError
from game.base.words import tr
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import GAP, PAD, RADIUS, RULE, SMALL_GAP, TINY_GAP, Point, Rect, centred, inset
from game.ui.kit.text import LARGE, width_of

_EDITING = "left", "right", "home", "end", "backspace", "delete"


class TextBox:
    def __init__(self, rect: Rect, longest: int, text: str = "") -> None:
        self.rect, self._longest = rect, longest
        self.text, self._caret = text, len(text)
        self._is_selected = bool(text)  # then typing replaces it
        self.composing = ""  # what an input method has so far

    @property
    def is_empty(self) -> bool:
        return not (self.text or self.composing)

    def clear(self) -> None:
        self.text, self._caret = "", 0

    def insert(self, text: str) -> None:
        """Text past the limit raises InputError, and none of it goes in."""
        if len(self.text) * (not self._is_selected) + len(text) > self._longest:
            raise InputError(tr("That is more than {most} characters.", most=self._longest))
        self.composing = ""
        self._replace(self._caret, self._caret, "".join(" " if c.isspace() or c < " " else c for c in text))

    def _replace(self, start: int, end: int, text: str = "") -> None:
        if self._is_selected:
            start, end, self._is_selected = 0, len(self.text), False
        self.text, self._caret = self.text[:start] + text + self.text[end:], start + len(text)

    def takes(self, press: Press) -> bool:
        """Whether a key is one for the box. A letter is, even if its text is still on its way."""
        is_letter = len(press.name.removeprefix("shift+")) == 1
        return bool(press.text) or press.is_composing or is_letter or press.name in _EDITING

    def press(self, press: Press) -> None:
        caret = self._caret
        places = {"left": max(caret - 1, 0), "right": min(caret + 1, len(self.text)), "home": 0, "end": len(self.text)}
        if press.is_composing:
            if press.text:
                self._replace(caret, caret)
            self.composing = press.text
        elif press.text:
            self.insert(press.text)
        elif press.name == "backspace":
            self._replace(places["left"], caret)
        elif press.name == "delete":
            self._replace(caret, caret + 1)
        elif press.name in places:
            self._caret, self._is_selected = places[press.name], False

    def _left(self) -> float:
        """Where the text starts. It moves to the left if the caret would be out of sight."""
        inside = inset(self.rect, PAD, 0)
        return min(inside.x, inside.right - width_of(self.text[: self._caret] + self.composing, LARGE))

    def click(self, at: Point) -> None:
        reach, self._is_selected = at[0] - self._left(), False
        self._caret = min(range(len(self.text) + 1), key=lambda end: abs(width_of(self.text[:end], LARGE) - reach))

    def draw(self, canvas: Canvas, placeholder: str = "", is_faulty: bool = False) -> None:
        theme, before = canvas.theme, self.text[: self._caret]
        canvas.box(self.rect, theme.hollow, RADIUS)
        canvas.box(
            self.rect, theme.bad if is_faulty else theme.faint if self.is_empty else theme.accent, RADIUS, border=RULE
        )
        if self.is_empty:
            canvas.text(placeholder, inset(self.rect, PAD, 0), LARGE, theme.quiet)
        x, composed, caret = self._left(), width_of(before, LARGE), width_of(before + self.composing, LARGE)
        shown = before + self.composing + self.text[self._caret :]
        with canvas.clipped(inset(self.rect, SMALL_GAP, 0)):
            if self._is_selected:
                canvas.box(inset(Rect(x, self.rect.y, caret, self.rect.height), -TINY_GAP, GAP), theme.faint, TINY_GAP)
            canvas.text(shown, Rect(x, self.rect.y, width_of(shown, LARGE), self.rect.height), LARGE, theme.text)
            if self.composing:
                canvas.box(Rect(x + composed, self.rect.centery + LARGE.size * 0.7, caret - composed, RULE), theme.text)
            canvas.box(centred((x + caret + 1, self.rect.centery), RULE, LARGE.leading), theme.accent_text)
