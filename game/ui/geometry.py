"""Where the window opens: where it was, unless the displays have changed since."""

from collections.abc import Sequence

from game.store.saved import SavedWindow
from game.ui.kit.layout import PAGE

SMALLEST = (800, 560)
_FRAME = 80  # room for a title bar and a task bar

Pair = tuple[int, int]


def placement(saved: SavedWindow | None, displays: Sequence[Pair]) -> tuple[Pair, Pair | None]:
    """The window's size, and its position, or None for the middle of the first display."""
    if saved and saved.displays == tuple(displays):
        (x, y), (width, height) = saved.position, saved.size
        # SDL does not tell where the displays lie, so with several, only what none could hold is doubted.
        across, down = (sum(lengths) for lengths in zip(*displays, strict=True))
        left, top = (-across, -down) if len(displays) > 1 else (_FRAME - width, 0)
        if left <= x <= across - _FRAME and top <= y <= down - _FRAME and width <= across and height <= down:
            return (max(width, SMALLEST[0]), max(height, SMALLEST[1])), (x, y)
    wanted = saved.size if saved else PAGE.size
    width, height = (max(SMALLEST[axis], min(int(wanted[axis]), displays[0][axis] - _FRAME)) for axis in (0, 1))
    return (width, height), None
