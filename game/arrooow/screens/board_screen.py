"""The screen on which a board is played. It turns events into calls on an attempt, and draws that."""

from functools import partial

from game.arrooow.play.attempt import SOLVERS_PHASES, BoardAttempt, Phase
from game.arrooow.play.stages import BoardStages
from game.arrooow.rules.board import Board, Cell, first_arrow
from game.arrooow.rules.stages import chapter_of
from game.arrooow.rules.why_lost.reasons import partners_of
from game.arrooow.screens import commentary, keys
from game.arrooow.screens.board_buttons import PREVIEW, BoardButtons
from game.arrooow.screens.board_view import BoardView
from game.arrooow.screens.film_view import CARD_HEIGHT, FilmView
from game.arrooow.screens.grid import Grid, in_chapters_colour, stepped
from game.arrooow.screens.marks import Line, Look, Marks
from game.arrooow.screens.preview import draw_preview
from game.arrooow.screens.solver_panel import SolverPanel, search_marks
from game.arrooow.screens.tap_pictures import taps_from
from game.arrooow.screens.win_view import draw_result, draw_solution
from game.base.words import trn
from game.play.mode import Mode
from game.ui.context import Context
from game.ui.game_parts import TitleStars, best_so_far, draw_title, panel_of, speed_note
from game.ui.kit import sound
from game.ui.kit.animation import CONFETTI_SECONDS, Timer
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import FIELD, GAP, REST, Point, Rect, split
from game.ui.kit.parts import draw_message
from game.ui.kit.text import dotted
from game.ui.screen import Screen

_STEPS = {"up": -1, "left": -1, "down": 1, "right": 1}  # the arrow keys go along the solver's taps


