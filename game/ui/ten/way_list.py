"""The scrolling list of ways, each of which opens to show its forms."""

from game.play import terms
from game.ten.answers import Way
from game.ten.expression import Form, pretty, rpn, signs
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import REST, Point, Rect, inset, split_across
from game.ui.kit.scroll import Menu
from game.ui.kit.text import LARGE, NOTE, widened
from game.ui.kit.theme import mix
from game.ui.ten import keys


class WayList(Menu):
    def __init__(self, rect: Rect) -> None:
        super().__init__(rect, 44)
        self.in_rpn = False
        self.hovered: int | None = None
        self._ways: list[Way] = []
        self._opened: set[int] = set()
        self._lay_out()

    def follow(self, ways: list[Way]) -> None:
        if ways is not self._ways:
            self._ways, self._opened = ways, set()
            self._lay_out()
            self.select(0)

    def toggle_rpn(self) -> None:
        self.in_rpn = not self.in_rpn

    def _lay_out(self) -> None:
        # A row is the index of a way, with the index of one of its forms or None for the way itself.
        self._rows: list[tuple[int, int | None]] = [
            (index, form)
            for index, way in enumerate(self._ways)
            for form in (None, *range(len(way) * (index in self._opened)))
        ]
        self.resize(len(self._rows))

    def _form(self, row: int) -> Form:
        way, form = self._rows[row]
        return self._ways[way][form or 0]

    @property
    def selection(self) -> Form:
        return self._form(self.selected)

    def _set_open(self, is_open: bool | None) -> None:
        """Open or close the selected way; None does the opposite of what it is."""
        way = self._rows[self.selected][0]
        if is_open is None or is_open != (way in self._opened):
            self._opened ^= {way}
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

    def write(self, form: Form) -> str:
        return signs(rpn(form)) if self.in_rpn else pretty(form)

    def as_text(self) -> str:
        """Every row, in view or not, with the forms indented."""
        return "\n".join(
            ("" if form is None else "    ") + self.write(self._form(row)) for row, (_, form) in enumerate(self._rows)
        )

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        for row, rect in self.rows(canvas):
            way, form = self._rows[row]
            is_selected, text = row == self.selected, self.write(self._form(row))
            text = widened(text) if self.in_rpn else text
            if row == self.hovered and not is_selected:
                canvas.box(inset(rect, 0, 1), mix(theme.panel, theme.tile, 0.6), 12)
            ink = theme.accent_text if is_selected else theme.text if form is None else theme.quiet
            if form is None:
                words, chevron = split_across(inset(rect, 14, 0), REST, 12, gap=10)
                canvas.text(terms.forms(len(self._ways[way])), words, NOTE, theme.quiet, RIGHT)
                canvas.icon("chevron", chevron.center, 16, theme.quiet, 1 + (way in self._opened))
            else:
                bar, words = split_across(inset(rect, 22, 0), 2, REST, gap=16)
                canvas.box(bar, theme.faint)
            canvas.text(text, words, LARGE, ink)
