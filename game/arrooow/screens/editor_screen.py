"""The editor: 25 keystrokes enter a board, and the solver judges it as it grows."""

from collections.abc import Hashable
from functools import partial

from game.arrooow.play.draft import Draft
from game.arrooow.play.stages import BoardStages
from game.arrooow.rules.board import ARROWS, CELLS, CLEARED, EMPTY, arrow_count, rows
from game.arrooow.rules.reading.notation import unsettled
from game.arrooow.rules.report.explanation import Fix
from game.arrooow.screens import commentary, keys
from game.arrooow.screens.board_view import BoardView, cell_at, stepped
from game.arrooow.screens.marks import Marks, Role
from game.arrooow.screens.pack_list_screen import add_to_pack
from game.arrooow.screens.solution_screen import SolutionScreen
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
_, _BELOW = split(inset(PANEL, PAD, 0), 136, 6 * 34)


class EditorScreen(Screen):
    link = Link(phrase("Editor"), "f5", "editor")

    def __init__(self, context: Context) -> None:
        self._context, self.draft = context, Draft(context.progress, context.workers.solver)
        self._view = BoardView(context)
        self.scroller = self._fixes = Menu(inset(_BELOW, -SMALL_GAP, 0), ROW)

    @property
    def title(self) -> str:
        return trn("Editor - {n} arrow", "Editor - {n} arrows", arrow_count(self.draft.board))

    def enter(self) -> None:
        self.draft.judge()

    def refresh(self) -> None:
        self._fixes.resize(len(self.draft.fixes or ()))
        self._view.show(self.draft.board)

    def _play(self) -> None:
        self._context.find(BoardStages).open_loose(self.draft.name, self.draft.board)
        self._context.go_to(BoardStages)

    def _solve(self) -> None:
        self._context.show(SolutionScreen(self._context, self.draft.board, self.draft.name or tr("Your board")))

    @property
    def _fix(self) -> Fix | None:
        return self.draft.fixes[self._fixes.selected] if self.draft.fixes else None

    def _type(self, arrow: str) -> None:
        if self.draft.cursor in CELLS:
            self.draft.type(arrow)
            self._context.speaker.play(sound.Tune((3 + (ARROWS + EMPTY).index(arrow),)))
        else:
            full = tr(
                "That is all 25. Press {erase} to erase one, or {clear} to start again.",
                erase=keys.ERASE,
                clear=keys.CLEAR,
            )
            self._context.toast.show(full)

    def _main_buttons(self, is_sound: bool) -> list[Button]:
        if self.draft.fixes and (fix := self._fix):
            following = partial(self._fixes.select, (self._fixes.selected + 1) % len(self.draft.fixes))
            apply = Button(tr("Turn this arrow"), keys.APPLY_FIX, partial(self.draft.apply, fix), look="primary")
            return [apply, Button(tr("Next fix"), keys.NEXT_FIX, following, len(self.draft.fixes) > 1, repeats=True)]
        return [
            Button(tr("Play it"), keys.PLAY, self._play, is_sound, "primary"),
            Button(tr("Solve it"), WATCH, self._solve, is_sound and not self.draft.stranded),
            Button(
                tr("Add"), keys.ADD, partial(add_to_pack, self._context, self.draft.board, self.draft.name), is_sound
            ),
        ]

    def buttons(self) -> list[Button]:
        draft, is_sound = self.draft, not unsettled(self.draft.board)
        pad = [
            Button(tr(_LABELS[arrow]), key, partial(self._type, arrow), repeats=True)
            for arrow, key in keys.TYPED.items()
        ]
        copy = partial(self._context.copy, rows(draft.board), tr("Copied the board"))
        clipboard = (
            Button(tr("Copy"), COPY, copy, is_sound, text=SMALL),
            Button(tr("Paste"), PASTE, self._context.paste, text=SMALL),
        )
        return [
            Button("", keys.ERASE, draft.erase, repeats=True),
            *row(PANEL_ROW, *pad),
            *packed(inset(TITLE_LINE, 0, SMALL_GAP), *clipboard),
            *row(MAIN_ROW, *self._main_buttons(is_sound)),
            *row(
                BOTTOM_ROW,
                Button(tr("Undo"), UNDO, draft.undo, draft.history.can_undo, repeats=True),
                Button(tr("Redo"), REDO, draft.redo, draft.history.can_redo, repeats=True),
                Button(
                    tr("Clear"), keys.CLEAR, partial(draft.change, CLEARED), draft.board != CLEARED or draft.cursor > 0
                ),
            ),
        ]

    def press(self, key: str) -> None:
        if key in keys.CURSOR:
            self.draft.cursor = stepped(min(self.draft.cursor, CELLS[-1]), key.removeprefix("shift+"))

    def point(self, at: Point) -> Hashable:
        return self._fixes.point(at)

    def click(self, at: Point) -> None:
        if (cell := cell_at(at)) is not None:
            self.draft.turn(cell)
        elif self._fixes.row_at(at) is not None and self._fix:
            self.draft.apply(self._fix)

    def _message(self) -> PanelMessage:
        draft, fault = self.draft, unsettled(self.draft.board)
        if fault and draft.cursor in CELLS and not draft.board[draft.cursor + 1 :].strip(EMPTY):
            how = tr(
                "Type the arrows in reading order, with the arrow keys or U, R, D and L, or click a cell to turn it."
            )
            return PanelMessage(trn("{n} cell to go", "{n} cells to go", len(CELLS) - draft.cursor), how)
        if fault:
            return PanelMessage(tr("Not a board yet"), fault[1][0].upper() + fault[1][1:], "bad")
        if not draft.analysis:
            return PanelMessage(tr("Working it out…"))
        if par := draft.analysis.start.fewest_taps:
            return PanelMessage(
                tr("Solvable: par {par}", par=par),
                tr("You can play it, see how to solve it, or add it to a pack."),
                "good",
            )
        advice = tr("Looking for a typing mistake…")
        if draft.fixes is not None:
            advice = (
                tr("Was one of these mistyped? Click it to turn it.")
                if draft.fixes
                else tr("Turning one arrow will not fix it.")
            )
        return PanelMessage(
            tr("This board cannot be cleared"), joined(commentary.on_stranded(draft.stranded), advice), "bad"
        )

    def draw(self, canvas: Canvas) -> None:
        draft, theme = self.draft, canvas.theme
        cursor = draft.cursor if draft.cursor in CELLS else None
        self._view.draw(
            canvas,
            Marks(cross=self._fix.cell if self._fix else None, cursor=cursor, roles={Role.NEEDY: draft.stranded}),
        )
        draw_heading(canvas, tr("Editor"), tr("{count} of 25 arrows", count=arrow_count(draft.board)))
        draw_panel(canvas, PANEL, self._message())
        if not draft.fixes:
            tips = [(tr(key.meaning).capitalize(), str(key)) for key in (keys.ERASE, keys.CURSOR)]
            draw_facts(canvas, _BELOW, commentary.facts(draft.analysis, draft.reasoning) if draft.analysis else tips)
            return
        for index, rect in self._fixes.rows(canvas):
            cell, arrow = draft.fixes[index]
            words, old, becomes, new = split_across(inset(rect, GAP, 0), REST, LINE, LINE, LINE)
            canvas.text(commentary.where(cell), words, BODY, theme.text)
            canvas.icon("chevron", becomes.center, ICON, theme.quiet, 1)
            for spot, turns in (old, ARROWS.index(draft.board[cell])), (new, ARROWS.index(arrow)):
                canvas.icon("arrow", spot.center, LINE, theme.arrows[turns], turns)
