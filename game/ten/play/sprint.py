"""The three-minute run: one hand after another, for a point each."""

from functools import partial
from random import Random
from typing import TYPE_CHECKING

from game.ten.play.run import LONGEST_RUN, Outcome, Phase
from game.ten.rules.dealing.timed import BATCH, next_batch

if TYPE_CHECKING:
    from game.ten.play.timed_run import TimedRun

WRONG_CALL_COSTS = 20  # seconds
SKIP_COSTS = 10


def seconds_lost(outcome: Outcome) -> int:
    return {Outcome.WRONG_CALL: WRONG_CALL_COSTS, Outcome.SKIPPED: SKIP_COSTS}.get(outcome, 0)


class Sprint:
    def __init__(self, mode: "TimedRun") -> None:
        self._mode = mode

    @property
    def score(self) -> int:
        return sum(hand.outcome.scores for hand in self._mode.run.played)

    @property
    def is_best(self) -> bool:
        return self.score > self._mode.run.best_before

    def start(self) -> None:
        self._mode.start_afresh()
        self._mode.set_clock(LONGEST_RUN)
        self._mode.go_into(Phase.PLAYING)
        self._bring_next_hand()

    def enter(self) -> None:
        self.pause()
        self._bring_next_hand()

    def pause(self) -> None:
        if self._mode.run.phase is Phase.PLAYING:
            self._mode.go_into(Phase.PAUSED)

    def _bring_next_hand(self) -> None:
        """Begin the next hand if it has been dealt, and see that more are on their way."""
        mode, run = self._mode, self._mode.run
        if run.phase not in (Phase.PLAYING, Phase.PAUSED):
            return
        mode.lay_out_next()
        if len(run.ahead) <= BATCH // 2 and not mode.is_dealing:
            asked = [*(hand.question for hand in run.played), *run.ahead]
            own_rng = Random(mode.context.rng.random())  # so that the two threads do not share one
            mode.deal_ahead(partial(next_batch, asked, self.score, mode.rules, own_rng), then=self._bring_next_hand)

    def call_no_way(self) -> None:
        has_a_way = self._mode.run.ahead[0].is_exact
        self.end_hand(Outcome.WRONG_CALL if has_a_way else Outcome.RIGHT_CALL)

    def skip(self) -> None:
        self.end_hand(Outcome.SKIPPED)

    def end_hand(self, outcome: Outcome) -> None:
        mode = self._mode
        mode.take_off_table(outcome)
        mode.set_clock(max(mode.seconds_left - seconds_lost(outcome), 0))
        mode.keep_best()
        if not mode.run.seconds:
            mode.go_into(Phase.OVER)
        self._bring_next_hand()
        mode.on_result()
