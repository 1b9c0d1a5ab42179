"""The buttons beside a board, for each phase of its game. One that is given no place is still a key."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.arrooow.play.attempt import BoardAttempt, Phase
from game.arrooow.play.stages import BoardStages
from game.arrooow.rules.board import Board, rows
from game.arrooow.rules.stages import LESSON_FOR
from game.arrooow.screens import keys
from game.arrooow.screens.editor_screen import EditorScreen
from game.arrooow.screens.explaining import Explanation
from game.arrooow.screens.pack_list_screen import add_to_pack
from game.arrooow.screens.solver_list import SolverList
from game.arrooow.screens.think_screen import ThinkScreen
from game.arrooow.screens.win_card import CARD_ROW
from game.base.keys import CLOSE, COPY, HINT, RESTART, TAKE_OVER, WATCH
from game.base.words import tr
from game.play.mode import Mode
from game.play.puzzle import STAGES
from game.play.stars import HelpUsed
from game.store.settings import option
from game.ui.context import Context
from game.ui.game_parts import button, cost_of, mode_buttons, panel_of, playback_buttons, redo_button, undo_button
from game.ui.kit.button import Button, Look, packed, row
from game.ui.kit.layout import (
    BOTTOM_ROW,
    GAP,
    MAIN_ROW,
    PANEL,
    PANEL_ROW,
    REST,
    ROW,
    SMALL_BUTTON,
    SMALL_GAP,
    inset,
    split,
)
from game.ui.kit.text import SMALL

MORE = option("more")  # whether the figures and the rarer buttons are showing
PREVIEW = option("preview", True)  # whether pointing at an arrow shows where the rest will land

_, _UPPER_MORE_ROW, _LOWER_MORE_ROW = split(inset(PANEL, GAP), REST, SMALL_BUTTON, SMALL_BUTTON, gap=SMALL_GAP)
_FILLS_THE_PANEL = Phase.WATCHING, Phase.WATCHED, Phase.REPLAYING, Phase.EXPLAINING, Phase.TYING


def _lit_if(is_on: bool) -> Look:
    return "chosen" if is_on else "plain"


class BoardButtons:
    def __init__(
        self, context: Context, mode: Mode[Board], attempt: BoardAttempt, taps: SolverList, on_ask: Callable[[], None]
    ) -> None:
        """`on_ask` is called before the player is given a hint or a reason, to clear the board for it."""
        self._context = context
        self._progress = context.progress
        self._mode = mode
        self._attempt = attempt
        self._taps = taps
        self._on_ask = on_ask

    def shows_more(self, phase: Phase) -> bool:
        return self._progress[MORE] and phase not in _FILLS_THE_PANEL

    def of(self, phase: Phase, explanation: Explanation | None) -> list[Button]:
        """Every button of a phase. Of two that have the same key, the earlier has it."""
        is_explaining = phase in (Phase.REPLAYING, Phase.EXPLAINING)
        bottom = self._bottom(phase)
        if not is_explaining:  # An explanation has that row for its own buttons, which leaves these as keys.
            bottom = row(BOTTOM_ROW, *bottom)
        return [
            *self._of_phase(phase, explanation),
            *bottom,
            *self._under_more(phase),
            *mode_buttons(self._mode, shows_choices=not is_explaining),
        ]

    def _of_phase(self, phase: Phase, explanation: Explanation | None) -> list[Button]:
        """The bright button is what to do next. While there is a board to play, none is."""
        attempt = self._attempt
        match phase:
            case Phase.PLAYING:
                return [*row(MAIN_ROW, self._hint(), self._watch()), *self._lesson()]
            case Phase.TYING:
                return [*row(MAIN_ROW, self._hint(), self._watch()), Button("", CLOSE, attempt.let_go)]
            case Phase.HINTING:
                close = Button("", CLOSE, attempt.take_over)  # Taking over puts the hints away too.
                return [*row(MAIN_ROW, self._hint(), self._watch()), close]
            case Phase.SEARCHING:
                return [*row(MAIN_ROW, self._take_over()), self._hint()]
            case Phase.WATCHING:
                return [*self._playback(), *row(MAIN_ROW, self._take_over(), self._copy_taps()), self._hint()]
            case Phase.WATCHED:
                leave = Button("", WATCH, attempt.take_over)
                return [*self._playback(), *row(CARD_ROW, *self._after_win()), *row(MAIN_ROW, self._copy_taps()), leave]
            case Phase.LANDING:
                waiting = [replace(one, enabled=False) for one in (self._hint(), self._watch())]
                keys_that_work_already = self._after_win() if attempt.is_won else self._after_loss()
                return [*keys_that_work_already, *row(MAIN_ROW, *waiting)]
            case Phase.WON:
                return row(CARD_ROW, *self._after_win())
            case Phase.LOST:
                why, watch, why_by_another_key = self._after_loss()
                return [*row(MAIN_ROW, why, watch), why_by_another_key]
            case Phase.UNSOLVABLE:
                return row(MAIN_ROW, Button(tr("Fix it in the Editor"), keys.MEND, self._edit, look="primary"))
            case Phase.REPLAYING | Phase.EXPLAINING:
                return [*row(BOTTOM_ROW, *self._on_mistake(explanation)), *self._after_loss()]

    def _hint(self) -> Button:
        attempt = self._attempt
        label = tr("Another hint") if attempt.hints else tr("Hint")
        has_more = not attempt.hints or attempt.next_hint is not None
        return Button(label, HINT, partial(self._ask, attempt.ask_hint), has_more)

    def _watch(self) -> Button:
        return Button(tr("Watch the solver"), WATCH, self._attempt.watch, note=cost_of(HelpUsed.SOLVER, self._attempt))

    def _take_over(self) -> Button:
        return Button(tr("Take over"), TAKE_OVER, self._attempt.take_over, look="primary")

    def _playback(self) -> list[Button]:
        return playback_buttons(PANEL_ROW, self._attempt.replay) if self._attempt.replay else []

    def _copy_taps(self) -> Button:
        return Button(
            tr("Copy the taps"), COPY, lambda: self._context.copy(self._taps.as_text(), tr("Copied the taps"))
        )

    def _after_win(self) -> list[Button]:
        return [Button(tr("Again"), RESTART, self._attempt.restart), button(self._mode.onward(), "primary")]

    def _after_loss(self) -> list[Button]:
        why = Button(tr("Show me why"), keys.MISTAKE, partial(self._ask, self._attempt.show_mistake), look="primary")
        return [why, self._watch(), replace(why, key=HINT)]

    def _on_mistake(self, explanation: Explanation | None) -> list[Button]:
        """The bright button goes through the obstacles, and then takes the tap back."""
        back = Button(tr("Take it back"), keys.TAKE_BACK, self._attempt.take_back_mistake)
        if not explanation or len(explanation.pages) == 1:
            return [replace(back, look="primary")]
        turn = Button(tr("Next"), keys.NEXT_PAGE, explanation.turn_page)
        if explanation.page == len(explanation.pages) - 1:
            return [replace(back, look="primary"), replace(turn, label=tr("Again"))]
        return [back, replace(turn, look="primary")]

    def _lesson(self) -> list[Button]:
        """For a dealt board: the way to the stage that teaches its idea, opposite that idea's name."""
        attempt = self._attempt
        number = LESSON_FOR.get(attempt.difficulty or "")
        if not number or attempt.refusal or self._progress[MORE] or isinstance(self._mode, BoardStages):
            return []
        heading, _ = split(inset(panel_of(self._mode), GAP), ROW - 2, REST)
        label = tr("See stage {number}", number=number)
        return packed(heading, Button(label, keys.LESSON, partial(self._open_stage, number), text=SMALL))

    def _bottom(self, phase: Phase) -> list[Button]:
        attempt = self._attempt
        undo = undo_button(self._mode, attempt)
        toggle = partial(self._progress.toggle, MORE)
        has_room = phase not in _FILLS_THE_PANEL
        more = Button(tr("More"), keys.MORE, toggle, has_room, _lit_if(self.shows_more(phase)))
        if phase in (Phase.WON, Phase.WATCHED):  # the card has its own
            return [undo, more]
        return [undo, Button(tr("Restart"), RESTART, attempt.restart, attempt.can_restart), more]

    def _under_more(self, phase: Phase) -> list[Button]:
        """The rarer buttons. Their keys always work."""
        attempt = self._attempt
        is_open = not attempt.is_won
        shortest = partial(attempt.watch, shortest=True)
        helps = [
            Button(tr("Shortest"), keys.SHORTEST, shortest, is_open, note=cost_of(HelpUsed.SOLVER, attempt)),
            Button(tr("Think"), keys.THINK, self._think, is_open, note=cost_of(HelpUsed.HINT, attempt)),
            Button(tr("Preview"), keys.PREVIEW, self._toggle_preview, look=_lit_if(self._progress[PREVIEW])),
        ]
        others = [redo_button(attempt), Button(tr("Copy"), COPY, self._copy), Button(tr("Add"), keys.ADD, self._add)]
        if not self.shows_more(phase):
            return helps + others
        close = Button("", CLOSE, partial(self._progress.toggle, MORE))
        return [*row(_UPPER_MORE_ROW, *helps), *row(_LOWER_MORE_ROW, *others), close]

    # What they do

    def _ask(self, question: Callable[[], None]) -> None:
        self._progress[MORE] = False  # it would hide the answer
        self._on_ask()
        question()

    def _toggle_preview(self) -> None:
        self._progress.toggle(PREVIEW)
        if self._progress[PREVIEW]:
            self._context.toast.show(tr("Point at an arrow to see where the rest will land"))
        else:
            self._context.toast.show(tr("Preview off"))

    def _think(self) -> None:
        self._context.show(ThinkScreen(self._context, self._attempt, self._mode.labels().name))

    def _copy(self) -> None:
        board = self._attempt.level if self._attempt.is_won else self._attempt.history.position
        self._context.copy(rows(board), tr("Copied the board"))

    def _add(self) -> None:
        name = self._mode.level_name if isinstance(self._mode, BoardStages) else ""
        add_to_pack(self._context, self._attempt.level, name)

    def _edit(self) -> None:
        self._context.find(EditorScreen).draft.change(self._attempt.level)
        self._context.go_to(EditorScreen)

    def _open_stage(self, number: int) -> None:
        stages = self._context.find(BoardStages)
        stages.open(stages.puzzle.lists()[STAGES], number - 1)
        self._context.go_to(BoardStages)