class BoardScreen(Screen):
    def __init__(self, context: Context, mode: Mode[Board], attempt: BoardAttempt) -> None:
        self.attempt = attempt
        self.phase = attempt.phase
        self.film: FilmView | None = None
        self._context = context
        self._mode = mode
        self._own_grid = Grid(attempt.level)
        self._solvers_grid = Grid(is_numbered=True)
        self.view = BoardView(context, self._own_grid)
        self.view.follow(attempt.history)
        self._chapter = chapter_of(attempt.level) if isinstance(mode, BoardStages) else None
        self._solver = SolverPanel(attempt)
        self.scroller = self._solver.rows
        # A hint puts the cursor away, so that the hinted tap shows, and Enter makes it.
        self._buttons = BoardButtons(context, mode, attempt, self._solver, partial(self._put_cursor, None))
        self._stars = TitleStars(context, attempt.stars)
        self._confetti = Timer()
        self._cursor: Cell | None = None  # the keyboard's
        self._hover: Cell | None = None
        self._dragged: Cell | None = None  # with the right button
        self._was_held = False  # whether its partners were lit already when that went down
        self._ending_check_is_due = False  # as the sound of an ending waits for the arrows
        self._note_words()

    @property
    def title(self) -> str:
        return commentary.title(self._labels.name, self.attempt.history.position)

    # Input

    def buttons(self) -> list[Button]:
        card, _ = self._card_and_rest()
        return (self.film.buttons(card) if self.film else []) + self._buttons.of(self.phase)

    def _put_cursor(self, cell: Cell | None) -> None:
        self._cursor = cell
        self._hover = None

    @property
    def _is_imagining(self) -> bool:
        """Whether a film is showing some other position than the game's, or a tap that it is about to make."""
        if not (film := self.film):
            return False
        is_about_to_tap = film.step.chain is not None and not film.is_at_end
        return is_about_to_tap or bool(film.step.faded) or film.history.position != self.attempt.history.position

    @property
    def _pointed(self) -> Cell | None:
        """The cell whose chain is shown, and which Enter taps."""
        if self._cursor is not None:
            return self._cursor
        if self._hover is not None:
            return self._hover
        return self.film.step.chain if self.film and self.phase is Phase.HINTING else None

    def _in_the_game(self, cell: Cell) -> Cell:
        """A lesson may have moved an arrow. A click on it still means that arrow."""
        return self.film.cell_at_start(cell) if self.film and self.phase is Phase.PLAYING else cell

    def _use(self, cell: Cell) -> None:
        """A click on a cell, or Enter."""
        attempt = self.attempt
        replay = attempt.replay
        if replay and replay.moves[replay.done :][:1] == [cell]:
            attempt.follow_solver()
        elif self.phase in (*SOLVERS_PHASES, Phase.SEARCHING):
            attempt.take_over()
        elif not attempt.tap(cell := self._in_the_game(cell)):
            self.refresh()
            self.view.shake(cell)

    def press(self, key: str) -> None:
        if self.attempt.playback:
            if key in _STEPS:
                self.attempt.playback.step(_STEPS[key])
            return
        if not (key in keys.TAP or key in keys.TIE or key in keys.MOVE):
            return
        pointed = self._pointed
        if pointed is None:  # the first press only brings out the cursor
            self._put_cursor(first_arrow(self.view.board))
        elif key in keys.TAP:
            self._use(pointed)
        elif key in keys.TIE:
            self._put_cursor(self._in_the_game(pointed))
            self.attempt.hold_or_tie(self._in_the_game(pointed))
        else:
            beside = stepped(pointed, key)
            self._put_cursor(beside if beside in self.view.grid.cells else pointed)

    def point(self, at: Point) -> None:
        self._hover = self.view.grid.cell_at(at)
        if self._hover is not None:
            self._cursor = None

    def click(self, at: Point) -> None:
        cell = self.view.grid.cell_at(at)
        if self.phase in (Phase.WON, Phase.WATCHED):
            return
        if cell is not None:
            self._use(cell)
        elif self.phase is Phase.HOLDING or (self.attempt.playback and FIELD.collidepoint(at)):
            self.attempt.take_over()
        else:
            self._solver.click(at)

    def right_click(self, at: Point) -> None:
        cell = self.view.grid.cell_at(at)
        self._dragged = None if cell is None else self._in_the_game(cell)
        self._was_held = self._dragged == self.attempt.held
        self.attempt.hold(self._dragged)

    def right_release(self, at: Point) -> None:
        """A drag to a partner ties the two. A second click on the same arrow lets it go."""
        cell = self.view.grid.cell_at(at)
        if self._dragged is not None and cell is not None:
            if self.attempt.can_tie_to(cell):
                self.attempt.hold_or_tie(cell)
            elif cell == self._dragged and self._was_held:
                self.attempt.hold(None)
        self._dragged = None

    # Time

    @property
    def needs_time(self) -> bool:
        playback = self.attempt.playback
        is_playing = bool(playback and playback.running) or bool(self.film and self.film.needs_time)
        return is_playing or self.view.needs_time or self._confetti.running or self._stars.timer.running

    def advance(self, seconds: float) -> None:
        """A film waits for the arrows to land, and so does the solver, a third of the way to its next tap."""
        if self.film and not self.view.is_moving:
            self.film.advance(seconds)
        self.view.advance(seconds)
        self._confetti.advance(seconds)
        self._stars.timer.advance(seconds)
        playback = self.attempt.playback
        if playback and not (self.view.is_moving and playback.waited >= 0.35):
            playback.advance(seconds)

    def refresh(self) -> None:
        self._follow_film()
        self._follow_board()
        self.phase = self._phase_to_show()
        grid = self._solvers_grid if self.phase in SOLVERS_PHASES else self._own_grid
        if grid is not self.view.grid:  # another cell may be under the pointer now
            self.view.grid, self._hover = grid, None
        self.keys = () if self.phase in (*SOLVERS_PHASES, Phase.WON) else (keys.MOVE, keys.TAP, keys.TIE)
        self._solver.follow(self._solver_step())
        if self._ending_check_is_due and not self.view.is_moving:
            self._ending_check_is_due = False
            self._announce_ending()
        if self.phase is not Phase.LANDING:
            self._note_words()

    def _follow_film(self) -> None:
        """A hint opens on its latest step. A lesson plays on the first visit, and otherwise waits at its end."""
        attempt = self.attempt
        film = attempt.film
        if not film:
            self.film = None
        elif not self.film or self.film.film != film or (attempt.is_lesson_due and attempt.phase is Phase.PLAYING):
            plays = attempt.phase is Phase.EXPLAINING or (attempt.phase is Phase.PLAYING and attempt.begin_lesson())
            self.film = FilmView(self._context, film, first=0 if plays else len(film.steps) - 1)

    def _follow_board(self) -> None:
        attempt = self.attempt
        if attempt.search_show:
            self.view.show(attempt.search_show.board)
        elif self.film:
            self.view.follow(self.film.history, speed=0.6, is_ghost=attempt.phase is Phase.PLAYING)
        # A slow replay waits longer, but its arrows move no slower.
        elif self.view.follow(attempt.history, max(attempt.replay.speed, 1) if attempt.replay else 1):
            self._ending_check_is_due = True
            self._confetti.stop()

    def _phase_to_show(self) -> Phase:
        """The attempt's phase, except that the end is not told until the last arrow has gone or landed."""
        phase = self.attempt.phase
        if phase is Phase.SEARCHING and self.phase in SOLVERS_PHASES:  # its panel stays, from one show to another
            return Phase.WATCHING
        if self.view.tap_in_motion is None:
            return phase
        if phase is Phase.WATCHED:
            return Phase.WATCHING
        return Phase.LANDING if phase in (Phase.WON, Phase.LOST) else phase

    def _announce_ending(self) -> None:
        """Play the sound, and any confetti, if the tap that has just landed ended the game."""
        attempt = self.attempt
        if attempt.is_won and attempt.stars:
            self._confetti.start(self._context.motion(CONFETTI_SECONDS))
        if attempt.is_won or attempt.is_stuck:
            self._context.speaker.play(sound.WIN if attempt.is_won else sound.STUCK)

    def _solver_step(self) -> int:
        """The index of the solver's tap that is showing. It moves on only once the last one has landed."""
        replay = self.attempt.replay
        if not replay:
            return 0
        is_landing = replay.done > 0 and self.view.tap_in_motion is not None
        return replay.done - 1 if is_landing else replay.done

    def _note_words(self) -> None:
        attempt = self.attempt
        self._labels = self._mode.labels()
        self._message = commentary.message(attempt, self.phase, self._labels.tally)
        self._stars.follow(attempt.stars)
        aside = best_so_far(self._mode)
        if attempt.playback and attempt.rewound and not attempt.playback.done:
            aside = trn("it went back {n} tap", "it went back {n} taps", attempt.rewound)
        elif attempt.replay and self.phase is Phase.WATCHING:
            aside = speed_note(attempt.replay)
        if self.phase is Phase.WON:  # the result says the rest
            self._subtitle = aside if self._mode.stars_won > attempt.stars else ""
        else:
            self._subtitle = dotted(commentary.counts(attempt), aside)

    # The picture

    def _marks(self) -> Marks:
        attempt = self.attempt
        match self.phase:
            case Phase.WATCHING if attempt.search_show:
                return search_marks(attempt.search_show)
            case Phase.WATCHING if attempt.replay:
                cell = attempt.replay.moves[self._solver_step()]
                return Marks(chain=cell, cross=cell)
            case Phase.HOLDING if attempt.held is not None:
                return self._partners_marks(attempt.held)
            case Phase.UNSOLVABLE if not attempt.history.moves:  # the stranded arrows are known by where they began
                return self._with_players(Marks(looks=dict.fromkeys(attempt.stranded, Look.LIT)))
            case Phase.LOST if attempt.is_stuck:
                return Marks(others=Look.DIM)
        if not self.film:
            return self._with_players(Marks())
        marks = Marks() if self.view.is_moving else self.film.marks()
        is_busy = self._is_imagining or self.phase is Phase.EXPLAINING
        return marks if is_busy else self._with_players(marks)

    def _with_players(self, marks: Marks) -> Marks:
        """The marks with the player's own: the chain that is pointed at, the cursor and the ties."""
        pointed = self._pointed
        ties = self.attempt.ties
        broken = [] if pointed is None or self.view.is_moving else ties.broken_by(pointed)
        lines = [Line(*pair, is_broken=pair in broken) for pair in ties.on_board()]
        return marks._replace(chain=marks.chain if pointed is None else pointed, cursor=self._cursor, lines=lines)

    def _partners_marks(self, held: Cell) -> Marks:
        looks = dict.fromkeys(partners_of(self.attempt.history.position, held).all, Look.PARTNER) | {held: Look.LIT}
        lines = [Line(*pair) for pair in self.attempt.ties.on_board()]
        if self._dragged is not None and self._hover is not None and self.attempt.can_tie_to(self._hover):
            lines.append(Line(held, self._hover))
        return Marks(cursor=self._cursor, looks=looks, others=Look.DIM, lines=lines)

    def _card_and_rest(self) -> list[Rect]:
        return split(panel_of(self._mode), CARD_HEIGHT, REST, gap=GAP)

    def draw(self, canvas: Canvas) -> None:
        self._draw_field(in_chapters_colour(canvas, self._chapter))
        draw_title(canvas, self._labels, self._subtitle)
        if self.phase is Phase.WON:
            draw_result(canvas, panel_of(self._mode), self.attempt, self._labels.tally, self._confetti.progress)
        elif self.phase is Phase.WATCHED:
            self._solver.draw(canvas, is_done=True)
        else:
            if self.phase not in (Phase.LOST, Phase.EXPLAINING, Phase.WATCHING):  # as there are none to play for
                self._stars.draw(canvas)
            self._draw_panel(canvas)

    def _draw_field(self, canvas: Canvas) -> None:
        attempt = self.attempt
        if self.phase in (Phase.WON, Phase.WATCHED):
            found = attempt.solvers_taps if attempt.search_show else []  # which the search has not played
            taps = list(taps_from(attempt.level, attempt.history.moves + found))
            draw_solution(canvas, taps, self.view.grid, self._confetti.progress)
        elif self.film and not self.view.is_moving:
            self.view.draw(canvas, self._marks(), self.film.draw_under_tiles)
            self.film.draw_over_tiles(self.view.grid.zoomed(canvas))
        else:
            self.view.draw(canvas, self._marks())

    def _draw_panel(self, canvas: Canvas) -> None:
        if self.phase is Phase.WATCHING:
            self._solver.draw(canvas, is_done=False)
            return
        if self.film:
            card, rest = self._card_and_rest()
            self.film.draw_caption(canvas, card)
        else:
            rest = draw_message(canvas, panel_of(self._mode), self._message)
        can_tap = self.phase in (Phase.PLAYING, Phase.HINTING) and not self._is_imagining
        if can_tap and self._pointed is not None and self._context.progress[PREVIEW]:
            draw_preview(canvas, rest, self.attempt, self._pointed)
