"""A list of equal rows that scrolls. Only the rows in view are ever visited, however many there are."""

from collections.abc import Iterator
from math import ceil

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import ICON, RADIUS, TINY_GAP, Point, Rect, inset

_NOTCHES_OF_KEY = {"up": -1, "down": 1, "pageup": -6, "pagedown": 6}


class ScrollList:
    def __init__(self, rect: Rect, row_height: float) -> None:
        self.rect = rect
        self.row_height = row_height
        self.count = 0
        self.columns = 1  # the first column is filled first
        self._offset = 0.0  # how far it has been scrolled
        self._held = False  # whether the last click took hold of the bar

    def resize(self, count: int) -> None:
        self.count = count
        self._move_to(self._offset)

    @property
    def depth(self) -> int:
        """How many rows a column has."""
        return max(ceil(self.count / self.columns), 1)

    @property
    def _travel(self) -> float:
        """How far it can be scrolled."""
        return max(0.0, min(self.depth, self.count) * self.row_height - self.rect.height)

    def _move_to(self, offset: float) -> None:
        self._offset = min(max(offset, 0), self._travel)

    def scroll(self, notches: float) -> None:
        self._move_to(self._offset + notches * 60)

    def press(self, key: str) -> None:
        """Scroll by a key, in a list that has no selection to move."""
        self.scroll(_NOTCHES_OF_KEY.get(key, 0))

    def reveal(self, index: int) -> None:
        """Scroll no further than it takes to bring a row into view."""
        row = index % self.depth
        top = row * self.row_height
        least = top + self.row_height - self.rect.height  # the offset that puts the row at the foot of the list
        self._move_to(min(max(self._offset, least), top))

    def row_rect(self, index: int) -> Rect:
        column, row = divmod(index, self.depth)
        width = self.rect.width / self.columns
        left = self.rect.x + column * width
        top = self.rect.y + row * self.row_height - self._offset
        return Rect(left, top, width, self.row_height)

    def _in_view(self) -> Iterator[int]:
        first_row = int(self._offset // self.row_height)
        last_row = int((self._offset + self.rect.height - 1) // self.row_height)
        for column_start in range(0, self.count, self.depth):
            column = range(column_start, min(column_start + self.depth, self.count))
            yield from column[first_row : last_row + 1]

    def row_at(self, point: Point) -> int | None:
        if self.rect.collidepoint(point):
            for index in self._in_view():
                if self.row_rect(index).collidepoint(point):
                    return index
        return None

    def grab(self, point: Point) -> bool:
        """Take a click if it is on the bar."""
        track = Rect(self.rect.right, self.rect.y, ICON, self.rect.height)
        self._held = bool(self._travel) and track.collidepoint(point)
        self.drag(point)
        return self._held

    def drag(self, point: Point) -> None:
        """If the bar is held, bring the middle of its thumb to the pointer."""
        if self._held:
            _, y = point
            thumb_top = y - self.rect.y - self._thumb / 2
            self._move_to(self._travel * thumb_top / (self.rect.height - self._thumb))

    @property
    def _thumb(self) -> float:
        """The height of the part of the bar that moves."""
        share_in_view = self.rect.height / (self.rect.height + self._travel + 1)
        return max(28, self.rect.height * share_in_view)

    def rows(self, canvas: Canvas) -> Iterator[tuple[int, Rect]]:
        """Draw the bar, then give each row in view, with the canvas clipped to the list meanwhile."""
        if self._travel:
            top = self.rect.y + (self.rect.height - self._thumb) * self._offset / self._travel
            canvas.box(Rect(self.rect.right + 4, top, TINY_GAP, self._thumb), canvas.theme.faint, TINY_GAP)
        with canvas.clipped(self.rect):
            for index in self._in_view():
                yield index, self.row_rect(index)


class Menu(ScrollList):
    """One row is selected, which the keys move."""

    selected = 0

    def resize(self, count: int) -> None:
        super().resize(count)
        self.selected = max(min(self.selected, count - 1), 0)

    def select(self, index: int) -> None:
        self.selected = max(min(index, self.count - 1), 0)
        self.reveal(self.selected)

    def point(self, at: Point) -> None:
        """Select the row under the pointer, if there is one, without scrolling."""
        if (index := self.row_at(at)) is not None:
            self.selected = index

    def press(self, key: str) -> None:
        page = int(self.rect.height // self.row_height)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -self.count, "end": self.count}
        self.select(self.selected + steps.get(key, 0))

    def rows(self, canvas: Canvas) -> Iterator[tuple[int, Rect]]:
        for index, rect in super().rows(canvas):
            if index == self.selected:
                canvas.box(inset(rect, 0, 1), canvas.theme.highlight, RADIUS)
            yield index, rect
