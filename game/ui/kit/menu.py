"""A scrolling list with one row selected, which the keys move."""

from collections.abc import Iterator

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Point, Rect, inset
from game.ui.kit.scroll import ScrollList


class Menu(ScrollList):
    selected = 0

    def resize(self, count: int) -> None:
        super().resize(count)
        self.selected = max(min(self.selected, count - 1), 0)

    def select(self, index: int) -> None:
        self.selected = max(min(index, self.count - 1), 0)
        self.reveal(self.selected)

    def point(self, at: Point) -> int | None:
        """Select the row under the pointer, if there is one, without scrolling."""
        if (index := self.row_at(at)) is not None:
            self.selected = index
        return index

    def press(self, key: str) -> None:
        page = int(self.rect.height // self.row_height)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -self.count, "end": self.count}
        self.select(self.selected + steps.get(key, 0))

    def rows(self, canvas: Canvas) -> Iterator[tuple[int, Rect]]:
        for index, rect in super().rows(canvas):
            if index == self.selected:
                canvas.box(inset(rect, 0, 1), canvas.theme.highlight, 12)
            yield index, rect
