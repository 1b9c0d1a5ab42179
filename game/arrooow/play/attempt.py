"""A game of Arrooow in progress: its taps, its ties, the help, and the stars that it has earned."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from math import inf
from typing import NamedTuple

from game.arrooow.play.search_show import SearchShow
from game.arrooow.play.ties import Pair, Ties
from game.arrooow.rules.board import CLEARED, EMPTY, Board, Cell, is_stuck, tap
from game.arrooow.rules.dealing import dealt_as
from game.arrooow.rules.film import Film
from game.arrooow.rules.generating.fairness import reasoning_of
from game.arrooow.rules.hints import film_of_hints, hints
from game.arrooow.rules.lessons import lesson_of
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.solving.search import Searched, search
from game.arrooow.rules.solving.trace import Trace
from game.arrooow.rules.why_lost.loss_film import film_of_loss
from game.arrooow.rules.why_lost.reasons import partners_of
from game.arrooow.rules.why_lost.stranded import stranded
from game.base.common import InputError
from game.base.hint import Hint
from game.base.words import spoken, tr
from game.play.attempt import Attempt, Score
from game.play.history import History
from game.play.playback import Playback
from game.play.saved import SavedGame
from game.play.stars import HelpUsed, stars_for
from game.play.worker import Pending, Worker


class Phase(Enum):
    """What a game is doing. Its screen's words, marks and buttons all go by this."""

    PLAYING = auto()
    HOLDING = auto()  # an arrow is held, and its partners are lit
    HINTING = auto()
    SEARCHING = auto()  # the solver thread has yet to answer the player
    WATCHING = auto()  # the solver is playing, or is paused
    WATCHED = auto()  # it has cleared the board
    LANDING = auto()  # the last tap has been made, and only the screen knows that its arrows are still moving
    LOST = auto()  # and the player knows it, being stuck or having asked
    UNSOLVABLE = auto()  # from the start
    EXPLAINING = auto()  # the game is just after its losing tap, whose film is showing
    WON = auto()


SOLVERS_PHASES = Phase.WATCHING, Phase.WATCHED


class Show(Enum):
    """What the solver can be asked to show."""

    FIRST = auto()  # the first solution that the depth-first search finds
    SHORTEST = auto()
    SEARCH = auto()  # every step of that search


class _Clear(NamedTuple):
    taps: int
    help_used: HelpUsed


@dataclass(frozen=True)
class SavedBoard(SavedGame[Board]):
    ties: tuple[Pair, ...] = ()


