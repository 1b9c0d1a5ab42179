"""A game of Arrooow in progress: its taps, its ties, the help, and the stars that it has earned."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.arrooow.play.ties import Ties
from game.arrooow.rules.board import CLEARED, EMPTY, Board, Cell, is_stuck, tap
from game.arrooow.rules.dealing import dealt_as
from game.arrooow.rules.generating.fairness import reasoning_of
from game.arrooow.rules.hints import Advice, advise, hints
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.solving.search import dfs
from game.arrooow.rules.solving.trace import Trace
from game.arrooow.rules.stages import stage_of
from game.arrooow.rules.why_lost.loss import Pair
from game.arrooow.rules.why_lost.mistake import Mistake, mistake
from game.arrooow.rules.why_lost.reasons import partners_of
from game.arrooow.rules.why_lost.stranded import stranded
from game.base.common import InputError
from game.base.hint import Hint
from game.base.words import tr, trn
from game.play.attempt import Attempt
from game.play.history import History
from game.play.playback import Replay
from game.play.saved import SavedGame
from game.play.stars import MOST_STARS, HelpUsed, Stars
from game.play.worker import Pending, Worker

NEAR_PAR = 2  # taps over par that still earn two stars
_MISTAKE_TAPS_A_SECOND = 0.7


class Phase(Enum):
    """What a game is doing. Its screen's words, marks and buttons all go by this."""

    PLAYING = auto()
    TYING = auto()  # an arrow is held, and its partners are lit
    HINTING = auto()
    SEARCHING = auto()  # the solver thread has yet to answer the player
    WATCHING = auto()  # the solver is playing, or is paused
    WATCHED = auto()  # it has cleared the board
    LANDING = auto()  # the last tap has been made, and only the screen knows that its arrows are still moving
    LOST = auto()  # and the player knows it, being stuck or having asked
    UNSOLVABLE = auto()  # from the start
    REPLAYING = auto()  # the losing tap is about to be made again
    EXPLAINING = auto()  # it has been, and its reason is shown
    WON = auto()


class HintStep(Enum):
    """What a hint shows, by how many more there are to come."""

    TAP = 0
    TIES = 1
    NEEDY = 2
    TIP = 3


class _Clear(NamedTuple):
    taps: int
    help_used: HelpUsed


@dataclass(frozen=True)
class SavedBoard(SavedGame[Board]):
    ties: tuple[Pair, ...] = ()


