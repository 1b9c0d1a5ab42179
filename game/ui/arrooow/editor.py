"""The editor: 25 keystrokes enter a board, and the solver judges it as it grows."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

from game.arrooow.analysis import Analysis
from game.arrooow.board import ARROWS, CELLS, CLEARED, EMPTY, Board, Cell, arrow_count, rows, with_cell
from game.arrooow.notation import is_draft, unsettled
from game.common import counted
from game.play.attempt import Attempt
from game.ui.arrooow import commentary
from game.ui.arrooow.board_view import STEPS, BoardView, Marks, cell_at, stepped
from game.ui.game_screen import GameScreen
from game.ui.kit import sound
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import BOTTOM_ROW, MAIN_ROW, PANEL, TRANSPORT_ROW, Point, Rect
from game.ui.kit.parts import Remark, draw_facts, draw_heading, draw_panel
from game.ui.services import Services

_TYPED = {"u": "u up t", "r": "r right", "d": "d down b", "l": "l left", EMPTY: ". space"}
_LABELS = {"u": "Up", "r": "Right", "d": "Down", "l": "Left", EMPTY: "Gap"}
_HOW = "Type the arrows in reading order, with the arrow keys or U, R, D and L, or click a cell to turn it."
_TIPS = [
    ("Rub out the last one", "Backspace"),
    ("Move the cursor", "Shift + arrow keys"),
    ("Leave a cell empty", "Space"),
]


class Draft(NamedTuple):
    board: Board  # not necessarily settled
    cursor: Cell  # one past the end once the last cell is typed


class Editor(GameScreen[Draft, Draft]):
    """Its history is of drafts, so it has undo and redo like any game."""

    view: BoardView

    def __init__(self, services: Services, play: Callable[[Board, bool], None], paste: Callable[[], None]) -> None:
        """`play` takes a board, and whether the solver is to play it."""
        super().__init__(services)
        self._play, self._paste = play, paste
        saved = str(services.progress.get("draft"))
        board = saved if is_draft(saved) else CLEARED
        self.attempt = Attempt(Draft(board, len(board.rstrip(EMPTY))), lambda old, new: new)
        self._cursor = self.history.position.cursor
        self.view = BoardView(services)
        self._analysis: Analysis | None = None

    @property
    def board(self) -> Board:
        return self.history.position.board

    @property
    def title(self) -> str:
        return f"Editor - {counted(arrow_count(self.board), 'arrow')}"

    def enter(self) -> None:
        self.view.show(self.board)
        self._analysis = None
        self.services.solver.drop(self)
        if not unsettled(self.board):
            self.services.solver.ask(self, partial(Analysis, self.board), partial(setattr, self, "_analysis"))

    def moved(self) -> None:
        self._cursor = self.history.position.cursor
        self.services.progress.put("draft", self.board)
        self.enter()

    def change(self, board: Board, cursor: Cell = 0) -> None:
        self.history.play(Draft(board, cursor))
        self.moved()

    def _type(self, arrow: str) -> None:
        if self._cursor in CELLS:
            self.change(with_cell(self.board, self._cursor, arrow), self._cursor + 1)
            self.services.speaker.play(sound.Tune((3 + (ARROWS + EMPTY).index(arrow),)))
        else:
            self.services.toast.show("That is all 25. Backspace corrects, and X starts again.")

    def _erase(self) -> None:
        if self._cursor > 0:
            self.change(with_cell(self.board, self._cursor - 1, EMPTY), self._cursor - 1)

    def _keep(self) -> None:
        progress = self.services.progress
        name = next(name for number in count(1) if (name := f"My board {number}") not in progress.my_boards.values())
        progress.keep_board(self.board, name)
        self.services.toast.show(f"Kept as {name}, under Stages, in My boards")

    def buttons(self) -> list[Button]:
        is_sound, is_kept = not unsettled(self.board), self.board in self.services.progress.my_boards
        pad = [Button(_LABELS[arrow], keys, partial(self._type, arrow), size=14) for arrow, keys in _TYPED.items()]
        undo, redo, _ = self.history_buttons()
        return [
            Button("Rub out", "backspace", self._erase),
            *row(TRANSPORT_ROW, *pad, gap=5),
            *row(
                Rect(846, 95, 234, 32),
                Button("Copy", "ctrl+c", partial(self.services.copy, rows(self.board), "the board"), is_sound, size=13),
                Button("Paste", "ctrl+v", self._paste, size=13),
                gap=6,
            ),
            *row(
                MAIN_ROW,
                Button("Play it", "enter", partial(self._play, self.board, False), is_sound, "primary"),
                Button("Solve it", "h", partial(self._play, self.board, True), is_sound),
            ),
            *row(
                BOTTOM_ROW,
                undo,
                redo,
                Button("Clear", "x", partial(self.change, CLEARED), self.board != CLEARED or self._cursor > 0),
                Button("Kept" if is_kept else "Keep", "k", self._keep, is_sound and not is_kept),
            ),
        ]

    def press(self, key: str) -> None:
        name = key.removeprefix("shift+")
        if name in STEPS:
            self._cursor = stepped(min(self._cursor, CELLS[-1]), name)
        elif arrow := next((arrow for arrow, keys in _TYPED.items() if name in keys.split()), None):
            self._type(arrow)  # a capital letter

    def click(self, at: Point) -> None:
        if (cell := cell_at(at)) is not None:
            cycle = ARROWS + EMPTY + ARROWS
            self.change(with_cell(self.board, cell, cycle[cycle.index(self.board[cell]) + 1]), cell)

    def _remark(self) -> Remark:
        fault = unsettled(self.board)
        if fault and self._cursor in CELLS and not self.board[self._cursor + 1 :].strip(EMPTY):
            return Remark(f"{counted(len(CELLS) - self._cursor, 'cell')} to go", _HOW)
        if fault:
            return Remark("Not a board yet", f"{fault[1].capitalize()}.", "bad")
        if not self._analysis:
            return Remark("Working it out…")
        if not (par := self._analysis.start.fewest_taps):
            return commentary.UNSOLVABLE
        return Remark(f"Solvable: par {par}", "Play it, have the solver show you how, or keep it in My boards.", "good")

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, Marks(cursor=self._cursor if self._cursor in CELLS else None))
        draw_heading(canvas, "Editor", f"{arrow_count(self.board)} of {len(CELLS)} arrows")
        draw_panel(canvas, PANEL, self._remark())
        facts = commentary.facts(self._analysis) if self._analysis else _TIPS
        draw_facts(canvas, PANEL, facts)
