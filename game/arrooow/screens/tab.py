"""How Arrooow is shown: its game, its picker, and its help, with a small board that plays itself."""

from functools import partial

from game.arrooow.rules.board import ARROWS, Board, tap
from game.arrooow.screens.board_screen import BoardScreen
from game.arrooow.screens.board_view import BoardView, Marks, draw_grid
from game.arrooow.screens.keys import GROUPS
from game.arrooow.screens.motion import resting
from game.arrooow.screens.pack_list_screen import pack_buttons
from game.base.words import phrase, tr
from game.play.history import History
from game.ui.context import Context
from game.ui.ending_screen import EndingScreen
from game.ui.game_parts import WaitingScreen
from game.ui.help import Example, HelpScreen
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Rect
from game.ui.picker_screen import picker
from game.ui.tab import PuzzleScreens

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


def _help(context: Context) -> HelpScreen:
    history, view = History(_BOARD, tap), BoardView(context, silent=True)

    def draw(canvas: Canvas) -> None:
        cell = next(iter(_TAPS[history.done :]), None)
        view.draw(canvas, Marks(chain=cell, cross=cell))

    return HelpScreen(context, Example(history, _TAPS, view, draw), [tr(rule) for rule in _RULES], GROUPS)


def _draw_thumbnail(canvas: Canvas, board: Board) -> None:
    pitch = int(13 * canvas.scale) / canvas.scale  # whole pixels, so that the gaps come out even
    for tile in resting(board):
        rect, turns = Rect(tile.column * pitch, tile.row * pitch, pitch, pitch), ARROWS.index(tile.arrow)
        canvas.icon("tile", rect.center, pitch, canvas.theme.arrows[turns], turns)


BOARD_SCREENS = PuzzleScreens(
    game=BoardScreen,
    waiting=lambda context, mode: WaitingScreen(mode, draw_grid),
    picker=partial(picker, draw_thumbnail=_draw_thumbnail, more_buttons=pack_buttons),
    ending=partial(EndingScreen, draw_thumbnail=_draw_thumbnail),
    help=_help,
)
