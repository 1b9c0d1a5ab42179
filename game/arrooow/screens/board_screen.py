"""The screen on which a board is played. It turns events into calls on an attempt, and draws that."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from game.arrooow.play.attempt import BoardAttempt
from game.arrooow.play.stages import BoardStages
from game.arrooow.rules.board import Board, Cell, origins, rows
from game.arrooow.screens import commentary, keys
from game.arrooow.screens.board_panel import MORE_ROWS, BoardPanel
from game.arrooow.screens.board_view import CARD, BoardView, cell_at, draw_card, stepped
from game.arrooow.screens.editor_screen import EditorScreen
from game.arrooow.screens.marks import Marks, Role, Roles
from game.arrooow.screens.pack_list_screen import add_to_pack
from game.arrooow.screens.pack_screen import board_puzzle
from game.arrooow.screens.think_screen import ThinkScreen
from game.base.keys import CLOSE, COPY, HINT, RESTART, TAKE_OVER, WATCH
from game.base.words import tr
from game.play.mode import Mode
from game.play.stars import HelpUsed
from game.store.settings import option
from game.ui.context import Context
from game.ui.game_parts import (
    button,
    cost_of,
    mode_buttons,
    playback_buttons,
    redo_button,
    undo_button,
)
from game.ui.kit import sound
from game.ui.kit.animation import CONFETTI_SECONDS, Timer, draw_confetti
from game.ui.kit.button import Button, Look, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import (
    BOTTOM_ROW,
    BUTTON_HEIGHT,
    FIELD,
    LINE,
    MAIN_ROW,
    PANEL_ROW,
    REST,
    Point,
    Rect,
    inset,
    split,
)
from game.ui.kit.parts import draw_stars
from game.ui.kit.text import BODY, DISPLAY, LABEL
from game.ui.screen import Screen

MORE = option("more")  # whether the figures and the rarer buttons are showing
PREVIEW = option("preview", True)  # whether pointing at an arrow shows where the rest will land

# A step of the solver's playback: the last tap settles, the row and column light up, then the chain does.
_SETTLED_BY, _CHAIN_FROM = 0.45, 0.62
_SLOWLY = 0.35  # of the usual speed, as a mistake replays
_STARS, _CHEER, _VERDICT, _TALLY, _ONWARD = split(inset(CARD, LINE), 96, 60, LINE, REST, BUTTON_HEIGHT)


class BoardScreen(Screen):
    def __init__(self, context: Context, mode: Mode[Board], attempt: BoardAttempt) -> None:
        self._context, self._mode, self.attempt = context, mode, attempt
        self.view, self._confetti = BoardView(context), Timer()
        self.view.follow(attempt.history)
        self._progress, self._panel = context.progress, BoardPanel(attempt, mode, board_puzzle(context))
        self.scroller = self._panel.taps
        self._cursor: Cell | None = None  # the keyboard's
        self._hover: Cell | None = None
        self._is_ending_due = False  # the sound of a clear or a dead end waits for the arrows to land

    @property
    def title(self) -> str:
        return commentary.title(self._panel.labels.name, self.attempt.history.position)

    # Input

    @property
    def _shows_more(self) -> bool:
        return self._progress[MORE] and not (self.attempt.replay or self.attempt.mistake)

    @property
    def _previews(self) -> bool:
        return self._progress[PREVIEW]

    def _toggle_preview(self) -> None:
        self._progress.toggle(PREVIEW)
        self._context.toast.show(
            tr("Point at an arrow to see where the rest will land") if self._previews else tr("Preview off")
        )

    def _think(self) -> None:
        self._context.show(ThinkScreen(self._context, self.attempt, self._panel.labels.name))

    def _add(self) -> None:
        add_to_pack(
            self._context, self.attempt.level, self._mode.level_name if isinstance(self._mode, BoardStages) else ""
        )

    def _edit(self) -> None:
        self._context.find(EditorScreen).draft.change(self.attempt.level)
        self._context.go_to(EditorScreen)

    def buttons(self) -> list[Button]:
        """The rarer ones are placed only under More, but their keys always work."""
        attempt, is_open = self.attempt, not self.attempt.is_won
        solver, hint = cost_of(HelpUsed.SOLVER, attempt), cost_of(HelpUsed.HINT, attempt)
        coach: Look = "chosen" if attempt.is_coached else "plain"
        helps = [
            Button(tr("Shortest"), keys.SHORTEST, partial(attempt.watch, shortest=True), is_open, note=solver),
            Button(tr("Think"), keys.THINK, self._think, is_open, note=hint),
            Button(tr("Coach"), keys.COACH, attempt.toggle_coach, look=coach, note=hint),
        ]
        preview = Button(
            tr("Preview"), keys.PREVIEW, self._toggle_preview, look="chosen" if self._previews else "plain"
        )
        others = [
            redo_button(attempt),
            Button(tr("Copy"), COPY, self._copy),
            Button(tr("Add"), keys.ADD, self._add),
            preview,
        ]
        if self._shows_more:
            helps, others = row(MORE_ROWS[0], *helps), row(MORE_ROWS[1], *others)
            others.append(Button("", CLOSE, partial(self._progress.toggle, MORE)))
        elif attempt.hints or attempt.mistake:
            others.append(Button("", CLOSE, attempt.take_over))
        restart = [Button(tr("Restart"), RESTART, attempt.restart, attempt.can_restart)]
        more = Button(
            tr("More"),
            keys.MORE,
            partial(self._progress.toggle, MORE),
            not attempt.replay,
            "chosen" if self._shows_more else "plain",
        )
        bottom = row(BOTTOM_ROW, undo_button(self._mode, attempt), *restart * (self._is_landing or is_open), more)
        return [
            *(playback_buttons(PANEL_ROW, attempt.replay) if attempt.replay else []),
            *self._main_buttons(),
            *(replace(one, rect=Rect()) if attempt.mistake else one for one in bottom),
            *helps,
            *others,
            *mode_buttons(self._mode, shows_choices=not attempt.mistake),
        ]

    def _main_buttons(self) -> list[Button]:
        """The brightest is what to do next. While there is a board to play, none is."""
        attempt, cost = self.attempt, cost_of(HelpUsed.SOLVER, self.attempt)
        label = tr("Another hint") if attempt.hints else tr("Hint")
        hint = Button(label, HINT, partial(self._ask, attempt.ask_hint))
        watch = Button(tr("Watch the solver"), WATCH, attempt.watch, note=cost)
        show_me = Button(tr("Show me"), HINT, partial(self._ask, attempt.show_line), note=cost)
        why = Button(tr("Show me why"), keys.MISTAKE, partial(self._ask, attempt.show_mistake), look="primary")
        if attempt.is_solver_busy:
            return [*row(MAIN_ROW, Button(tr("Take over"), TAKE_OVER, attempt.take_over, look="primary")), hint]
        if attempt.mistake:
            back = Button(
                tr("Take it back"),
                keys.TAP,
                attempt.take_over if attempt.demonstration else attempt.undo,
                look="primary",
            )
            return [*row(BOTTOM_ROW, back, replace(show_me, label=tr("Show a way to win"))), watch, why]
        if attempt.is_won:
            offers = [Button(tr("Again"), RESTART, attempt.restart), button(self._mode.onward(), "primary")]
        elif attempt.losing_tap == 0:
            offers = [Button(tr("Fix it in the Editor"), keys.MEND, self._edit, look="primary")]
        elif attempt.losing_tap:
            offers = [why, watch]
        else:
            return row(MAIN_ROW, show_me if attempt.hints and not attempt.next_hint else hint, watch)
        if self._is_landing:  # their keys work already
            return [*offers, *row(MAIN_ROW, *(replace(one, enabled=False) for one in (hint, watch)))]
        others = replace(why, key=HINT), Button("", WATCH, attempt.take_over)
        return [*row(_ONWARD if attempt.is_won else MAIN_ROW, *offers), *others]

    @property
    def _is_landing(self) -> bool:
        """The game is over, but nothing says so until the last arrow has gone or landed."""
        return self.view.is_moving and (self.attempt.is_won or self.attempt.is_stuck) and not self.attempt.mistake

    def _ask(self, question: Callable[[], None]) -> None:
        self._cursor = self._hover = None  # so that the answer shows, and Enter takes it
        self._progress[MORE] = False
        question()

    def _copy(self) -> None:
        board = self.attempt.level if self.attempt.is_won else self.attempt.history.position
        self._context.copy(rows(board), tr("Copied the board"))

    def _tap(self, cell: Cell) -> None:
        if not self.attempt.tap(cell):
            self.view.shake(cell)

    @property
    def _hinted(self) -> Cell | None:
        attempt = self.attempt
        return attempt.hints[-1].about[0] if attempt.hints and not attempt.next_hint else None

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
        elif key in keys.PIN and cursor is not None:
            self.attempt.toggle_pin(cursor)
        elif key in keys.TAP or key in keys.MOVE or key in keys.PIN:  # the first press only brings out the cursor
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
        elif (cell := cell_at(at)) is None:
            self._panel.taps.click(at)
        elif not self.attempt.mistake:
            self._tap(cell)

    def right_click(self, at: Point) -> None:
        if (cell := cell_at(at)) is not None:
            self.attempt.toggle_pin(cell)

    # Time and the picture

    @property
    def needs_time(self) -> bool:
        replay = self.attempt.replay or self.attempt.demonstration
        return self.view.needs_time or self._confetti.running or bool(replay and replay.running)

    def advance(self, seconds: float) -> None:
        replay = self.attempt.replay or self.attempt.demonstration
        self.view.advance(seconds)
        self._confetti.advance(seconds)
        if replay and not (self.view.is_moving and replay.phase >= _SETTLED_BY):
            replay.advance(seconds)

    def refresh(self) -> None:
        attempt, replay = self.attempt, self.attempt.replay
        speed = max(replay.speed, 1) if replay else _SLOWLY if attempt.mistake else 1
        if self.view.follow(attempt.history, speed):
            self._is_ending_due = not attempt.mistake
            self._confetti.stop()
        if self._is_ending_due and not self.view.is_moving:
            self._is_ending_due = False
            if attempt.is_won:
                self._confetti.start(self._context.motion(CONFETTI_SECONDS))
            if attempt.is_won or attempt.is_stuck:
                self._progress[MORE] = False  # it would hide the news
                self._context.speaker.play(sound.WIN if attempt.is_won else sound.STUCK)
        if not self._is_landing:
            self._panel.refresh()

    def _roles(self) -> Roles:
        """By the cells where the arrows began."""
        attempt, moves = self.attempt, self.attempt.history.moves
        if attempt.mistake:
            began = origins(attempt.level, moves if attempt.demonstration else moves[:-1])
            return {claim.role: [began[cell] for cell in claim.cells] for claim in self._panel.claims}
        began, told = origins(attempt.level, moves), zip(commentary.hinted_roles(attempt), attempt.hints, strict=True)
        return {role: [began[cell] for cell in hint.about] for role, hint in told if role and attempt.next_hint}

    def _marks(self) -> Marks:
        attempt = self.attempt
        if attempt.mistake:
            return Marks(attempt.mistake.cell if attempt.demonstration else None, is_dim=True, roles=self._roles())
        if (replay := attempt.replay) and not replay.finished:
            cell = replay.moves[replay.done]
            return Marks(cell if replay.paused or replay.phase >= _CHAIN_FROM else None, cross=cell)
        roles = self._roles() if attempt.hints else {Role.NEEDY: attempt.stranded}
        marks = Marks(cursor=None if attempt.is_won else self._cursor, roles=roles, pins=attempt.pins)
        if self.view.is_moving:
            return marks
        crossed = dict.fromkeys(attempt.advice.ruled_out) if attempt.advice and Role.PARTNER in roles else {}
        if attempt.analysis and attempt.is_coached:
            crossed = attempt.analysis.taps_needed(attempt.history.position)
        return marks._replace(chain=self._pointed, taps_needed=crossed, is_dim=attempt.is_stuck)

    def draw(self, canvas: Canvas) -> None:
        attempt = self.attempt
        self.view.draw(canvas, self._marks())
        if attempt.is_won and not self.view.is_moving:
            self._draw_win(canvas)
        is_previewed = self._previews and not (attempt.is_solver_busy or self.view.is_moving)
        self._panel.draw(canvas, self._pointed if is_previewed else None, self._shows_more)

    def _draw_win(self, canvas: Canvas) -> None:
        """The stars light one by one while the confetti falls."""
        attempt, theme, progress = self.attempt, canvas.theme, self._confetti.progress
        cheer = tr("Perfect!") if attempt.stars == 3 else tr("Cleared!")
        draw_card(canvas)
        draw_stars(canvas, inset(_STARS, 58), min(attempt.stars, int(progress * 8) + 1))
        canvas.text(
            tr("Solved") if attempt.help_used is HelpUsed.SOLVER else cheer, _CHEER, DISPLAY, theme.text, CENTRE
        )
        canvas.text(commentary.verdict(attempt), _VERDICT, BODY, theme.quiet, CENTRE)
        canvas.text(self._panel.labels.tally, _TALLY, LABEL, theme.accent_text, CENTRE)
        if attempt.stars:
            draw_confetti(canvas, FIELD, progress)