class BoardAttempt(Attempt[Board, Board, Cell]):
    def __init__(
        self, saved: SavedGame[Board], stars: Stars[Board], solver: Worker, on_change: Callable[[], None]
    ) -> None:
        super().__init__(saved, History(saved.level, tap), stars, on_change)
        self.ties = Ties(self.history, saved.ties if isinstance(saved, SavedBoard) else ())
        self.held: Cell | None = None  # the arrow that is about to be tied
        self.is_dfs = False  # whether the replay is of the depth-first search
        self.advice: Advice | None = None  # that the hints in this position are drawn from
        self.hint_step = HintStep.TIP  # of the last of them
        self.mistake: Mistake | None = None  # while it is shown
        self.demonstration: Replay[Cell] | None = None  # of that mistake, until its tap has been made again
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
        if self.replay:
            return Phase.WATCHED if self.replay.finished else Phase.WATCHING
        if self.mistake:
            return Phase.REPLAYING if self.demonstration else Phase.EXPLAINING
        if self.is_won:
            return Phase.WON
        if self._solver.is_open(self) or self._analysis.is_awaited:
            return Phase.SEARCHING
        if self.held is not None:
            return Phase.TYING
        if self.is_unsolvable:
            return Phase.UNSOLVABLE
        if self.is_stuck or self.is_known_lost:
            return Phase.LOST
        return Phase.HINTING if self.hints else Phase.PLAYING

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
    def score(self) -> str:
        taps = len(self.history.moves)
        return trn("{n} tap, par {par}", "{n} taps, par {par}", taps, par=self.par) if self.par else ""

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

    @property
    def tip(self) -> str:
        """The stage's tip, once it has been given or the stage has been won."""
        stage = stage_of(self.level)
        return tr(stage.tip) if stage and (self._hints_told[self.level] or self.is_won) else ""

    # What it earns

    def _stars_for(self, clear: _Clear) -> int:
        if clear.taps == self.par:
            by_taps = 3
        elif self.par and clear.taps <= self.par + NEAR_PAR:
            by_taps = 2
        else:
            by_taps = 1
        return min(by_taps, MOST_STARS[clear.help_used])

    @property
    def goals(self) -> dict[int, int]:
        """Each number of stars that some clear without help earns, with the most taps that earn it."""
        lengths = sorted(self.analysis.lengths(self.level)) if self.analysis else []
        goals: dict[int, int] = {}
        for taps in lengths:
            stars = self._stars_for(_Clear(taps, HelpUsed.NONE))
            goals[stars] = max(taps, goals.get(stars, 0))
        return goals

    @property
    def _clear(self) -> _Clear:
        return _Clear(len(self.history.moves), self.help_used)

    @property
    def stars(self) -> int:
        return self._stars_for(self._clear) if self.is_won else 0

    @property
    def best_stars(self) -> int:
        return max(map(self._stars_for, self._clears), default=0)

    @property
    def fewest_taps(self) -> int | None:
        """The fewest taps of any clear that earned a star."""
        return min((clear.taps for clear in self._clears), default=None)

    def _note_result(self) -> None:
        if self.stars:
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

    def can_tie_to(self, cell: Cell) -> bool:
        """Whether a cell has a partner of the held arrow."""
        if self.held is None:
            return False
        partners = partners_of(self.history.position, self.held)
        return cell in partners.targets or cell in partners.takers

    def hold_or_tie(self, cell: Cell) -> None:
        """The first call takes hold of an arrow. A second ties it to a partner, lets it go, or holds another."""
        if self.held is not None and self.can_tie_to(cell):
            self.ties.toggle(self.held, cell)
            self.held = None
            self._on_change()
        elif cell == self.held or self.history.position[cell] == EMPTY:
            self.held = None
        else:
            self.held = cell

    def let_go(self) -> None:
        self.held = None

    def _find_hints(self, tell: Callable[[Sequence[Hint]], None]) -> None:
        position = self.history.position
        stage = stage_of(self.level)
        tip = stage.tip if stage and position == self.level else ""

        def found(advice: Advice) -> None:
            every = hints(position, advice, tip)
            tell(every)
            self.advice = advice
            still_to_come = len(every) - len(self.hints)  # `tell` has added one to `self.hints`
            self.hint_step = HintStep(still_to_come)
            if self.hint_step in (HintStep.TIES, HintStep.TAP):
                self.ties.tie(advice.ties)
                self._on_change()

        def ask(analysis: Analysis) -> None:
            if not analysis[position].solutions:
                tell([])
            elif not self.is_won:
                self._solver.ask(self, partial(advise, analysis, position), found)

        self._analysis.use(ask)

    def show_mistake(self) -> None:
        """Go back to just before the losing tap, and make it again slowly."""

        def make_again(cell: Cell) -> None:
            self.history.redo()  # The rewind left the losing tap as the next to redo.

        def replayed(found: Mistake) -> None:
            self._moved()  # This ends the demonstration, and forgets the mistake, which is now to be explained.
            self.mistake = found
            self.is_known_lost = True

        def show(found: Mistake) -> None:
            self._rewind(lambda board: board == found.before)
            self.mistake = found
            self.demonstration = Replay(self.history, [found.cell], partial(replayed, found), play=make_again)
            self.demonstration.speed = _MISTAKE_TAPS_A_SECOND

        if number := self.losing_tap:
            before = self.history.positions[number - 1]
            cell = self.history.moves[number - 1]
            self._solver.ask(self, partial(mistake, before, cell, self._solver.check), show)

    def take_back_mistake(self) -> None:
        """Go on playing from just before the losing tap."""
        if self.demonstration:
            self.take_over()
        else:
            self.undo()

    def watch(self, shortest: bool = False, paused: bool = False) -> None:
        """Have the solver play from here, or from the last position that can be cleared."""

        def play_out(taps: list[Cell] | None) -> None:
            self.is_dfs = not shortest
            self._start_replay(taps or [])
            if paused and self.replay:
                self.replay.toggle()

        def solve(analysis: Analysis) -> None:
            if analysis.start.solutions:
                self._rewind(lambda board: analysis[board].solutions)
                find_taps = analysis.shortest if shortest else dfs
                self._solver.ask(self, partial(find_taps, self.history.position), play_out)

        self.take_over()
        self._analysis.use(solve)

    def trace(self) -> Pending[Trace]:
        """The DFS from here, step by step. It ends on the answer, so it counts as help."""
        self.take_over()
        self._note_help()
        return Pending(self._solver, partial(Trace, self.history.position))

    def _forget_position(self) -> None:
        super()._forget_position()
        self._analysis.withdraw()
        self._solver.drop(self)
        self.held = None
        self.advice = None
        self.mistake = None
        self.demonstration = None
