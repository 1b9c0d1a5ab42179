"""The screen on which a board is played: its buttons, its cursor and its picture."""

from collections.abc import Callable, Hashable
from functools import partial

from game.arrooow.analysis import Analysis
from game.arrooow.board import Cell, arrow_count, is_stuck, rows
from game.common import counted
from game.ui.arrooow import commentary
from game.ui.arrooow.board_view import STEPS, Marks, cell_at, stepped
from game.ui.arrooow.celebration import CARD, CARD_ROW, draw_card, draw_celebration
from game.ui.arrooow.game import ArrooowGame
from game.ui.arrooow.heading import draw_board_heading
from game.ui.arrooow.tap_list import TapList
from game.ui.arrooow.think import ThinkScreen
from game.ui.game_screen import playback_note, transport
from game.ui.kit import sound
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import BOTTOM_ROW, MAIN_ROW, PANEL, STAGE, TRANSPORT_ROW, Point
from game.ui.kit.parts import Remark, draw_facts, draw_panel
from game.ui.screen import Screen
from game.ui.services import Services

# A step of the solver's playback: the last tap settles, the row and column light up, then the chain does.
_SETTLED_BY, _CHAIN_FROM = 0.45, 0.62


class BoardScreen(ArrooowGame):
    """Each mode adds where its boards come from, what they are called, and what comes after a clear."""

    panel = PANEL
    name = ""  # "Stage 3"
    caption = ""  # beside the name
    prompt = ""

    def __init__(self, services: Services, show: Callable[[Screen], None]) -> None:
        super().__init__(services)
        self._show = show
        self.scroller = self._taps = TapList()
        self._cursor: Cell | None = None  # the keyboard's
        self._hover: Cell | None = None
        self._is_ending_due = False  # the sound of a clear or a dead end waits for the arrows to land

    def next_button(self) -> Button:
        raise NotImplementedError

    @property
    def postscript(self) -> str:
        """A line to add to the celebration."""
        return ""

    @property
    def title(self) -> str:
        position = self.history.position
        if not self.has_board:
            return f"{self.name} - dealing"
        if self.attempt.is_cleared or is_stuck(position):
            return f"{self.name} - {'cleared' if self.attempt.is_cleared else 'stuck'}"
        return f"{self.name} - {counted(arrow_count(position), 'arrow')} left"

    def refresh(self) -> None:
        if self.replay:
            top = self.panel.y + (100 if self.replay_remark.body else 54)
            self._taps.fill(self.history.positions[-1 - self.replay.done], self.replay.moves, top)
            self._taps.reveal(self.replay.done + 1)
            self._taps.reveal(self.replay.done)
        else:
            self._taps.fill(self.attempt.board, self.history.moves, self.panel.y + 122)
            self._taps.reveal(len(self.history.moves) - 1)
            if is_stuck(self.history.position) and (lost := self.attempt.losing_tap):
                self._taps.reveal(lost - 1)

    def moved(self) -> None:
        self._is_ending_due = self.view.board != self.history.position
        super().moved()

    # Input

    @property
    def _is_solver_busy(self) -> bool:
        return self.is_searching or (self.replay is not None and not self.replay.finished)

    @property
    def _shows_loss(self) -> bool:
        """Whether the player has been told that the game is lost. Until then, nothing gives it away."""
        told = self.attempt.is_coached or is_stuck(self.history.position) or self.is_loss_told
        return told and not self.replay and self.attempt.losing_tap is not None

    def buttons(self) -> list[Button]:
        if not self.has_board:
            return []
        is_open = not self.attempt.is_cleared
        hint = Button("Hint", "? /", self.hint, is_open)
        aids = [
            Button("Shortest", "shift+h", partial(self.watch, shortest=True), is_open),
            Button("Think", "t", self._think, is_open),
            Button("Coach", "c", self.toggle_coach, style="chosen" if self.attempt.is_coached else "plain"),
        ]
        return [
            *(transport(TRANSPORT_ROW, self.replay) + aids if self.replay else row(TRANSPORT_ROW, *aids, gap=6)),
            *self._main_buttons(),
            *row(BOTTOM_ROW, *self.history_buttons(), hint),
            Button("Copy", "ctrl+c", self._copy),
        ]

    def _main_buttons(self) -> list[Button]:
        if self._is_solver_busy:
            return row(MAIN_ROW, Button("Take over", "h escape enter", self.take_over, style="primary"))
        if self.attempt.is_cleared:
            # They are placed only once the arrows have gone, so a double click cannot land on them.
            offers = [Button("Again", "r", self.restart), self.next_button()]
            offers[1].style = "primary"
            placed = offers if self.view.is_moving else row(CARD_ROW, *offers)
            return [*placed, *row(MAIN_ROW, self.next_button()), Button("Take over", "h", self.take_over)]
        if self._shows_loss:
            back = Button(f"Back to before tap {self.attempt.losing_tap}", "b", self.go_back, style="primary")
            return row(MAIN_ROW, back, Button("Solver", "h", self.watch))
        watch = Button("Watch the solver", "h", self.watch, style="primary")
        return row(MAIN_ROW, watch, Button("Copy", "ctrl+c", self._copy))

    def _copy(self) -> None:
        board = self.attempt.board if self.attempt.is_cleared else self.history.position
        self.services.copy(rows(board), "the board")

    def _think(self) -> None:
        self.take_over()
        self._show(ThinkScreen(self, self.name, back=partial(self._show, self)))

    @property
    def _pointed(self) -> Cell | None:
        """The cell whose chain is shown, and which Enter taps."""
        return next((cell for cell in (self._cursor, self._hover, self.hinted) if cell is not None), None)

    def press(self, key: str) -> None:
        cursor = self._pointed
        if key in STEPS:
            first = next((cell for cell, arrow in enumerate(self.history.position) if arrow.isalpha()), 0)
            self._cursor, self._hover = first if cursor is None else stepped(cursor, key), None
        elif key in ("enter", "space") and cursor is None:
            self.press("up")  # the first press brings out the cursor
        elif key in ("enter", "space") and cursor is not None:
            self.tap(cursor)

    def hint(self) -> None:
        self._cursor = self._hover = None  # so that the hint shows, and Enter takes it
        super().hint()

    def go_back(self) -> None:
        self._cursor = self._hover = None
        super().go_back()

    def point(self, at: Point) -> Hashable:
        self._hover = cell_at(at)
        if self._hover is not None:
            self._cursor = None
        return self._hover

    def click(self, at: Point) -> None:
        if self._is_solver_busy and STAGE.collidepoint(at):
            self.take_over()
        elif (cell := cell_at(at)) is not None:
            self.tap(cell)
        elif self.replay and (index := self._taps.row_at(at)) is not None:
            self.replay.step(index - self.replay.done)

    # Time and the picture

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.replay and not (self.view.is_moving and self.replay.phase >= _SETTLED_BY):
            before = self.replay.done, self.replay.phase >= _CHAIN_FROM
            self.replay.advance(seconds)
            changed |= before != (self.replay.done, self.replay.phase >= _CHAIN_FROM)
        if self._is_ending_due and not self.view.is_moving:
            self._is_ending_due, changed = False, True
            if self.has_board and self.attempt.is_cleared:
                self.celebrate()
            elif is_stuck(self.history.position):
                self.services.speaker.play(sound.STUCK)
        return changed

    def _marks(self) -> Marks:
        position, analysis, replay = self.history.position, self.attempt.analysis, self.replay
        if self.attempt.is_cleared:
            return Marks()
        if replay:
            cell = replay.moves[replay.done]
            return Marks(chain=cell if replay.paused or replay.phase >= _CHAIN_FROM else None, cross=cell)
        needed = (
            analysis.taps_needed(position) if analysis and self.attempt.is_coached and not self.view.is_moving else {}
        )
        return Marks(self._pointed, self.hinted, self._cursor, needed, is_stuck(position))

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self._marks())
        if not self.has_board:
            draw_card(canvas)
            canvas.text("Finding a board…", CARD.center, 20, canvas.theme.quiet, align=CENTRE)
        elif self.attempt.is_cleared and not self.view.is_moving:
            draw_celebration(canvas, self.attempt, self.postscript, self.confetti.progress)
        best = self.services.progress.results.get(self.attempt.board)
        draw_board_heading(canvas, self.name, self.caption, self.attempt, best)
        self._draw_panel(canvas)

    def _draw_panel(self, canvas: Canvas) -> None:
        attempt, panel = self.attempt, self.panel
        if not self.has_board:
            draw_panel(canvas, panel, Remark("Dealing", "The hardest boards take a moment to find."))
        elif self.replay:
            draw_panel(canvas, panel, self.replay_remark, playback_note(self.replay))
            self._taps.draw(canvas, current=self.replay.done)
        else:
            said = Remark("The solver is searching…") if self.is_searching else self.said
            draw_panel(canvas, panel, said or commentary.remark(attempt, self.prompt))
            self._taps.draw(canvas, losing_tap=attempt.losing_tap if self._shows_loss else None)
            if attempt.analysis and not self.history.moves:
                draw_facts(canvas, panel, self.facts(attempt.analysis))

    def facts(self, analysis: Analysis) -> list[tuple[str, str]]:
        return commentary.facts(analysis)
