"""The screen on which a board is played. It turns events into calls on an attempt, and draws that."""

from collections.abc import Callable, Hashable
from functools import partial

from game.arrooow.board import Cell, arrow_count, rows
from game.common import counted
from game.play.board_attempt import BoardAttempt, Hint
from game.ui.arrooow import commentary, keys
from game.ui.arrooow.board_view import BoardView, Marks, cell_at, draw_grid, stepped
from game.ui.arrooow.celebration import CARD, CARD_ROW, draw_card, draw_celebration
from game.ui.arrooow.mode_controls import NAME_LINE, STARS, ModeControls
from game.ui.arrooow.tap_list import TapList
from game.ui.controls import history_buttons, playback_buttons, playback_note
from game.ui.feedback import Feedback
from game.ui.keys import COPY, RESTART, TAKE_OVER, WATCH
from game.ui.kit import confetti, sound
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import BOTTOM_ROW, FIELD, MAIN_ROW, PANEL_ROW, REST, Point, inset, split
from game.ui.kit.parts import Remark, draw_facts, draw_heading, draw_panel, draw_stars
from game.ui.kit.text import BODY, LARGE
from game.ui.kit.tween import Timer
from game.ui.screen import Screen

# A step of the solver's playback: the last tap settles, the row and column light up, then the chain does.
_SETTLED_BY, _CHAIN_FROM = 0.45, 0.62


def _draw_name(canvas: Canvas, controls: ModeControls, counts: str, stars: int) -> None:
    name, caption, _ = controls.mode.labels
    beside = draw_heading(canvas, name, counts, NAME_LINE)
    if beside.width > 50:
        canvas.text(caption, beside.move(0, 5), BODY, canvas.theme.quiet)
    draw_stars(canvas, STARS, stars)


class DealingScreen(Screen):
    """What a mode shows until it has a board."""

    def __init__(self, controls: ModeControls) -> None:
        self._controls = controls

    @property
    def title(self) -> str:
        return f"{self._controls.mode.labels.name} - dealing"

    def buttons(self) -> list[Button]:
        return self._controls.buttons()

    def draw(self, canvas: Canvas) -> None:
        draw_grid(canvas)
        draw_card(canvas)
        canvas.text("Finding a board…", CARD, LARGE, canvas.theme.quiet, CENTRE)
        _draw_name(canvas, self._controls, "", 0)
        draw_panel(canvas, self._controls.panel, Remark("Dealing", "The hardest boards take a moment to find."))