class BoardAttempt(Attempt[Board, Board, Cell]):
    def __init__(self, saved: SavedGame[Board], solver: Worker, on_change: Callable[[], None]) -> None:
        super().__init__(saved, History(saved.level, tap), on_change)
        self.ties = Ties(self.history, saved.ties if isinstance(saved, SavedBoard) else ())
        self.held: Cell | None = None  # the arrow whose partners are lit
        self.show = Show.FIRST  # the last that was asked for
        self.searched: Searched | None = None  # what the depth-first search took, if that is what is being shown
        self.search_show: SearchShow | None = None
        self.is_lesson_due = False  # whether the stage's lesson is to play by itself
        self._mistake: Film | None = None  # while it is shown
        self.stranded: list[Cell] = []  # on a board that cannot be cleared
        self.reasoning: str | None = None  # on one that can, once the solver thread has found it
        self._solver = solver
        self._grading = object()  # a topic to ask the solver under, so that a hint does not take its place
        self._analysis = Pending(solver, partial(Analysis, self.level), self._analysed)
        self._clears: set[_Clear] = set()  # kept, as par may come only after a clear has been undone

    def saved(self) -> SavedBoard:
        return SavedBoard(**vars(super().saved()), ties=self.ties.saved)

    def close(self) -> None:
        """Another board takes its place. The analysis goes on only if a clear still needs its par."""
        super().close()
        if not self._clears:
            self._analysis.abandon()
        self._solver.drop(self._grading)

    # How it stands

    @property
    def phase(self) -> Phase:
        if self.playback:
            return Phase.WATCHED if self.playback.finished and self.solvers_taps else Phase.WATCHING
        if self._mistake:
            return Phase.EXPLAINING
        if self.is_won:
            return Phase.WON
        if self._solver.is_open(self) or self._analysis.is_awaited:
            return Phase.SEARCHING
        if self.held is not None:
            return Phase.HOLDING
        if self.is_unsolvable:
            return Phase.UNSOLVABLE
        if self.is_stuck or self.is_known_lost:
            return Phase.LOST
        return Phase.HINTING if self.hints else Phase.PLAYING

    @property
    def playback(self) -> Playback | None:
        """The solver's, while it has a show on. That of its search leaves the game as it is."""
        return self.replay or self.search_show

    @property
    def solvers_taps(self) -> list[Cell]:
        if self.search_show:
            return self.search_show.trace.solution or []
        return self.replay.moves if self.replay else []

    @property
    def lesson(self) -> Film | None:
        return lesson_of(self.level, spoken())

    @property
    def film(self) -> Film | None:
        """The reason for a loss, the hints so far, or before the first tap a stage's lesson."""
        if self.refusal:
            return None
        match self.phase:
            case Phase.EXPLAINING:
                return self._mistake
            case Phase.HINTING:
                return film_of_hints(self.history.position, self.hints)
            case Phase.PLAYING if not self.history.moves:
                return self.lesson
        return None

    @property
    def analysis(self) -> Analysis | None:
        """None until the solver thread has made it."""
        return self._analysis.value

    @property
    def par(self) -> int | None:
        return self.analysis.start.fewest_taps if self.analysis else None

    @property
    def is_unsolvable(self) -> bool:
        """Whether the board cannot be cleared from its start. Until the analysis is known, this is False."""
        return self.analysis is not None and not self.analysis.start.solutions

    @property
    def difficulty(self) -> str | None:
        return dealt_as(self.level)

    @property
    def score(self) -> Score | None:
        return (len(self.history.moves), self.par) if self.par else None

    @property
    def is_won(self) -> bool:
        return self.history.position == CLEARED

    @property
    def is_stuck(self) -> bool:
        return is_stuck(self.history.position)

    def _losing_tap(self, analysis: Analysis) -> int | None:
        """The number of the first tap after which the board could not be cleared."""
        for number, position in enumerate(self.history.positions):
            if not analysis[position].solutions:
                return number
        return None

    @property
    def losing_tap(self) -> int | None:
        """The number of the tap that lost the game. It is a secret until the player is stuck, or asks."""
        if self.analysis and (self.is_stuck or self.is_known_lost):
            return self._losing_tap(self.analysis)
        return None

    # What it earns

    def _stars_for(self, clear: _Clear) -> int:
        """Until par is known, a clear has only the star that it is sure of."""
        return stars_for(clear.taps - self.par if self.par else inf, clear.help_used)

    @property
    def _clear(self) -> _Clear:
        return _Clear(len(self.history.moves), self.help_used)

    @property
    def stars(self) -> int:
        """While arrows are left, it will take at least one more tap."""
        if self.is_won:
            return self._stars_for(self._clear)
        return self._stars_for(_Clear(len(self.history.moves) + 1, self.help_used)) if self.par else super().stars

    @property
    def best_stars(self) -> int:
        return max(map(self._stars_for, self._clears), default=0)

    @property
    def fewest_taps(self) -> int | None:
        """The fewest taps of any clear that earned a star."""
        return min((clear.taps for clear in self._clears), default=None)

    def _note_result(self) -> None:
        if self.is_won and self.stars:
            self._clears.add(self._clear)
            self._analysis.keep()

    def _analysed(self) -> None:
        """Go on to the board's reasoning, or to its stranded arrows if it cannot be cleared."""
        solver = self._solver
        if self.par:
            solver.ask(self._grading, partial(reasoning_of, self.level, solver.check), self._set_reasoning)
        else:
            solver.ask(self._grading, partial(stranded, self.level, solver.check), self._set_stranded)
        self._changed()

    def _set_reasoning(self, reasoning: str) -> None:
        self.reasoning = reasoning

    def _set_stranded(self, arrows: list[Cell]) -> None:
        self.stranded = arrows

    # What the player can do

    def tap(self, cell: Cell) -> bool:
        """Says whether the rules allowed it. A tap on an empty cell is no tap, and so no fault."""
        try:
            if self.history.position[cell] != EMPTY:
                self.play(cell)
        except InputError as error:
            self.refusal = str(error)
            return False
        return True

    def follow_solver(self) -> None:
        """Make the solver's next tap as the player's own. It then waits at the one after."""
        if (replay := self.replay) and not replay.finished:
            self._add_step(replay.moves[replay.done])
            replay.step(1)
            if self.is_won and self.stars:
                self.take_over()

    def begin_lesson(self) -> bool:
        """Says whether the lesson is to play, which it does only once."""
        was_due, self.is_lesson_due = self.is_lesson_due, False
        self._on_change()
        return was_due

    def hold(self, cell: Cell | None) -> None:
        """Light an arrow's partners, or with no arrow let go."""
        if not (self.playback or self._mistake):
            self.held = None if cell is None or self.history.position[cell] == EMPTY else cell

    def can_tie_to(self, cell: Cell) -> bool:
        return self.held is not None and cell in partners_of(self.history.position, self.held).all

    def hold_or_tie(self, cell: Cell) -> None:
        """The first call takes hold of an arrow. A second ties it to a partner, lets it go, or holds another."""
        if self.held is not None and self.can_tie_to(cell):
            self.ties.toggle(self.held, cell)
            self.held = None
            self._on_change()
        else:
            self.hold(None if cell == self.held else cell)

    def _find_hints(self, tell: Callable[[Sequence[Hint]], None]) -> None:
        position = self.history.position

        def ask(analysis: Analysis) -> None:
            if not analysis[position].solutions:
                tell([])
            elif not self.is_won:
                self._solver.ask(self, partial(hints, analysis, position, position == self.level), tell)

        self._analysis.use(ask)

    def show_mistake(self) -> None:
        """Go back to just after the losing tap, and show its film."""
        if not (number := self.losing_tap):
            return
        before, after = self.history.positions[number - 1 : number + 1]
        opening = tr("Tap {number} was the mistake.", number=number)

        def show(film: Film) -> None:
            self._rewind(lambda board: board == after)
            self._mistake = film
            self.is_known_lost = True

        job = partial(film_of_loss, before, self.history.moves[number - 1], opening, self._solver.check)
        self._solver.ask(self, job, show)

    def watch(self, show: Show = Show.FIRST, paused: bool = False) -> None:
        """Have the solver go on from the player's last tap, or from the last position that can be cleared."""

        def play_out(taps: list[Cell] | None) -> None:
            self._start_replay(taps or [])
            if paused and self.replay:
                self.replay.toggle()

        def play_first(searched: Searched) -> None:
            self.searched = searched
            play_out(searched.taps)

        def play_search(found: tuple[Searched, Trace]) -> None:
            self.searched, trace = found
            self.search_show = SearchShow(trace)
            self._note_help()

        def solve(analysis: Analysis) -> None:
            if analysis.start.solutions:
                self._rewind(lambda board: analysis[board].solutions)
            position = self.history.position
            if show is Show.SEARCH:  # It is timed apart, as recording slows it.
                self._solver.ask(self, lambda: (search(position), Trace(position)), play_search)
            elif show is Show.SHORTEST and analysis.start.solutions:
                self._solver.ask(self, partial(analysis.shortest, position), play_out)
            elif analysis.start.solutions:
                self._solver.ask(self, partial(search, position), play_first)

        while self.replay and self.history.done - 1 in self._by_solver:  # another show begins where this one did
            self.history.undo()
        self.take_over()
        self.show = show
        self.searched = None
        if not self.is_won:
            self._analysis.use(solve)

    def _forget_position(self) -> None:
        super()._forget_position()
        self._analysis.withdraw()
        self._solver.drop(self)
        self.search_show = None
        self.held = None
        self._mistake = None
