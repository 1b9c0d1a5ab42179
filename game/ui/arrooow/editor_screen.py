"""The editor: 25 keystrokes enter a board, and the solver judges it as it grows."""

from collections.abc import Callable
from functools import partial

from game.arrooow.board import ARROWS, CELLS, CLEARED, EMPTY, arrow_count, rows
from game.arrooow.notation import unsettled
from game.common import counted
from game.play.draft import Draft
from game.ui.arrooow import commentary, keys
from game.ui.arrooow.board_view import BoardView, Marks, cell_at, stepped
from game.ui.feedback import Feedback
from game.ui.keys import COPY, PASTE, REDO, UNDO, WATCH
from game.ui.kit import sound
from game.ui.kit.button import Button, packed, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import BOTTOM_ROW, MAIN_ROW, PANEL, PANEL_ROW, REST, Point, inset, split
from game.ui.kit.parts import TITLE_LINE, Remark, draw_facts, draw_heading, draw_panel
from game.ui.kit.text import SMALL
from game.ui.screen import Screen

_LABELS = {"u": "Up", "r": "Right", "d": "Down", "l": "Left", EMPTY: "Gap"}
_HOW = "Type the arrows in reading order, with the arrow keys or U, R, D and L, or click a cell to turn it."
_TIPS = [(key.meaning.capitalize(), str(key)) for key in (keys.RUB_OUT, keys.CURSOR)] + [
    ("Leave a cell empty", "Space")
]


class EditorScreen(Screen):
    def __init__(
        self, draft: Draft, feedback: Feedback, play: Callable[[bool], None], paste: Callable[[], None]
    ) -> None:
        """`play` is told whether the solver is to play the board."""
        self.draft, self._feedback, self._play, self._paste = draft, feedback, play, paste
        self._view = BoardView(feedback)

    @property
    def title(self) -> str:
        return f"Editor - {counted(arrow_count(self.draft.board), 'arrow')}"

    def enter(self) -> None:
        self.draft.judge()

    def _type(self, arrow: str) -> None:
        if self.draft.cursor in CELLS:
            self.draft.type(arrow)
            self._feedback.speaker.play(sound.Tune((3 + (ARROWS + EMPTY).index(arrow),)))
        else:
            self._feedback.toast.show(f"That is all 25. {keys.RUB_OUT} corrects, and {keys.CLEAR} starts again.")

    def _keep(self) -> None:
        self.draft.keep()
        self._feedback.toast.show(f"Kept as {self.draft.kept_as}, under Stages, in My boards")

    def buttons(self) -> list[Button]:
        draft, is_sound = self.draft, not unsettled(self.draft.board)
        pad = [Button(_LABELS[arrow], key, partial(self._type, arrow)) for arrow, key in keys.TYPED.items()]
        copy = Button(
            "Copy", COPY, partial(self._feedback.copy, rows(draft.board), "Copied the board"), is_sound, text=SMALL
        )
        play = Button("Play it", keys.PLAY, partial(self._play, False), is_sound, "primary")
        return [
            Button("Rub out", keys.RUB_OUT, draft.rub_out),
            *row(PANEL_ROW, *pad, gap=5),
            *packed(inset(TITLE_LINE, 0, 7), copy, Button("Paste", PASTE, self._paste, text=SMALL), gap=6),
            *row(MAIN_ROW, play, Button("Solve it", WATCH, partial(self._play, True), is_sound)),
            *row(
                BOTTOM_ROW,
                Button("Undo", UNDO, draft.undo, draft.history.can_undo),
                Button("Redo", REDO, draft.redo, draft.history.can_redo),
                Button("Clear", keys.CLEAR, partial(draft.change, CLEARED), draft.board != CLEARED or draft.cursor > 0),
                Button("Kept" if draft.kept_as else "Keep", keys.KEEP, self._keep, is_sound and not draft.kept_as),
            ),
        ]

    def press(self, key: str) -> None:
        if key in keys.CURSOR:
            self.draft.cursor = stepped(min(self.draft.cursor, CELLS[-1]), key.removeprefix("shift+"))

    def click(self, at: Point) -> None:
        if (cell := cell_at(at)) is not None:
            self.draft.turn(cell)

    def _remark(self) -> Remark:
        draft, fault = self.draft, unsettled(self.draft.board)
        if fault and draft.cursor in CELLS and not draft.board[draft.cursor + 1 :].strip(EMPTY):
            return Remark(f"{counted(len(CELLS) - draft.cursor, 'cell')} to go", _HOW)
        if fault:
            return Remark("Not a board yet", f"{fault[1].capitalize()}.", "bad")
        if not draft.analysis:
            return Remark("Working it out…")
        if not (par := draft.analysis.start.fewest_taps):
            return Remark("This board cannot be cleared", "No sequence of taps removes every arrow.", "bad")
        return Remark(f"Solvable: par {par}", "Play it, have the solver show you how, or keep it in My boards.", "good")

    def draw(self, canvas: Canvas) -> None:
        draft = self.draft
        self._view.show(draft.board)
        self._view.draw(canvas, Marks(cursor=draft.cursor if draft.cursor in CELLS else None))
        draw_heading(canvas, "Editor", f"{arrow_count(draft.board)} of {len(CELLS)} arrows")
        draw_panel(canvas, PANEL, self._remark())
        _, below = split(inset(PANEL, 20, 0), 136, REST)
        draw_facts(canvas, below, commentary.facts(draft.analysis) if draft.analysis else _TIPS)