class BoardScreen(Screen):
    def __init__(
        self, attempt: BoardAttempt, controls: ModeControls, feedback: Feedback, think: Callable[[], None]
    ) -> None:
        self.attempt, self._controls, self._feedback, self._think = attempt, controls, feedback, think
        self.view, self._confetti = BoardView(feedback), Timer()
        self.view.deal(attempt.history.position)
        self.scroller = self._taps = TapList(controls.panel)
        self._cursor: Cell | None = None  # the keyboard's
        self._hover: Cell | None = None
        self._is_ending_due = False  # the sound of a clear or a dead end waits for the arrows to land

    @property
    def title(self) -> str:
        attempt = self.attempt
        left = f"{counted(arrow_count(attempt.history.position), 'arrow')} left"
        state = "cleared" if attempt.is_cleared else "stuck" if attempt.is_stuck else left
        return f"{self._controls.mode.labels.name} - {state}"

    # Input

    def buttons(self) -> list[Button]:
        attempt, is_open = self.attempt, not self.attempt.is_cleared
        hint = Button("Hint", keys.HINT, partial(self._ask, attempt.hint), is_open)
        aids = [
            Button("Shortest", keys.SHORTEST, partial(attempt.watch, shortest=True), is_open),
            Button("Think", keys.THINK, self._think, is_open),
            Button("Coach", keys.COACH, attempt.toggle_coach, look="chosen" if attempt.is_coached else "plain"),
        ]
        return [
            *(playback_buttons(PANEL_ROW, attempt.replay) + aids if attempt.replay else row(PANEL_ROW, *aids, gap=6)),
            *self._main_buttons(),
            *row(BOTTOM_ROW, *history_buttons(attempt), hint),
            Button("Copy", COPY, self._copy),
            *self._controls.buttons(),
        ]

    def _main_buttons(self) -> list[Button]:
        attempt, onward = self.attempt, self._controls.onward
        if attempt.is_solver_busy:
            return row(MAIN_ROW, Button("Take over", TAKE_OVER, attempt.take_over, look="primary"))
        if attempt.is_cleared:
            # They are placed only once the arrows have gone, so a double click cannot land on them.
            offers = [Button("Again", RESTART, attempt.restart), onward()]
            offers[1].look = "primary"
            placed = offers if self.view.is_moving else row(CARD_ROW, *offers)
            return [*placed, *row(MAIN_ROW, onward()), Button("Take over", WATCH, attempt.take_over)]
        if attempt.losing_tap:
            label, go_back = f"Back to before tap {attempt.losing_tap}", partial(self._ask, attempt.go_back)
            return row(
                MAIN_ROW, Button(label, keys.GO_BACK, go_back, look="primary"), Button("Solver", WATCH, attempt.watch)
            )
        watch = Button("Watch the solver", WATCH, attempt.watch, look="primary")
        return row(MAIN_ROW, watch, Button("Copy", COPY, self._copy))

    def _ask(self, question: Callable[[], None]) -> None:
        self._cursor = self._hover = None  # so that the answer shows, and Enter takes it
        question()

    def _copy(self) -> None:
        board = self.attempt.board if self.attempt.is_cleared else self.attempt.history.position
        self._feedback.copy(rows(board), "Copied the board")

    def _tap(self, cell: Cell) -> None:
        if not self.attempt.tap(cell):
            self.view.shake(cell)

    @property
    def _hinted(self) -> Cell | None:
        return self.attempt.reply.cell if isinstance(self.attempt.reply, Hint) else None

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
        replay = self.attempt.replay
        if self.attempt.is_solver_busy and FIELD.collidepoint(at):
            self.attempt.take_over()
        elif (cell := cell_at(at)) is not None:
            self._tap(cell)
        elif replay and (index := self._taps.row_at(at)) is not None:
            replay.step(index - replay.done)

    # Time and the picture

    def update(self, seconds: float) -> bool:
        attempt, replay = self.attempt, self.attempt.replay
        changed = self.view.update(seconds) | self._confetti.advance(seconds)
        if replay and not (self.view.is_moving and replay.phase >= _SETTLED_BY):
            was_lit = replay.phase >= _CHAIN_FROM
            replay.advance(seconds)
            changed |= was_lit != (replay.phase >= _CHAIN_FROM)
        self._taps.follow(attempt)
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
            return Marks()
        if replay:
            cell = replay.moves[replay.done]
            return Marks(chain=cell if replay.paused or replay.phase >= _CHAIN_FROM else None, cross=cell)
        marks = Marks(self._pointed, self._hinted, self._cursor, is_dim=attempt.is_stuck)
        if attempt.analysis and attempt.is_coached and not self.view.is_moving:
            return marks._replace(taps_needed=attempt.analysis.taps_needed(attempt.history.position))
        return marks

    def draw(self, canvas: Canvas) -> None:
        attempt, controls = self.attempt, self._controls
        self.view.draw(canvas, self._marks())
        if attempt.is_cleared and not self.view.is_moving:
            draw_celebration(canvas, attempt, " ".join(map(": ".join, controls.facts())), self._confetti.progress)
        best = controls.mode.progress.results.get(attempt.board)
        _draw_name(canvas, controls, commentary.counts(attempt, best), best.stars if best else 0)
        note = playback_note(attempt.replay) if attempt.replay else ""
        draw_panel(canvas, controls.panel, commentary.remark(attempt, controls.mode.labels.prompt), note)
        self._taps.draw(canvas, attempt)
        if attempt.analysis and not (attempt.replay or attempt.history.moves):
            _, below = split(inset(controls.panel, 20, 0), 136, REST)
            draw_facts(canvas, below, [*controls.facts(), *commentary.facts(attempt.analysis)])
