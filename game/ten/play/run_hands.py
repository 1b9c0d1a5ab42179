"""The hands of a timed run, which come to the table one at a time while its clock runs."""

from collections.abc import Callable
from functools import partial

from game.play.mode import Mode
from game.play.saved import SavedGame
from game.ten.play.attempt import HandAttempt
from game.ten.play.clock import Clock
from game.ten.play.saved_run import Outcome, SavedRun
from game.ten.rules.dealing.timed import Question
from game.ten.rules.hand import Deal, Rules


class RunHands:
    """The part that both kinds of run are given. When a hand ends, and what it scores, is for the run to say."""

    def __init__(self, mode: Mode[Deal], rules: Rules) -> None:
        self._mode = mode
        self.rules = rules
        self.saved = SavedRun(mode.progress, rules)
        self.clock = Clock(self.saved.seconds)

    @property
    def attempt(self) -> HandAttempt | None:
        """The attempt at the hand on the table, if there is one."""
        attempt = self._mode.attempt
        return attempt if isinstance(attempt, HandAttempt) else None

    @property
    def is_running(self) -> bool:
        return self.attempt is not None and not self.clock.is_paused

    @property
    def is_dealing(self) -> bool:
        return self._mode.is_dealing

    def clear_table(self) -> None:
        """Drop the hand on the table, and any that are being dealt."""
        self._mode.context.workers.dealer.drop(self._mode)
        self._mode.begin(None)

    def start_afresh(self) -> None:
        self.clear_table()
        self.saved.start_afresh()
        self.clock.start(self.saved.seconds)

    def deal(self, job: Callable[[Callable[[], None]], list[Question]], then: Callable[[], None]) -> None:
        """Add the hands that a job finds on the dealer thread. The job is given that thread's `check`."""

        def receive(questions: list[Question]) -> None:
            self.saved.add_questions(questions)
            self.saved.keep_seconds(self.clock.whole_seconds)
            then()

        dealer = self._mode.context.workers.dealer
        dealer.ask(self._mode, partial(job, dealer.check), receive)

    def begin_next(self) -> None:
        """Lay out the next hand, if the table is free and it has been dealt. One that was left keeps its moves."""
        if self.attempt or not self.saved.ahead:
            return
        deal = self.saved.ahead[0].deal
        saved_game = self._mode.load()
        if saved_game and saved_game.level == deal:
            self._mode.begin(saved_game)
        else:
            self._mode.begin(SavedGame(deal))

    def spend(self, seconds: float) -> None:
        self.clock.spend(seconds)
        self.saved.keep_seconds(self.clock.whole_seconds)

    def run_clock(self, seconds: float, typed: str) -> bool:
        """Let time pass, and say whether it has run out on the hand.

        What has been typed by the buzzer counts, as it would on paper. If that wins the hand, it was in time.
        """
        attempt = self.attempt
        if not attempt or self.clock.is_paused:
            return False
        if typed and seconds >= self.clock.seconds_left:
            attempt.write_unfinished(typed)
            if attempt.is_won:
                return False
        self.spend(seconds)
        return self.clock.seconds_left == 0

    def end_hand(self, outcome: Outcome) -> None:
        self._mode.begin(None)
        self.saved.add_result(outcome)
