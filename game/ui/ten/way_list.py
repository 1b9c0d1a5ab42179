"""The scrolling list of ways, each of which opens to show its forms."""

from game.common import counted
from game.ten.answers import Way
from game.ten.expression import Form, pretty, rpn, signs
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import Point, Rect
from game.ui.kit.parts import widened
from game.ui.kit.scroll import ScrollList
from game.ui.kit.theme import mix

_MOVES = {"up": -1, "down": 1, "pageup": -9, "pagedown": 9, "home": -1_000_000, "end": 1_000_000}


class WayList(ScrollList):
    def __init__(self, rect: Rect) -> None:
        super().__init__(rect, 44)
        self.in_rpn = False
        self.hovered: int | None = None
        self.fill([])

    def fill(self, ways: list[Way]) -> None:
        self._ways = ways
        self._opened: set[int] = set()
        self._lay_out()
        self._select(0)

    def _lay_out(self) -> None:
        # A row is the index of a way, with the index of one of its forms or None for the way itself.
        self._rows: list[tuple[int, int | None]] = [
            (index, form)
            for index, way in enumerate(self._ways)
            for form in (None, *range(len(way) * (index in self._opened)))
        ]
        self.resize(len(self._rows))

    def _select(self, row: int) -> None:
        self._selected = max(min(row, len(self._rows) - 1), 0)
        self.reveal(self._selected)

    def _form(self, row: int) -> Form:
        way, form = self._rows[row]
        return self._ways[way][form or 0]

    @property
    def selection(self) -> Form | None:
        return self._form(self._selected) if self._rows else None

    def _set_open(self, is_open: bool | None) -> None:
        """Open or close the selected way; None does the opposite of what it is."""
        way = self._rows[self._selected][0]
        if is_open is None or is_open != (way in self._opened):
            self._opened ^= {way}
            self._lay_out()
        row = self._rows.index((way, None))
        self.reveal(row + 3 * (way in self._opened))
        self._select(row)

    def press(self, key: str) -> None:
        if key in _MOVES:
            self._select(self._selected + _MOVES[key])
        elif key in ("right", "left", "space") and self._rows:
            self._set_open({"right": True, "left": False}.get(key))

    def click(self, at: Point) -> None:
        """A click selects. On the chevron, or on the selected way, it opens or closes."""
        if (row := self.row_at(at)) is not None:
            toggles = self._rows[row][1] is None and (row == self._selected or at[0] > self.rect.right - 110)
            self._select(row)
            if toggles:
                self._set_open(None)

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
            is_selected, text = row == self._selected, self.write(self._form(row))
            text = widened(text) if self.in_rpn else text
            if is_selected or row == self.hovered:
                canvas.box(
                    rect.inflate(0, -2), theme.highlight if is_selected else mix(theme.panel, theme.tile, 0.6), 12
                )
            ink = theme.accent_text if is_selected else theme.text if form is None else theme.quiet
            if form is None:
                canvas.text(text, (rect.x + 16, rect.centery), 19, ink)
                count = counted(len(self._ways[way]), "form")
                canvas.text(count, (rect.right - 36, rect.centery), 12.5, theme.quiet, align=RIGHT)
                canvas.icon("chevron", (rect.right - 20, rect.centery), 16, theme.quiet, 1 + (way in self._opened))
            else:
                canvas.box(Rect(rect.x + 22, rect.y, 2, rect.height), theme.faint)
                canvas.text(text, (rect.x + 40, rect.centery), 17, ink)
