"""The rules of Arrooow, with a small board that plays itself."""

from collections.abc import Callable

from game.arrooow.board import tap
from game.play.history import History
from game.ui.arrooow.board_view import BoardView, Marks
from game.ui.arrooow.keys import SECTIONS
from game.ui.feedback import Feedback
from game.ui.help import Example, HelpScreen
from game.ui.kit.canvas import Canvas
from game.words import phrase

_BOARD = "........d..rdllduddurlurl"
_TAPS = [19, 16, 15]
_RULES = (
    phrase("Tap an arrow. It vanishes, then the neighbour it points at, then that one's, and so on."),
    phrase("The chain turns with each arrow. It ends at an edge, at a gap, or where it has already been."),
    phrase("A tap must remove two arrows or more."),
    phrase("Then the rest fall, and empty columns close up to the left."),
    phrase("Clear the board to win. If no tap is left, you are stuck: go back and try another."),
    phrase(
        "Par is the fewest taps possible. It earns three stars, two taps more earn two, "
        "and any clear earns one. A clear with hints earns one, and the solver's earns none."
    ),
    phrase("To open more boards, paste them, or drop a file of them on the window."),
)


def arrooow_help(feedback: Feedback, close: Callable[[], None]) -> HelpScreen:
    history, view = History(_BOARD, tap), BoardView(feedback, silent=True)

    def draw(canvas: Canvas) -> None:
        cell = next(iter(_TAPS[history.done :]), None)
        view.draw(canvas, Marks(chain=cell, cross=cell))

    return HelpScreen(Example(history, _TAPS, view, draw), _RULES, SECTIONS, close)
