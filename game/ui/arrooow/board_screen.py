"""The screen on which a board is played. It turns events into calls on an attempt, and draws that."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.arrooow.board import SIZE, Cell, chain, rows
from game.arrooow.stages import is_lesson
from game.play.board_attempt import BoardAttempt, Hint, Told
from game.store import settings
from game.ui.arrooow import commentary, keys
from game.ui.arrooow.board_panel import MORE_ROWS, BoardPanel, draw_name
from game.ui.arrooow.board_view import BoardView, Marks, cell_at, draw_grid, stepped
from game.ui.arrooow.celebration import CARD, CARD_ROW, draw_card, draw_celebration
from game.ui.arrooow.mode_controls import ModeControls
from game.ui.controls import history_buttons, playback_buttons
from game.ui.feedback import Feedback
from game.ui.keys import COPY, RESTART, TAKE_OVER, WATCH
from game.ui.kit import confetti, sound
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import BOTTOM_ROW, FIELD, MAIN_ROW, PANEL_ROW, Point
from game.ui.kit.parts import Remark, draw_panel
from game.ui.kit.text import LARGE
from game.ui.kit.tween import Timer
from game.ui.screen import Screen
from game.words import tr

# A step of the solver's playback: the last tap settles, the row and column light up, then the chain does.
_SETTLED_BY, _CHAIN_FROM = 0.45, 0.62


class Exits(NamedTuple):
    """The other screens that a board leads to."""

    think: Callable[[], None]
    add: Callable[[], None]
    mend: Callable[[], None]


class DealingScreen(Screen):
    """What a mode shows until it has a board."""

    def __init__(self, controls: ModeControls) -> None:
        self._controls = controls

    @property
    def title(self) -> str:
        return tr("{name} - dealing", name=self._controls.mode.labels.name)

    def buttons(self) -> list[Button]:
        return self._controls.buttons() + self._controls.undo()

    def draw(self, canvas: Canvas) -> None:
        draw_grid(canvas)
        draw_card(canvas)
        canvas.text(tr("Finding a board…"), CARD, LARGE, canvas.theme.quiet, CENTRE)
        draw_name(canvas, self._controls, "", 0)
        draw_panel(canvas, self._controls.panel, Remark(tr("Dealing"), tr("The hardest boards take a moment to find.")))


class BoardScreen(Screen):
    def __init__(self, attempt: BoardAttempt, controls: ModeControls, feedback: Feedback, exits: Exits) -> None:
        self.attempt, self._controls, self._feedback, self._exits = attempt, controls, feedback, exits
        self.view, self._confetti = BoardView(feedback), Timer()
        self.view.follow(attempt.history)
        self._progress, self._panel = controls.mode.progress, BoardPanel(attempt, controls)
        self.scroller = self._panel.taps
        self._cursor: Cell | None = None  # the keyboard's
        self._hover: Cell | None = None
        self._is_ending_due = False  # the sound of a clear or a dead end waits for the arrows to land

    @property
    def title(self) -> str:
        return commentary.title(self._controls.mode.labels.name, self.attempt.history.position)

    # Input

    @property
    def _shows_more(self) -> bool:
        return self._progress[settings.MORE] and not self.attempt.replay

    @property
    def _previews(self) -> bool:
        choice = self._progress[settings.PREVIEW]
        return choice == "always" or (choice == "lessons" and is_lesson(self.attempt.board))

    def _toggle_preview(self) -> None:
        self._progress[settings.PREVIEW] = "never" if self._previews else "always"
        self._feedback.toast.show(
            tr("Point at an arrow to see where the rest will land") if self._previews else tr("Preview off")
        )

    def buttons(self) -> list[Button]:
        """The rarer ones are placed only under More, but their keys always work."""
        attempt, is_open = self.attempt, not self.attempt.is_cleared
        undo, redo, restart = history_buttons(attempt)
        aids = [
            Button(tr("Shortest"), keys.SHORTEST, partial(attempt.watch, shortest=True), is_open),
            Button(tr("Think"), keys.THINK, self._exits.think, is_open),
            Button(tr("Coach"), keys.COACH, attempt.toggle_coach, look="chosen" if attempt.is_coached else "plain"),
        ]
        preview = Button(
            tr("Preview"), keys.PREVIEW, self._toggle_preview, look="chosen" if self._previews else "plain"
        )
        others = [redo, Button(tr("Copy"), COPY, self._copy), Button(tr("Add"), keys.ADD, self._exits.add), preview]
        if self._shows_more:
            aids, others = row(MORE_ROWS[0], *aids, gap=6), row(MORE_ROWS[1], *others, gap=4)
        toggle = partial(self._progress.toggle, settings.MORE)
        more = Button(tr("More"), keys.MORE, toggle, not attempt.replay, "chosen" if self._shows_more else "plain")
        return [
            *(playback_buttons(PANEL_ROW, attempt.replay) if attempt.replay else []),
            *self._main_buttons(),
            *row(BOTTOM_ROW, *(self._controls.undo() or [undo]), restart, more),
            *aids,
            *others,
            *self._controls.buttons(),
        ]

    def _main_buttons(self) -> list[Button]:
        attempt, onward = self.attempt, self._controls.onward
        hint = Button(tr("Hint"), keys.HINT, partial(self._ask, attempt.hint), attempt.losing_tap is None)
        watch = Button(tr("Watch the solver"), WATCH, attempt.watch, look="primary")
        if attempt.is_solver_busy:
            return [*row(MAIN_ROW, Button(tr("Take over"), TAKE_OVER, attempt.take_over, look="primary")), hint]
        if attempt.is_cleared:
            # They are placed only once the arrows have gone, so a double click cannot land on them.
            offers = [Button(tr("Again"), RESTART, attempt.restart), replace(onward(), look="primary")]
            placed = offers if self.view.is_moving else row(CARD_ROW, *offers)
            return [*placed, *row(MAIN_ROW, onward()), Button(tr("Take over"), WATCH, attempt.take_over)]
        if attempt.losing_tap == 0:
            return row(MAIN_ROW, Button(tr("Mend it in the editor"), keys.MEND, self._exits.mend, look="primary"))
        if attempt.losing_tap:
            back = Button(
                tr("Back to before tap {number}", number=attempt.losing_tap),
                keys.GO_BACK,
                partial(self._ask, attempt.go_back),
                look="primary",
            )
            return row(MAIN_ROW, back, replace(watch, label=tr("Solver"), look="plain"))
        if isinstance(attempt.reply, Hint) and attempt.reply.mistake is not None:
            line = Button(
                tr("Show the winning line"), keys.GO_BACK, partial(attempt.watch, shortest=True), look="primary"
            )
            return [*row(MAIN_ROW, line, replace(watch, label=tr("Solver"), look="plain")), hint]
        return row(MAIN_ROW, watch, hint)

    def _ask(self, question: Callable[[], None]) -> None:
        self._cursor = self._hover = None  # so that the answer shows, and Enter takes it
        question()

    def _copy(self) -> None:
        board = self.attempt.board if self.attempt.is_cleared else self.attempt.history.position
        self._feedback.copy(rows(board), tr("Copied the board"))

    def _tap(self, cell: Cell) -> None:
        if not self.attempt.tap(cell):
            self.view.shake(cell)

    @property
    def _hinted(self) -> Cell | None:
        hint = self.attempt.reply
        return hint.cell if isinstance(hint, Hint) and hint.told is Told.TAP else None

    @property
    def _pointed(self) -> Cell | None:
        """The cell whose chain is shown, and which Enter taps."""
        return next((cell for cell in (self._cursor, self._hover, self._hinted) if cell is not None), None)

    def press(self, key: str) -> None:
        cursor = self._pointed
        if key in keys.TAP and self.attempt.is_solver_busy:
            self.attempt.take_over()
        elif key in keys.TAP and cursor is not None:
            self._tap(cursor)
        elif key in keys.TAP or key in keys.MOVE:  # the first press of either only brings out the cursor
            first = next((cell for cell, arrow in enumerate(self.attempt.history.position) if arrow.isalpha()), 0)
            self._cursor, self._hover = first if cursor is None else stepped(cursor, key), None

    def point(self, at: Point) -> Hashable:
        self._hover = cell_at(at)
        if self._hover is not None:
            self._cursor = None
        return self._hover

    def click(self, at: Point) -> None:
        if self.attempt.is_solver_busy and FIELD.collidepoint(at):
            self.attempt.take_over()
        elif (cell := cell_at(at)) is not None:
            self._tap(cell)
        elif not self._shows_more:
            self._panel.taps.click(at)

    # Time and the picture

    def update(self, seconds: float) -> bool:
        attempt, replay = self.attempt, self.attempt.replay
        changed = self.view.update(seconds) | self._confetti.advance(seconds)
        if replay and not (self.view.is_moving and replay.phase >= _SETTLED_BY):
            was_lit = replay.phase >= _CHAIN_FROM
            replay.advance(seconds)
            changed |= was_lit != (replay.phase >= _CHAIN_FROM)
        self._panel.taps.follow()
        if self.view.follow(attempt.history, max(replay.speed, 1) if replay else 1):
            self._is_ending_due = changed = True
            self._confetti.stop()
        if self._is_ending_due and not self.view.is_moving:
            self._is_ending_due, changed = False, True
            if attempt.is_cleared:
                self._confetti.start(self._feedback.motion(confetti.SECONDS))
            if attempt.is_cleared or attempt.is_stuck:
                self._feedback.speaker.play(sound.WIN if attempt.is_cleared else sound.STUCK)
        return changed

    def _marks(self) -> Marks:
        attempt, replay = self.attempt, self.attempt.replay
        if attempt.is_cleared:
            return Marks(stranded=attempt.marked)
        if replay:
            cell = replay.moves[replay.done]
            return Marks(
                chain=cell if replay.paused or replay.phase >= _CHAIN_FROM else None,
                cross=cell,
                stranded=attempt.marked,
            )
        marks = Marks(self._pointed, self._hinted, self._cursor, {}, attempt.is_stuck, attempt.marked)
        if attempt.analysis and attempt.is_coached and not self.view.is_moving:
            marks = marks._replace(taps_needed=attempt.analysis.taps_needed(attempt.history.position))
        if isinstance(hint := attempt.reply, Hint) and hint.mistake is not None:
            crossed = dict.fromkeys(chain(attempt.history.position, hint.mistake))
            return marks._replace(taps_needed=marks.taps_needed or crossed)
        return marks._replace(column=hint.cell % SIZE) if isinstance(hint, Hint) and hint.told is Told.COLUMN else marks

    def draw(self, canvas: Canvas) -> None:
        attempt = self.attempt
        self.view.draw(canvas, self._marks())
        if attempt.is_cleared and not self.view.is_moving:
            draw_celebration(canvas, attempt, self._controls.postscript, self._confetti.progress)
        is_previewed = self._previews and not (attempt.replay or self.view.is_moving)
        self._panel.draw(canvas, self._pointed if is_previewed else None, self._shows_more)
