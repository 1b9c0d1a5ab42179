"""The rules and keys of Arrooow, with a small board that plays itself."""

from game.arrooow.board import tap
from game.play.history import History
from game.ui.arrooow.board_view import BoardView, Marks
from game.ui.help import EXAMPLE, HelpScreen
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import STAGE
from game.ui.services import Services

_BOARD = "........d..rdllduddurlurl"
_TAPS = [19, 16, 15]


class ArrooowHelp(HelpScreen):
    rules = (
        "Tap an arrow. It vanishes, then the neighbour it points at, then that one's, and so on.",
        "The chain turns with each arrow. It ends at an edge, at a gap, or where it has already been.",
        "A tap must remove two arrows or more.",
        "Then the rest fall, and empty columns close up to the left.",
        "Clear the board to win. If no tap is left, you are stuck: go back and try another.",
        "Par is the fewest taps possible. It earns three stars, two taps more earn two, "
        "and any clear earns one. A clear with hints earns one, and the solver's earns none.",
    )
    keys = (
        ("Arrows, Enter", "move the cursor, and tap"),
        ("H", "watch the solver; take over"),
        ("Shift+H", "watch a shortest solution"),
        ("?", "a hint"),
        ("C", "the coach"),
        ("B", "back to the tap that lost it"),
        ("T", "watch the solver think"),
        ("Ctrl+C", "copy the board"),
        ("Ctrl+V", "open a board or a pack"),
        ("Drop a file", "open its boards"),
        ("Esc", "pick a stage"),
    )

    def __init__(self, services: Services) -> None:
        self._board = BoardView(services, silent=True)
        super().__init__(services, self._board, History(_BOARD, tap), _TAPS)

    def draw_example(self, canvas: Canvas) -> None:
        cell = next(iter(_TAPS[self._history.done :]), None)
        self._board.draw(canvas.shrunk(STAGE, EXAMPLE), Marks(chain=cell, cross=cell))
