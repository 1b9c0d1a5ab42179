"""The screen on which a board is played. It turns events into calls on an attempt, and draws that."""

from game.arrooow.play.attempt import BoardAttempt, HintStep, Phase
from game.arrooow.play.stages import BoardStages
from game.arrooow.rules.board import Board, Cell, first_arrow
from game.arrooow.rules.stages import chapter_of
from game.arrooow.rules.why_lost.reasons import partners_of
from game.arrooow.screens import commentary, keys
from game.arrooow.screens.board_buttons import MORE, PREVIEW, BoardButtons
from game.arrooow.screens.board_panel import BoardPanel
from game.arrooow.screens.board_view import BoardView
from game.arrooow.screens.explaining import Explanation
from game.arrooow.screens.grid import Grid, in_chapters_colour, stepped
from game.arrooow.screens.marks import Line, Look, Marks, Stroke
from game.arrooow.screens.pack_screen import board_puzzle
from game.arrooow.screens.win_card import draw_win
from game.play.mode import Mode
from game.play.playback import Replay
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.animation import CONFETTI_SECONDS, Timer
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import FIELD, Point
from game.ui.screen import Screen

_WAITS_FOR_LANDING_AT = 0.35  # how far through a step of the solver's playback
_CHAIN_FROM = 0.62  # how far through a step the next tap's chain lights up
_STEPS = {"up": -1, "left": -1, "down": 1, "right": 1}  # the arrow keys go along the solver's list
_MISTAKE_SPEED = 0.45  # of the usual speed of an animation


