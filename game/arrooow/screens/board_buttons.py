"""The buttons beside a board, for each phase of its game. One that is given no place is still a key."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.arrooow.play.attempt import SOLVERS_PHASES, BoardAttempt, Phase, Show
from game.arrooow.play.stages import BoardStages
from game.arrooow.rules.board import Board, rows
from game.arrooow.rules.stages import LESSON_FOR
from game.arrooow.screens import keys
from game.arrooow.screens.editor_screen import EditorScreen
from game.arrooow.screens.pack_list_screen import add_to_pack
from game.arrooow.screens.solver_panel import SolverPanel
from game.base.keys import CLOSE, COPY, HINT, ONWARD, RESTART, TAKE_OVER, WATCH
from game.base.words import phrase, tr
from game.play.mode import Mode
from game.play.puzzle import STAGES
from game.store.settings import option
from game.ui.context import Context
from game.ui.game_parts import CHOICES, button, mode_buttons, panel_of, playback_buttons, redo_button, undo_button
from game.ui.kit.button import Button, packed, row
from game.ui.kit.layout import BOTTOM_ROW, GAP, MAIN_ROW, REST, ROW, TINY_GAP, inset, split, split_across
from game.ui.kit.parts import SUBTITLE_LINE
from game.ui.kit.text import SMALL

PREVIEW = option("preview", True)  # whether pointing at an arrow shows where the rest will land

_SHOWS = {
    Show.FIRST: (phrase("First solution"), WATCH),
    Show.SHORTEST: (phrase("Shortest"), keys.SHORTEST),
    Show.SEARCH: (phrase("The search"), keys.THINK),
}


class BoardButtons:
    def __init__(
        self,
        context: Context,
        mode: Mode[Board],
        attempt: BoardAttempt,
        solver: SolverPanel,
        on_ask: Callable[[], None],
    ) -> None:
        """`on_ask` is called before the player is given a hint or a reason, to clear the board for it."""
        self._context = context
        self._mode = mode
        self._attempt = attempt
        self._solver = solver
        self._on_ask = on_ask

    def of(self, phase: Phase) -> list[Button]:
        """The bright button is what to do next. While there is a board to play, none is."""
        attempt = self._attempt
        is_solvers = phase in SOLVERS_PHASES
        undo = undo_button(self._mode, attempt)
        restart = Button(tr("Restart"), RESTART, attempt.restart, attempt.can_restart)
        steps = [undo, restart, self._hint(phase)]
        _, copy, add = split_across(SUBTITLE_LINE, REST, ROW, ROW)
        return [
            *(self._of_solver(phase) if is_solvers else self._of_player(phase)),
            *(steps if is_solvers else row(MAIN_ROW, *steps, even=True)),
            redo_button(attempt),
            *[self._show_button(show) for show in Show],
            Button("", keys.PREVIEW, self._toggle_preview),
            Button("", COPY, self._copy, look="link", rect=copy, icon="copy", note=self._what_is_copied),
            Button("", keys.ADD, self._add, look="link", rect=add, icon="add", note=tr("Add this board to a pack")),
            *mode_buttons(self._mode, shows_choices=not is_solvers),
        ]

    def _hint(self, phase: Phase) -> Button:
        """Once the player knows that the game is lost, the help that is left is to see why."""
        attempt = self._attempt
        if phase is Phase.LOST or (phase is Phase.LANDING and not attempt.is_won):
            why = Button(tr("Show me why"), keys.WHY, partial(self._ask, attempt.show_mistake), look="primary")
            return why if phase is Phase.LOST else replace(why, label=tr("Hint"), look="plain")
        has_more = not attempt.hints or attempt.next_hint is not None
        is_of_use = has_more and not attempt.is_won and phase not in (Phase.EXPLAINING, Phase.UNSOLVABLE)
        return Button(tr("Hint"), HINT, partial(self._ask, attempt.ask_hint), is_of_use)

    def _of_player(self, phase: Phase) -> list[Button]:
        attempt = self._attempt
        watch = Button(tr("Watch the solver"), WATCH, attempt.watch, not attempt.is_won)
        onward = button(self._mode.onward(), "primary") if attempt.is_won else None
        match phase:
            case Phase.PLAYING:
                return [*row(BOTTOM_ROW, watch), *self._lesson()]
            case Phase.WON if onward:
                return row(BOTTOM_ROW, onward)
            case Phase.LANDING if onward:  # its key works already
                return [*row(BOTTOM_ROW, watch), onward]
            case Phase.UNSOLVABLE:
                return row(BOTTOM_ROW, Button(tr("Fix it in the Editor"), keys.MEND, self._edit, look="primary"))
            case Phase.EXPLAINING:
                return row(BOTTOM_ROW, Button(tr("Take it back"), keys.TAKE_BACK, attempt.undo, look="primary"))
            case Phase.HOLDING | Phase.HINTING | Phase.SEARCHING:
                return [*row(BOTTOM_ROW, watch), Button("", CLOSE, attempt.take_over)]
        return row(BOTTOM_ROW, watch)

    def _show_button(self, show: Show) -> Button:
        label, key = _SHOWS[show]
        attempt = self._attempt
        is_chosen = attempt.playback is not None and attempt.show is show
        can_begin = not attempt.is_won or attempt.replay is not None
        return Button(
            tr(label), key, partial(attempt.watch, show), can_begin, "chosen" if is_chosen else "plain", text=SMALL
        )

    def _of_solver(self, phase: Phase) -> list[Button]:
        """The key of the show that is on also ends it."""
        attempt = self._attempt
        playback = attempt.playback
        _, own_key = _SHOWS[attempt.show]
        take_over = Button(tr("Take over"), replace(TAKE_OVER, names=("escape", *own_key.names)), attempt.take_over)
        if phase is Phase.WATCHED:
            again = Button(tr("Now you try"), RESTART, attempt.restart, look="primary")
            onward = [replace(button(self._mode.onward()), key=ONWARD.nth(1), label="")] if attempt.is_won else []
            buttons = [*row(BOTTOM_ROW, again), *onward, take_over]
        elif playback and attempt.search_show:
            skip = Button(
                tr("Skip to the end"), keys.SKIP, partial(playback.go_to, playback.length), not playback.finished
            )
            buttons = row(BOTTOM_ROW, skip, take_over, even=True)
        else:
            buttons = [*row(BOTTOM_ROW, take_over), Button("", keys.FOLLOW, attempt.follow_solver)]
        buttons += row(CHOICES, *map(self._show_button, Show), gap=TINY_GAP, even=True)
        return buttons + (playback_buttons(MAIN_ROW, playback) if playback else [])

    def _lesson(self) -> list[Button]:
        """For a dealt board: the way to the stage that teaches its idea, opposite that idea's name."""
        number = LESSON_FOR.get(self._attempt.difficulty or "")
        if not number or self._attempt.refusal or isinstance(self._mode, BoardStages):
            return []
        heading, _ = split(inset(panel_of(self._mode), GAP), ROW - 2, REST)
        label = tr("See stage {number}", number=number)
        return packed(heading, Button(label, keys.LESSON, partial(self._open_stage, number), text=SMALL))

    # What they do

    def _ask(self, question: Callable[[], None]) -> None:
        self._on_ask()
        question()

    def _toggle_preview(self) -> None:
        self._context.progress.toggle(PREVIEW)
        if self._context.progress[PREVIEW]:
            self._context.toast.show(tr("Point at an arrow to see where the rest will land."))
        else:
            self._context.toast.show(tr("Preview off"))

    @property
    def _what_is_copied(self) -> str:
        return tr("Copy the taps") if self._solver.taps else tr("Copy the board")

    def _copy(self) -> None:
        if self._solver.taps:
            self._context.copy(self._solver.as_text(), tr("Copied the taps"))
        else:
            board = self._attempt.level if self._attempt.is_won else self._attempt.history.position
            self._context.copy(rows(board), tr("Copied the board"))

    def _add(self) -> None:
        name = self._mode.level_name if isinstance(self._mode, BoardStages) else ""
        add_to_pack(self._context, self._attempt.level, name)

    def _edit(self) -> None:
        self._context.find(EditorScreen).draft.change(self._attempt.level)
        self._context.go_to(EditorScreen)

    def _open_stage(self, number: int) -> None:
        """Its lesson plays again."""
        stages = self._context.find(BoardStages)
        stages.open(stages.puzzle.lists()[STAGES], number - 1)
        if isinstance(stages.attempt, BoardAttempt):
            stages.attempt.is_lesson_due = True
        self._context.go_to(BoardStages)
