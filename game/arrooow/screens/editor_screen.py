"""The editor: 25 keystrokes enter a board, and the solver judges it as it grows."""

from functools import partial

from game.arrooow.play.attempt import BoardAttempt, Show
from game.arrooow.play.draft import Draft
from game.arrooow.play.stages import BoardStages
from game.arrooow.rules.board import ARROWS, CELLS, CLEARED, EMPTY, arrow_count, rows, unsettled
from game.arrooow.rules.report.explanation import Fix
from game.arrooow.rules.why_lost.loss_film import on_stranded
from game.arrooow.screens import commentary, keys
from game.arrooow.screens.board_view import BoardView
from game.arrooow.screens.grid import Grid, stepped
from game.arrooow.screens.marks import Look, Marks
from game.arrooow.screens.pack_list_screen import add_to_pack
from game.arrooow.screens.tap_pictures import where
from game.base.keys import COPY, PASTE, REDO, UNDO, WATCH
from game.base.words import joined, phrase, tr, trn
from game.play.mode import Link
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.button import Button, packed, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import (
    BOTTOM_ROW,
    GAP,
    ICON,
    LINE,
    MAIN_ROW,
    PAD,
    PANEL,
    PANEL_ROW,
    REST,
    ROW,
    SMALL_GAP,
    Point,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import TITLE_LINE, PanelMessage, draw_facts, draw_heading, draw_panel
from game.ui.kit.scroll import Menu
from game.ui.kit.text import BODY, SMALL
from game.ui.screen import Screen

_LABELS = {"u": phrase("Up"), "r": phrase("Right"), "d": phrase("Down"), "l": phrase("Left"), EMPTY: phrase("Gap")}
_NOTES = {"u": 3, "r": 4, "d": 5, "l": 6, EMPTY: 7}  # each has its own, so that a slip can be heard
_, _UNDER_MESSAGE = split(inset(PANEL, PAD, 0), 4 * ROW, 6 * ROW)


class EditorScreen(Screen):
    keys = *keys.TYPED.values(), keys.CURSOR
    link = Link(phrase("Editor"), "f5", "editor")

    def __init__(self, context: Context) -> None:
        self._context = context
        self.draft = Draft(context.progress, context.workers.solver)
        self._view = BoardView(context, Grid(is_numbered=True))
        self._fixes = Menu(inset(_UNDER_MESSAGE, -SMALL_GAP, 0), ROW)
        self.scroller = self._fixes

    @property
    def title(self) -> str:
        return trn("Editor - {n} arrow", "Editor - {n} arrows", arrow_count(self.draft.board))

    def enter(self) -> None:
        self.draft.judge()

    def refresh(self) -> None:
        self._fixes.resize(len(self.draft.fixes or ()))
        self._view.show(self.draft.board)

    @property
    def _fix(self) -> Fix | None:
        """The fix that is selected."""
        return self.draft.fixes[self._fixes.selected] if self.draft.fixes else None

    # Input

    def _play(self) -> None:
        self._context.find(BoardStages).open_loose(self.draft.name, self.draft.board)
        self._context.go_to(BoardStages)

    def _solve(self) -> None:
        """Open the board at its start, with the solver paused on a shortest solution."""
        self._play()
        attempt = self._context.find(BoardStages).attempt
        assert isinstance(attempt, BoardAttempt)
        if attempt.can_restart:
            attempt.restart()
        attempt.watch(Show.SHORTEST, paused=True)

    def _type(self, arrow: str) -> None:
        if self.draft.cursor in CELLS:
            self.draft.type(arrow)
            self._context.speaker.play(sound.Tune((_NOTES[arrow],)))
        else:
            full = tr(
                "That is all 25. Press {erase} to erase one, or {clear} to start again.",
                erase=keys.ERASE,
                clear=keys.CLEAR,
            )
            self._context.toast.show(full)

    def _main_buttons(self, is_board: bool) -> list[Button]:
        draft = self.draft
        if draft.fixes and self._fix:
            select_next = partial(self._fixes.select, (self._fixes.selected + 1) % len(draft.fixes))
            return [
                Button(tr("Turn this arrow"), keys.APPLY_FIX, partial(draft.apply, self._fix), look="primary"),
                Button(tr("Next fix"), keys.NEXT_FIX, select_next, len(draft.fixes) > 1, repeats=True),
            ]
        return [
            Button(tr("Play it"), keys.PLAY, self._play, is_board, "primary"),
            Button(tr("Solve it"), WATCH, self._solve, is_board and not draft.stranded),
            Button(tr("Add"), keys.ADD, partial(add_to_pack, self._context, draft.board, draft.name), is_board),
        ]

    def buttons(self) -> list[Button]:
        draft = self.draft
        is_board = not unsettled(draft.board)
        pad = [
            Button(tr(_LABELS[arrow]), key, partial(self._type, arrow), repeats=True)
            for arrow, key in keys.TYPED.items()
        ]
        copy = partial(self._context.copy, rows(draft.board), tr("Copied the board"))
        clipboard = [
            Button(tr("Copy"), COPY, copy, is_board, text=SMALL),
            Button(tr("Paste"), PASTE, self._context.paste, text=SMALL),
        ]
        is_begun = draft.board != CLEARED or draft.cursor > 0
        bottom = [
            Button(tr("Undo"), UNDO, draft.undo, draft.history.can_undo, repeats=True),
            Button(tr("Clear"), keys.CLEAR, partial(draft.change, CLEARED), is_begun),
        ]
        return [
            Button("", keys.ERASE, draft.erase, repeats=True),
            Button("", REDO, draft.redo, draft.history.can_redo, repeats=True),
            *row(PANEL_ROW, *pad),
            *packed(inset(TITLE_LINE, 0, SMALL_GAP), *clipboard),
            *row(MAIN_ROW, *self._main_buttons(is_board)),
            *row(BOTTOM_ROW, *bottom),
        ]

    def press(self, key: str) -> None:
        if key in keys.CURSOR:
            cell = min(self.draft.cursor, CELLS[-1])  # The cursor is past the end once the last cell is typed.
            self.draft.cursor = stepped(cell, key.removeprefix("shift+"))

    def point(self, at: Point) -> None:
        self._fixes.point(at)

    def click(self, at: Point) -> None:
        cell = self._view.grid.cell_at(at)
        if cell is not None:
            self.draft.turn(cell)
        elif self._fixes.row_at(at) is not None and self._fix:  # Pointing at the row has selected its fix.
            self.draft.apply(self._fix)

    # The picture

    def _on_fault(self, cause: str) -> PanelMessage:
        """For cells that are not a settled board, which is no fault while they are still being typed in order."""
        draft = self.draft
        is_rest_empty = not draft.board[draft.cursor + 1 :].strip(EMPTY)
        if draft.cursor in CELLS and is_rest_empty:
            how = tr(
                "Type the arrows in reading order, with the arrow keys or U, R, D and L, or click a cell to turn it."
            )
            return PanelMessage(trn("{n} cell to go", "{n} cells to go", len(CELLS) - draft.cursor), how)
        return PanelMessage(tr("Not a board yet"), cause[0].upper() + cause[1:], "bad")

    def _on_unsolvable(self) -> PanelMessage:
        draft = self.draft
        if draft.fixes is None:
            advice = tr("Looking for a typing mistake…")
        elif draft.fixes:
            advice = tr("Was one of these mistyped? Click it to turn it.")
        else:
            advice = tr("Turning one arrow will not fix it.")
        why = on_stranded(len(draft.stranded)) if draft.stranded else ""
        return PanelMessage(tr("This board cannot be cleared"), joined(why, advice), "bad")

    def _message(self) -> PanelMessage:
        draft = self.draft
        if fault := unsettled(draft.board):
            _, cause = fault
            return self._on_fault(cause)
        if not draft.analysis:
            return PanelMessage(tr("Working it out…"))
        if par := draft.analysis.start.fewest_taps:
            return PanelMessage(tr("Solvable: par {par}", par=par), tone="good")
        return self._on_unsolvable()

    def draw(self, canvas: Canvas) -> None:
        draft = self.draft
        marks = Marks(
            cross=self._fix.cell if self._fix else None,
            cursor=draft.cursor if draft.cursor in CELLS and not self._fix else None,
            looks=dict.fromkeys(draft.stranded, Look.LIT),
        )
        self._view.draw(canvas, marks)
        draw_heading(canvas, tr("Editor"), tr("{count} of 25 arrows", count=arrow_count(draft.board)))
        draw_panel(canvas, PANEL, self._message())
        if draft.fixes:
            self._draw_fixes(canvas, draft.fixes)
        elif draft.analysis:
            draw_facts(canvas, _UNDER_MESSAGE, commentary.facts(draft.analysis, draft.reasoning))
        else:
            tips = [(tr(key.meaning).capitalize(), str(key)) for key in (keys.ERASE, keys.CURSOR)]
            draw_facts(canvas, _UNDER_MESSAGE, tips)

    def _draw_fixes(self, canvas: Canvas, fixes: list[Fix]) -> None:
        """Each as its cell, the arrow that is there, and the one to put there."""
        theme = canvas.theme
        for index, rect in self._fixes.rows(canvas):
            fix = fixes[index]
            words, old, becomes, new = split_across(inset(rect, GAP, 0), REST, LINE, LINE, LINE)
            canvas.text(where(fix.cell), words, BODY, theme.text)
            canvas.icon("chevron", becomes.center, ICON, theme.quiet, quarter_turns=1)
            for spot, arrow in (old, self.draft.board[fix.cell]), (new, fix.arrow):
                quarter_turns = ARROWS.index(arrow)
                canvas.icon("arrow", spot.center, LINE, theme.arrows[quarter_turns], quarter_turns)
