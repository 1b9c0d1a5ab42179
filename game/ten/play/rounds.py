"""Countdown's rounds, as on the programme: the player chooses the large cards, and the closest number scores."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.ten.play.run_hands import RunHands
from game.ten.play.saved_run import Outcome
from game.ten.rules.dealing.dealer import draw
from game.ten.rules.dealing.timed import Question, points, question

ROUNDS = 4
ROUND_SECONDS = 30


class Round(NamedTuple):
    """One that has been played."""

    question: Question
    made: int  # the closest that the player came

    @property
    def target(self) -> int:
        return self.question.deal.rules.target

    @property
    def points(self) -> int:
        return points(self.made, self.target)


class Rounds:
    def __init__(self, hands: RunHands, rng: Random, on_result: Callable[[], None]) -> None:
        self.hands = hands
        self._saved = hands.saved
        self._rng = rng
        self._on_result = on_result

    @property
    def is_best(self) -> bool:
        return self.score > self._saved.best_before

    @property
    def played(self) -> list[Round]:
        return [Round(hand.question, hand.closest) for hand in self._saved.played]

    @property
    def score(self) -> int:
        return sum(one.points for one in self.played)

    @property
    def is_over(self) -> bool:
        return len(self._saved.played) >= ROUNDS

    def start(self) -> None:
        """It then waits for the choice of cards."""
        self.hands.start_afresh()

    def deal_round(self, large_cards: int) -> None:
        if self.is_over or not self._saved.questions:
            self.start()
        deal = draw(self.hands.rules._replace(large=large_cards), self._rng)
        self.hands.clock.start(ROUND_SECONDS)
        self.hands.deal(lambda check: [question(deal, check)], self.go_on)

    def go_on(self) -> None:
        """Begin the round that has been dealt, if there is one."""
        if not self.is_over:
            self.hands.begin_next()

    def note_closest(self) -> None:
        """The closest number of the whole round counts, even if it has since been used or undone."""
        attempt = self.hands.attempt
        if not attempt:
            return
        target = attempt.rules.target
        on_table = int(attempt.closest.value)
        if abs(on_table - target) < abs(self._saved.closest - target):
            self._saved.keep_closest(on_table)

    def advance(self, seconds: float, typed: str) -> None:
        """`typed` is what the player has written and not yet entered."""
        if self.hands.run_clock(seconds, typed):
            self.end_hand(Outcome.OUT_OF_TIME)

    def declare(self) -> None:
        """Settle for the closest number so far."""
        self.end_hand(Outcome.SKIPPED)

    def end_hand(self, outcome: Outcome) -> None:
        self.hands.end_hand(outcome)
        self._saved.keep_best(self.score)
        if self.is_over:
            self.hands.give_answers_away()
        self.go_on()
        self._on_result()