class BoardScreen(Screen):
    def __init__(self, context: Context, mode: Mode[Board], attempt: BoardAttempt) -> None:
        self.attempt = attempt
        self.phase = attempt.phase
        self.grid = Grid(attempt.level)
        self.view = BoardView(context, self.grid)
        self.view.follow(attempt.history)
        self._context = context
        self._chapter = chapter_of(attempt.level) if isinstance(mode, BoardStages) else None
        self._panel = BoardPanel(attempt, mode, board_puzzle(context), self.grid)
        self.scroller = self._panel.taps
        self._buttons = BoardButtons(context, mode, attempt, self._panel.taps, self._stop_pointing)
        self._explanation: Explanation | None = None
        self._confetti = Timer()
        self._cursor: Cell | None = None  # the keyboard's
        self._hover: Cell | None = None
        self._ending_check_is_due = False  # as the sound of an ending waits for the arrows

    @property
    def title(self) -> str:
        return commentary.title(self._panel.labels.name, self.attempt.history.position)

    # Input

    def buttons(self) -> list[Button]:
        return self._buttons.of(self.phase, self._explanation)

    def _stop_pointing(self) -> None:
        """Forget the cursor and the mouse, so that a hinted tap shows, and Enter makes it."""
        self._cursor = None
        self._hover = None

    @property
    def _pointed(self) -> Cell | None:
        """The cell whose chain is shown, and which Enter taps."""
        if self._cursor is not None:
            return self._cursor
        if self._hover is not None:
            return self._hover
        advice = self.attempt.advice
        return advice.tap if advice and self.attempt.hint_step is HintStep.TAP else None

    def _use(self, cell: Cell) -> None:
        """A click on a cell, or Enter."""
        attempt = self.attempt
        match self.phase:
            case Phase.WATCHING | Phase.SEARCHING:
                attempt.take_over()
            case Phase.TYING if attempt.can_tie_to(cell):
                attempt.hold_or_tie(cell)
            case Phase.TYING:
                attempt.let_go()
            case Phase.REPLAYING | Phase.EXPLAINING:
                pass
            case _:
                if not attempt.tap(cell):
                    self.view.shake(cell)

    def _tie(self, cell: Cell) -> None:
        """Begin or finish a tie, which is the player's note that two arrows are kept for each other."""
        if self.phase in (Phase.PLAYING, Phase.TYING, Phase.HINTING, Phase.LOST, Phase.UNSOLVABLE):
            self.attempt.hold_or_tie(cell)

    def _put_cursor(self, cell: Cell | None) -> None:
        self._cursor = cell
        self._hover = None

    def press(self, key: str) -> None:
        if self.attempt.replay and key in _STEPS:
            self.attempt.replay.step(_STEPS[key])
        elif key in keys.TAP or key in keys.TIE or key in keys.MOVE:
            self._press_on_board(key)

    def _press_on_board(self, key: str) -> None:
        pointed = self._pointed
        if pointed is None:  # the first press only brings out the cursor
            self._put_cursor(first_arrow(self.attempt.history.position))
        elif key in keys.TAP:
            self._use(pointed)
        elif key in keys.TIE:
            self._put_cursor(pointed)
            self._tie(pointed)
        else:
            beside = stepped(pointed, key)
            self._put_cursor(beside if beside in self.grid.cells else pointed)

    def point(self, at: Point) -> None:
        self._hover = self.grid.cell_at(at)
        if self._hover is not None:
            self._cursor = None

    def click(self, at: Point) -> None:
        cell = self.grid.cell_at(at)
        if cell is not None:
            self._use(cell)
        elif self.phase is Phase.TYING:
            self.attempt.let_go()
        elif self.phase is Phase.WATCHING and FIELD.collidepoint(at):
            self.attempt.take_over()
        else:
            self._panel.taps.click(at)

    def right_click(self, at: Point) -> None:
        cell = self.grid.cell_at(at)
        if cell is None:
            self.attempt.let_go()
        else:
            self._tie(cell)

    # Time

    @property
    def _replay(self) -> Replay[Cell] | None:
        """The solver's replay, or that of a mistake."""
        return self.attempt.replay or self.attempt.demonstration

    @property
    def needs_time(self) -> bool:
        is_replaying = bool(self._replay and self._replay.running)
        is_explaining = bool(self._explanation and self._explanation.timer.running)
        return self.view.needs_time or self._confetti.running or is_replaying or is_explaining

    def advance(self, seconds: float) -> None:
        if self._explanation and not self.view.is_moving:
            self._explanation.timer.advance(seconds)
        self.view.advance(seconds)
        self._confetti.advance(seconds)
        replay = self._replay
        if not replay:
            return
        waits_for_landing = self.view.is_moving and replay.waited >= _WAITS_FOR_LANDING_AT
        if not waits_for_landing:
            replay.advance(seconds)

    def refresh(self) -> None:
        has_moved = self.view.follow(self.attempt.history, self._speed())
        if has_moved:
            is_replaying_a_mistake = self.attempt.mistake is not None  # its ending has been announced already
            self._ending_check_is_due = not is_replaying_a_mistake
            self._confetti.stop()
        self.phase = self._phase_to_show()
        self._follow_mistake()
        if self._ending_check_is_due and not self.view.is_moving:
            self._ending_check_is_due = False
            self._announce_ending()
        if self.phase is not Phase.LANDING:
            self._panel.refresh(self.phase, self._solver_step())

    def _speed(self) -> float:
        if self.attempt.replay:
            return max(self.attempt.replay.speed, 1)  # a slow replay waits longer, but its arrows move no slower
        return _MISTAKE_SPEED if self.attempt.mistake else 1

    def _phase_to_show(self) -> Phase:
        """The attempt's phase, except that the end is not told until the last arrow has gone or landed."""
        phase = self.attempt.phase
        if self.view.tap_in_motion is None:
            return phase
        if phase is Phase.WATCHED:
            return Phase.WATCHING
        return Phase.LANDING if phase in (Phase.WON, Phase.LOST) else phase

    def _follow_mistake(self) -> None:
        mistake = self.attempt.mistake
        if self.phase is not Phase.EXPLAINING or not mistake:
            self._explanation = None
        elif not self._explanation:
            self._explanation = Explanation(self._context, mistake)

    def _announce_ending(self) -> None:
        """Play the sound, and any confetti, if the tap that has just landed ended the game."""
        attempt = self.attempt
        if attempt.is_won:
            self._confetti.start(self._context.motion(CONFETTI_SECONDS))
        if attempt.is_won or attempt.is_stuck:
            self._context.progress[MORE] = False  # Close the More panel, which would cover the result.
            self._context.speaker.play(sound.WIN if attempt.is_won else sound.STUCK)

    def _solver_step(self) -> int:
        """The index of the solver's tap that is showing. It moves on only once the last one has landed."""
        replay = self.attempt.replay
        if not replay:
            return 0
        is_landing = replay.done > 0 and self.view.tap_in_motion is not None
        return replay.done - 1 if is_landing else replay.done

    # The picture

    def _marks(self) -> Marks:
        attempt = self.attempt
        match self.phase:
            case Phase.WATCHING if attempt.replay:
                return self._solvers_marks(attempt.replay)
            case Phase.REPLAYING if attempt.mistake:
                return Marks(chain=attempt.mistake.cell)
            case Phase.EXPLAINING if self._explanation:
                return Marks() if self.view.is_moving else self._explanation.marks()
            case Phase.TYING if attempt.held is not None:
                partners = partners_of(attempt.history.position, attempt.held)
                looks = dict.fromkeys(partners.takers + partners.targets, Look.PARTNER)
                looks[attempt.held] = Look.NEEDY
                return Marks(cursor=self._cursor, looks=looks, others=Look.DIM, lines=self._ties(tap=None))
            case Phase.HINTING:
                return self._hinted_marks()
            case Phase.UNSOLVABLE:  # the stranded arrows are known only by where they began
                looks = dict.fromkeys(attempt.stranded, Look.NEEDY) if not attempt.history.moves else {}
                return self._players_marks()._replace(looks=looks)
            case Phase.LOST if attempt.is_stuck:
                return Marks(others=Look.DIM)
        return self._players_marks()

    def _ties(self, tap: Cell | None) -> list[Line]:
        """A line for each tie. Those that the tap would break are drawn as broken."""
        ties = self.attempt.ties
        broken = [] if tap is None or self.view.is_moving else ties.broken_by(tap)
        return [Line(*pair, Stroke.BROKEN if pair in broken else Stroke.TIE) for pair in ties.on_board()]

    def _players_marks(self) -> Marks:
        return Marks(chain=self._pointed, cursor=self._cursor, lines=self._ties(self._pointed))

    def _hinted_marks(self) -> Marks:
        advice = self.attempt.advice
        step = self.attempt.hint_step
        if not advice or step in (HintStep.TIP, HintStep.TAP):
            return self._players_marks()
        looks = dict.fromkeys(advice.needy, Look.NEEDY)
        if step is HintStep.NEEDY:
            return self._players_marks()._replace(looks=looks)
        partners = {partner: Look.PARTNER for _, partner in advice.ties}
        return self._players_marks()._replace(looks=partners | looks, others=Look.DIM)  # needy, if it is both

    def _solvers_marks(self, replay: Replay[Cell]) -> Marks:
        cell = replay.moves[self._solver_step()]
        shows_chain = replay.paused or replay.waited >= _CHAIN_FROM
        return Marks(chain=cell if shows_chain else None, cross=cell)

    def draw(self, canvas: Canvas) -> None:
        field = in_chapters_colour(canvas, self._chapter)
        if self.phase in (Phase.WON, Phase.WATCHED):
            draw_win(field, self.attempt, self._panel.labels.tally, self._confetti.progress)
        else:
            self.view.draw(field, self._marks())
        can_tap = self.phase in (Phase.PLAYING, Phase.HINTING) and not self.view.is_moving
        previewed = self._pointed if can_tap and self._context.progress[PREVIEW] else None
        self._panel.draw(canvas, previewed, self._explanation, self._buttons.shows_more(self.phase))
