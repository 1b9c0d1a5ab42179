"""The scrolling list of ways, each of which opens to show its forms."""

from functools import partial
from typing import NamedTuple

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
from game.ui.kit.parts import draw_list_panel
from game.ui.kit.scroll import Menu
from game.ui.kit.text import LARGE, NOTE, shrunk_to_fit, widened
from game.ui.kit.theme import mix

_HEIGHT = 42


class _Row(NamedTuple):
    way: int  # these are indexes
    form: int | None = None  # None for the way itself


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
        """Show these ways. If only the details have changed, the same way stays selected."""
        if ways is self._ways and has_details == self._has_details:
            return
        keeps_selection = ways is self._ways and bool(ways)
        selected = self._rows[self.selected].way if keeps_selection else 0
        self._ways = ways
        self._has_details = has_details
        self._opened = {}
        self.row_height = 56 if has_details else _HEIGHT
        self.columns = self._column_count()
        self._lay_out()
        self.select(selected)

    def _column_count(self) -> int:
        """Short ways go in two columns, if that brings them all into view."""
        is_narrow = not self._has_details and all(way.form.card_count <= HAND_SIZE for way in self._ways)
        columns_filled = len(self._ways) * _HEIGHT / self.rect.height
        return 2 if is_narrow and 1 < columns_filled <= 2 else 1

    def _lay_out(self) -> None:
        self._rows: list[_Row] = []
        for way in range(len(self._ways)):
            forms = self._opened.get(way, [])
            self._rows.append(_Row(way))
            self._rows += [_Row(way, form) for form in range(len(forms))]
        self.resize(len(self._rows))

    def _form(self, row: int) -> Form:
        way, form = self._rows[row]
        return self._ways[way].form if form is None else self._opened[way][form]

    @property
    def selection(self) -> Form:
        return self._form(self.selected)

    @property
    def _is_open(self) -> bool:
        """Whether the selected way shows its forms."""
        return self._rows[self.selected].way in self._opened

    def _set_open(self, is_open: bool) -> None:
        """Open or close the selected way."""
        if not self._has_details:
            return
        way = self._rows[self.selected].way
        if not is_open:
            self._opened.pop(way, None)
        elif way not in self._opened:
            self._opened[way] = self._ways[way].forms(most=1000)  # Any more would hold up a frame.
        self._lay_out()
        row = self._rows.index(_Row(way))
        self.reveal(row + 3 if is_open else row)  # with the first of its forms
        self.select(row)

    def _open_or_close(self, key: str) -> None:
        if key == "right":
            self._set_open(True)
        elif key == "left":
            self._set_open(False)
        else:
            self._set_open(not self._is_open)

    def move(self, key: str) -> bool:
        """Select, open or close a way by key. Says whether the selection has changed."""
        if not self._rows:
            return False
        before = self.selection
        if key in keys.SELECT:
            self.press(key)
        elif key in keys.FORMS:
            self._open_or_close(key)
        return self.selection != before

    def click(self, at: Point) -> bool:
        """A click selects; on the chevron, or on the selected way, it opens or closes. Says the same as `move`."""
        row = self.row_at(at)
        if row is None:
            return False
        before = self.selection
        x, _ = at
        toggles = row == self.selected or x > self.rect.right - 110  # around the chevron
        self.select(row)
        if toggles and self._rows[row].form is None:
            self._set_open(not self._is_open)
        return self.selection != before

    def as_text(self) -> str:
        """Every row, in view or not, with the forms indented."""
        lines = []
        for index, row in enumerate(self._rows):
            form = self._form(index)
            line = pretty(form) if row.form is None else f"    {pretty(form)}"
            if self._has_details:
                line += f"\t{signs(rpn(form))}"
            lines.append(line)
        return "\n".join(lines)

    def draw(self, canvas: Canvas) -> None:
        filled, _ = split(self.rect, min(self.depth * self.row_height, self.rect.height), REST)
        draw_list_panel(canvas, filled)
        for row, rect in self.rows(canvas):
            self._draw_row(canvas, row, rect)

    def _draw_row(self, canvas: Canvas, row: int, rect: Rect) -> None:
        theme = canvas.theme
        form = self._form(row)
        is_way = self._rows[row].form is None
        if row == self.hovered and row != self.selected:
            canvas.box(inset(rect, 0, 1), mix(theme.panel, theme.tile, 0.6), RADIUS)
        if is_way:
            words = inset(rect, GAP, 0)
        else:
            bar, words = split_across(inset(rect, PAD, 0), RULE, REST, gap=PAD)
            canvas.box(bar, theme.faint)
        if self._has_details:
            words, lower = split(inset(words, 0, SMALL_GAP), LINE, REST)
            canvas.text(widened(signs(rpn(form))), lower, NOTE, theme.quiet)
            if is_way:
                self._draw_form_count(canvas, self._rows[row].way, lower)
        ink = theme.text if is_way else theme.quiet
        if row == self.selected:
            ink = theme.accent_text
        text = pretty(form)
        canvas.text(text, words, shrunk_to_fit(text, LARGE, words.width), ink)

    def _draw_form_count(self, canvas: Canvas, way: int, line: Rect) -> None:
        """How many forms a way has, with a chevron that points down once it is open."""
        count, chevron = split_across(line, REST, GAP, gap=GAP)
        every = self._ways[way].form_count
        listed = len(self._opened.get(way, ()))
        if 0 < listed < every:
            words = tr("{number} of {all}", number=f"{listed:,}", all=f"{every:,}")
        else:
            words = counts.forms(every)
        canvas.text(words, count, NOTE, canvas.theme.quiet, RIGHT)
        quarter_turns = 2 if way in self._opened else 1
        canvas.icon("chevron", chevron.center, ICON, canvas.theme.quiet, quarter_turns)
