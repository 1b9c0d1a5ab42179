"""The scrolling list of ways, each of which opens to show its forms."""

from functools import partial

from game.base.words import tr
from game.store.progress import Progress
from game.ten.play.settings import DETAILS
from game.ten.rules.expression import Form, pretty, rpn, signs
from game.ten.rules.hand import HAND_SIZE
from game.ten.rules.solving.answers import Way
from game.ten.screens import counts, keys
from game.ui.kit.button import Button, Look
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import (
    GAP,
    ICON,
    LINE,
    PAD,
    PANEL_RADIUS,
    RADIUS,
    REST,
    RULE,
    SMALL_GAP,
    Point,
    Rect,
    inset,
    split,
    split_across,
)
from game.ui.kit.scroll import Menu
from game.ui.kit.text import LARGE, NOTE, shrunk_to_fit, widened
from game.ui.kit.theme import mix

_MOST_FORMS = 1000  # of a way that is opened; any more would hold up a frame
_HEIGHT, _DETAILED_HEIGHT = 42, 56


def details_button(progress: Progress) -> Button:
    look: Look = "chosen" if progress[DETAILS] else "plain"
    return Button(tr("Details"), keys.DETAILS, partial(progress.toggle, DETAILS), look=look)


class WayList(Menu):
    def __init__(self, rect: Rect) -> None:
        super().__init__(rect, _HEIGHT)
        self._has_details = False  # with them, a way opens to its forms, and each has its RPN
        self.hovered: int | None = None
        self._ways: list[Way] = []
        self._opened: dict[int, list[Form]] = {}  # the forms of each way that is open
        self._lay_out()

    def follow(self, ways: list[Way], has_details: bool) -> None:
        if ways is not self._ways or has_details != self._has_details:
            selected = self._rows[self.selected][0] if ways is self._ways and ways else 0
            self._ways, self._has_details, self._opened = ways, has_details, {}
            self.row_height = _DETAILED_HEIGHT if has_details else _HEIGHT
            is_narrow = not has_details and all(len(way.form.idle_cards) <= HAND_SIZE for way in ways)
            self.columns = 2 if is_narrow and 1 < len(ways) * _HEIGHT / self.rect.height <= 2 else 1
            self._lay_out()
            self.select(selected)

    def _lay_out(self) -> None:
        # A row is the index of a way, with the index of one of its forms or None for the way itself.
        self._rows: list[tuple[int, int | None]] = [
            (index, form)
            for index in range(len(self._ways))
            for form in (None, *range(len(self._opened.get(index, ()))))
        ]
        self.resize(len(self._rows))

    def _form(self, row: int) -> Form:
        way, form = self._rows[row]
        return self._ways[way].form if form is None else self._opened[way][form]

    @property
    def selection(self) -> Form:
        return self._form(self.selected)

    def _set_open(self, is_open: bool | None) -> None:
        """Open or close the selected way; None does the opposite of what it is."""
        if not self._has_details:
            return
        way = self._rows[self.selected][0]
        if is_open is None or is_open != (way in self._opened):
            if not self._opened.pop(way, None):
                self._opened[way] = self._ways[way].forms(_MOST_FORMS)
            self._lay_out()
        row = self._rows.index((way, None))
        self.reveal(row + 3 * (way in self._opened))
        self.select(row)

    def move(self, key: str) -> bool:
        """Says whether the selection has changed."""
        if not self._rows:
            return False
        before = self.selection
        if key in keys.SELECT:
            self.press(key)
        elif key in keys.FORMS:
            self._set_open({"right": True, "left": False}.get(key))
        return self.selection != before

    def click(self, at: Point) -> bool:
        """A click selects; on the chevron, or on the selected way, it opens or closes. Says the same as `move`."""
        if (row := self.row_at(at)) is None:
            return False
        before, toggles = self.selection, row == self.selected or at[0] > self.rect.right - 110
        self.select(row)
        if toggles and self._rows[row][1] is None:
            self._set_open(None)
        return self.selection != before

    def as_text(self) -> str:
        """Every row, in view or not, with the forms indented."""
        forms = (("" if form is None else "    ", self._form(row)) for row, (_, form) in enumerate(self._rows))
        return "\n".join(indent + pretty(form) + f"\t{signs(rpn(form))}" * self._has_details for indent, form in forms)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.box(
            inset(split(self.rect, min(self.depth * self.row_height, self.rect.height))[0], -GAP),
            theme.panel,
            PANEL_RADIUS,
        )
        for row, rect in self.rows(canvas):
            way, form = self._rows[row]
            is_selected, text = row == self.selected, pretty(self._form(row))
            if row == self.hovered and not is_selected:
                canvas.box(inset(rect, 0, 1), mix(theme.panel, theme.tile, 0.6), RADIUS)
            ink = theme.accent_text if is_selected else theme.text if form is None else theme.quiet
            words = inset(rect, GAP, 0)
            if form is not None:
                bar, words = split_across(inset(rect, PAD, 0), RULE, REST, gap=PAD)
                canvas.box(bar, theme.faint)
            if self._has_details:
                words, lower = split(inset(words, 0, SMALL_GAP), LINE, REST)
                canvas.text(widened(signs(rpn(self._form(row)))), lower, NOTE, theme.quiet)
            if self._has_details and form is None:
                count, chevron = split_across(lower, REST, GAP, gap=GAP)
                every, listed = self._ways[way].form_count, len(self._opened.get(way, ()))
                some = tr("{number} of {all}", number=f"{listed:,}", all=f"{every:,}")
                canvas.text(some if 0 < listed < every else counts.forms(every), count, NOTE, theme.quiet, RIGHT)
                canvas.icon("chevron", chevron.center, ICON, theme.quiet, 1 + (way in self._opened))
            canvas.text(text, words, shrunk_to_fit(text, LARGE, words.width), ink)
