"""The three-minute run: one hand after another, for a point each."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.ten.play.run_hands import RunHands
from game.ten.play.saved_run import Outcome
from game.ten.rules.dealing.timed import BATCH, next_batch

WRONG_CALL_COSTS = 20  # seconds
SKIP_COSTS = 10


def seconds_lost(outcome: Outcome) -> int:
    return {Outcome.WRONG_CALL: WRONG_CALL_COSTS, Outcome.SKIPPED: SKIP_COSTS}.get(outcome, 0)


class Sprint:
    def __init__(self, hands: RunHands, rng: Random, on_result: Callable[[], None]) -> None:
        self.hands = hands
        self._saved = hands.saved
        self._rng = rng
        self._on_result = on_result

    @property
    def is_best(self) -> bool:
        return self.score > self._saved.best_before

    @property
    def score(self) -> int:
        return sum(1 for hand in self._saved.played if hand.outcome.scores)

    @property
    def is_over(self) -> bool:
        return self._saved.seconds == 0

    def start(self) -> None:
        self.hands.start_afresh()
        self.bring_next_hand()

    def enter(self) -> None:
        self.pause()
        has_begun = bool(self._saved.questions)
        if has_begun:
            self.bring_next_hand()

    def pause(self) -> None:
        self.hands.clock.pause()

    def bring_next_hand(self) -> None:
        """Begin the next hand if it has been dealt, and see that more are on their way."""
        if self.is_over:
            return
        self.hands.begin_next()
        is_running_low = len(self._saved.ahead) <= BATCH // 2
        if is_running_low and not self.hands.is_dealing:
            own_rng = Random(self._rng.random())  # so that the two threads do not share one
            job = partial(next_batch, self._saved.questions, self.hands.rules, own_rng)
            self.hands.deal(job, then=self.bring_next_hand)

    def advance(self, seconds: float, typed: str) -> None:
        """`typed` is what the player has written and not yet entered."""
        if self.hands.run_clock(seconds, typed):
            self.end_hand(Outcome.OUT_OF_TIME)

    def call_no_way(self) -> None:
        has_a_way = self._saved.ahead[0].is_exact
        self.end_hand(Outcome.WRONG_CALL if has_a_way else Outcome.RIGHT_CALL)

    def skip(self) -> None:
        self.end_hand(Outcome.SKIPPED)

    def end_hand(self, outcome: Outcome) -> None:
        self.hands.end_hand(outcome)
        self.hands.spend(seconds_lost(outcome))
        self._saved.keep_best(self.score)
        self.bring_next_hand()
        self._on_result()
