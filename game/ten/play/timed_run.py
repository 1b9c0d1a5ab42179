"""The mode that plays against the clock. It keeps the run, its clock and the hand on the table.

When a hand ends, and what it scores, is for its contest to say: Countdown's `Rounds`, or any other game's `Sprint`.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.base.keys import shortcut
from game.base.words import phrase, tr
from game.play.attempt import Playing
from game.play.mode import Labels, Link, Mode, ModeContext
from game.play.puzzle import Puzzle
from game.play.saved import SavedGame
from game.store.settings import OPTIONS, Setting, checked, optional, record
from game.ten.play.attempt import HandAttempt
from game.ten.play.puzzle import of_game
from game.ten.play.rounds import Rounds
from game.ten.play.run import RUN, Outcome, Phase, Played, Run
from game.ten.play.settings import DEALT_RULES
from game.ten.play.sprint import Sprint
from game.ten.rules.dealing.timed import Question
from game.ten.rules.hand import COUNTDOWN, GAMES, Deal, Rules, game_of
from game.ten.rules.solving.solver import Check

GO_ON = shortcut("enter space", "start, or go on")
NO_WAY = shortcut("n", "say that there is no way")
SKIP = shortcut("s", "skip the hand, or declare")
LARGE_CARDS = shortcut("0 1 2 3 4", "choose the large cards", phrase("0 to 4"))
OWN_CARDS = shortcut("o", "play your own cards")
CLOCK = shortcut("c", "the next length of a round")
REVEAL = shortcut("h space .", "the answer's next line")

_GAME = optional("timed game", lambda data: checked(str, data, GAMES), OPTIONS)


class TimedRun(Mode[Deal]):
    """Each game has its own run. One that was left comes back with its clock stopped."""

    link = Link(phrase("Timed"), "f9", "timed")

    def __init__(self, puzzle: Puzzle[Deal], context: ModeContext, on_result: Callable[["TimedRun"], None]) -> None:
        """`on_result` is called each time that a hand has ended."""
        super().__init__(puzzle, context)
        self.on_result = partial(on_result, self)
        self._take_up(self._chosen_game)

    @property
    def _chosen_game(self) -> Rules:
        """The usual rules of the chosen game. On the first visit, that is the game that Endless plays."""
        return GAMES[self.progress[_GAME] or game_of(self.progress[DEALT_RULES])]

    def _take_up(self, rules: Rules) -> None:
        self.rules = rules
        self.contest = Rounds(self) if rules.game == COUNTDOWN.game else Sprint(self)
        self._of_this_second = 0.0  # how much of it has passed

    def labels(self) -> Labels:
        return Labels(tr("Timed run"))

    def enter(self) -> None:
        self.progress[_GAME] = game_of(self._chosen_game)  # from the first visit on, it no longer follows Endless
        if self.rules != self._chosen_game:
            self._clear_table()
            self._take_up(self._chosen_game)
        self.contest.enter()

    def choose_rules(self, rules: Rules) -> None:
        self.progress[_GAME] = game_of(rules)
        self.enter()

    def on_move(self) -> None:
        if isinstance(self.contest, Rounds) and self.hand:
            self.contest.note_closest(self.hand)

    def on_win(self, attempt: Playing[Deal]) -> None:
        self.contest.end_hand(Outcome.SOLVED)

    # The run

    @property
    def run(self) -> Run:
        return self.progress[RUN.of(game_of(self.rules))]

    @run.setter
    def run(self, run: Run) -> None:
        self.progress[RUN.of(game_of(self.rules))] = run

    @property
    def _best(self) -> Setting[int]:
        return record(of_game("best timed run", self.rules))

    @property
    def best(self) -> int:
        return self.progress[self._best]

    def keep_best(self) -> None:
        self.progress.keep_highest(self._best, self.contest.score)

    def start_afresh(self) -> None:
        self._clear_table()
        self.run = Run(best_before=self.best)

    def go_into(self, phase: Phase) -> None:
        self.run = replace(self.run, phase=phase)

    # Its hands

    @property
    def hand(self) -> HandAttempt | None:
        """The attempt at the hand on the table, if there is one."""
        return self.attempt if isinstance(self.attempt, HandAttempt) else None

    def _clear_table(self) -> None:
        """Drop the hand on the table, and any that are being dealt."""
        self.context.workers.dealer.drop(self)
        self.begin(None)

    def deal_ahead(self, job: Callable[[Check], list[Question]], then: Callable[[], None] = lambda: None) -> None:
        """Add the hands that a job finds on the dealer thread."""

        def receive(questions: list[Question]) -> None:
            self.run = replace(self.run, ahead=(*self.run.ahead, *questions))
            then()

        dealer = self.context.workers.dealer
        dealer.ask(self, partial(job, dealer.check), receive)

    def lay_out_next(self) -> None:
        """If the table is free and the next hand has been dealt. One that was left keeps its moves."""
        if not self.attempt and self.run.ahead:
            deal = self.run.ahead[0].deal
            left = self.load()
            self.begin(left if left and left.level == deal else SavedGame(deal))

    def take_off_table(self, outcome: Outcome) -> None:
        self.begin(None)
        run = self.run
        played = Played(run.ahead[0], outcome, run.made, run.working)
        self.run = replace(run, played=(*run.played, played), ahead=run.ahead[1:], made=0, working="")

    # Its clock

    @property
    def seconds_left(self) -> float:
        return self.run.seconds - self._of_this_second

    def set_clock(self, seconds: float) -> None:
        self._of_this_second = math.ceil(seconds) - seconds
        if math.ceil(seconds) != self.run.seconds:
            self.run = replace(self.run, seconds=math.ceil(seconds))

    @property
    def is_ticking(self) -> bool:
        """A hand ends when the clock reaches 0, so one that is played at 0 has no clock."""
        return self.run.phase is Phase.PLAYING and self.run.seconds > 0 and self.attempt is not None

    def advance(self, seconds: float, typed: str) -> None:
        """What has been typed by the buzzer counts, as it would on paper. If that wins the hand, it was in time."""
        if not (self.is_ticking and (hand := self.hand)):
            return
        self.set_clock(max(self.seconds_left - seconds, 0))
        if self.run.seconds:
            return
        if typed:
            hand.write_unfinished(typed)
        if not hand.is_won:
            self.contest.end_hand(Outcome.OUT_OF_TIME)
