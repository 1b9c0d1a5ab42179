"""A line of text that is being typed, with a caret."""

from game.base.common import InputError
from game.base.words import tr
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import GAP, PAD, RADIUS, RULE, SMALL_GAP, TINY_GAP, Point, Rect, centred, inset
from game.ui.kit.text import LARGE, width_of

_EDITING = "left", "right", "home", "end", "backspace", "delete"


def _on_one_line(text: str) -> str:
    """The text, with a plain space for each tab, line break or control character."""
    # The control characters come before the space in Unicode.
    return "".join(" " if letter.isspace() or letter < " " else letter for letter in text)


class TextBox:
    def __init__(self, rect: Rect, longest: int, text: str = "") -> None:
        self.rect = rect
        self.text = text
        self._longest = longest
        self._caret = len(text)
        self._is_selected = bool(text)  # then typing replaces it
        self.composing = ""  # what an input method has so far

    @property
    def is_empty(self) -> bool:
        return not (self.text or self.composing)

    def clear(self) -> None:
        self.text = ""
        self._caret = 0

    def insert(self, text: str) -> None:
        """Text past the limit raises InputError, and none of it goes in."""
        kept = "" if self._is_selected else self.text
        if len(kept) + len(text) > self._longest:
            raise InputError(tr("That is more than {most} characters.", most=self._longest))
        self.composing = ""
        self._replace(self._caret, self._caret, _on_one_line(text))

    def _replace(self, start: int, end: int, text: str = "") -> None:
        """Put a text in the place of that stretch, or of everything if it is selected."""
        if self._is_selected:
            start, end = 0, len(self.text)
            self._is_selected = False
        self.text = self.text[:start] + text + self.text[end:]
        self._caret = start + len(text)

    def takes(self, press: Press) -> bool:
        """Whether a key is one for the box. A letter is, even if its text is still on its way."""
        is_letter = len(press.name.removeprefix("shift+")) == 1
        return bool(press.text) or press.is_composing or is_letter or press.name in _EDITING

    def press(self, press: Press) -> None:
        caret = self._caret
        places = {"left": max(caret - 1, 0), "right": min(caret + 1, len(self.text)), "home": 0, "end": len(self.text)}
        if press.is_composing:
            if press.text:
                self._replace(caret, caret)  # this only removes the selection, if there is one
            self.composing = press.text
        elif press.text:
            self.insert(press.text)
        elif press.name == "backspace":
            self._replace(places["left"], caret)
        elif press.name == "delete":
            self._replace(caret, caret + 1)
        elif press.name in places:
            self._caret = places[press.name]
            self._is_selected = False

    def _left(self) -> float:
        """Where the text starts. It moves to the left if the caret would be out of sight."""
        inside = inset(self.rect, PAD, 0)
        return min(inside.x, inside.right - width_of(self.text[: self._caret] + self.composing, LARGE))

    def click(self, at: Point) -> None:
        """Put the caret in the nearest gap between letters."""
        x, _ = at
        reach = x - self._left()

        def distance(caret: int) -> float:
            return abs(width_of(self.text[:caret], LARGE) - reach)

        self._caret = min(range(len(self.text) + 1), key=distance)
        self._is_selected = False

    def draw(self, canvas: Canvas, placeholder: str = "", is_faulty: bool = False) -> None:
        theme = canvas.theme
        if is_faulty:
            edge = theme.bad
        elif self.is_empty:
            edge = theme.faint
        else:
            edge = theme.accent
        canvas.box(self.rect, theme.hollow, RADIUS)
        canvas.box(self.rect, edge, RADIUS, border=RULE)
        if self.is_empty:
            canvas.text(placeholder, inset(self.rect, PAD, 0).move(4, 0), LARGE, theme.quiet)
        with canvas.clipped(inset(self.rect, SMALL_GAP, 0)):
            self._draw_text(canvas)

    def _draw_text(self, canvas: Canvas) -> None:
        """Draw the text with its selection, a line under what is being composed, and the caret."""
        theme = canvas.theme
        left = self._left()
        before = self.text[: self._caret]
        shown = before + self.composing + self.text[self._caret :]
        to_composing = width_of(before, LARGE)
        to_caret = width_of(before + self.composing, LARGE)
        if self._is_selected:
            selection = Rect(left, self.rect.y, to_caret, self.rect.height)
            canvas.box(inset(selection, -TINY_GAP, GAP), theme.faint, TINY_GAP)
        canvas.text(shown, Rect(left, self.rect.y, width_of(shown, LARGE), self.rect.height), LARGE, theme.text)
        if self.composing:
            under = self.rect.centery + LARGE.size * 0.7
            canvas.box(Rect(left + to_composing, under, to_caret - to_composing, RULE), theme.text)
        canvas.box(centred((left + to_caret + 1, self.rect.centery), RULE, LARGE.leading), theme.accent_text)
