"""Countdown's rounds, as on the programme: the player chooses the large cards, and the closest number scores.

A run is practice, and cannot set the best score, once it has had any more time than the programme gives.
"""

from collections.abc import Callable
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.store.progress import Progress
from game.store.settings import OPTIONS, Setting, checked
from game.ten.play.opening import Opening
from game.ten.play.run_hands import RunHands
from game.ten.play.saved_run import Outcome
from game.ten.rules.dealing.dealer import draw
from game.ten.rules.dealing.timed import Question, points, question
from game.ten.rules.expression import Form, pretty
from game.ten.rules.solving.solver import Check
from game.ten.rules.table import Table

ROUNDS = 4
USUAL_SECONDS = 30
NO_CLOCK = 0
CLOCKS = USUAL_SECONDS, 60, 120, NO_CLOCK

_CLOCK = Setting("round clock", USUAL_SECONDS, lambda data: checked(int, data, CLOCKS), OPTIONS)


class Phase(Enum):
    CHOOSING = auto()  # the clock, and how many large cards
    OPENING = auto()
    PLAYING = auto()
    PAUSED = auto()
    HELD = auto()  # the round has ended, and its best answer waits
    REVEALED = auto()
    OVER = auto()


class Round(NamedTuple):
    """A round that has been played."""

    question: Question
    outcome: Outcome
    made: int  # the closest number that the player made, or 0 if they made none
    working: str  # its formula

    @property
    def target(self) -> int:
        return self.question.deal.rules.target

    @property
    def distance(self) -> int:
        return abs(self.made - self.target)

    @property
    def is_exact(self) -> bool:
        return self.made == self.target

    @property
    def points(self) -> int:
        return points(self.made, self.target)


def _numbers_made(table: Table) -> list[Form]:
    """The cards that the player has made by a step. A 0 is left out, as it stands for having made none."""
    cards = [card for card in table if card is not None]
    results = [card for card in cards if card.is_result]
    return [card for card in results if card.value != 0]


class Rounds:
    def __init__(self, hands: RunHands, progress: Progress, rng: Random, on_result: Callable[[], None]) -> None:
        self.hands = hands
        self.opening = Opening(hands.rules.size)
        self._saved = hands.saved
        self._progress = progress
        self._rng = rng
        self._on_result = on_result
        self.is_answer_out = False  # whether this round's best answer has been shown; later tries are only checked

    # How it stands

    @property
    def phase(self) -> Phase:
        if self.hands.attempt:
            return Phase.PAUSED if self.hands.clock.is_paused else Phase.PLAYING
        if self._saved.is_held:
            return Phase.REVEALED if self.is_answer_out else Phase.HELD
        if self.is_over:
            return Phase.OVER
        if self._saved.ahead or self.hands.is_dealing:
            return Phase.OPENING
        return Phase.CHOOSING

    @property
    def played(self) -> list[Round]:
        return [Round(hand.question, hand.outcome, hand.closest, hand.working) for hand in self._saved.played]

    @property
    def number(self) -> int:
        """The number of the round on the table, or of the one that is about to be."""
        return len(self.played) if self._saved.is_held else len(self.played) + 1

    @property
    def score(self) -> int:
        """With what the round on the table has earned so far."""
        total = sum(one.points for one in self.played)
        if self.hands.attempt and self._saved.closest:
            total += points(self._saved.closest, self.hands.attempt.rules.target)
        return total

    @property
    def is_over(self) -> bool:
        """Whether the last round has been played."""
        return len(self.played) >= ROUNDS

    @property
    def is_best(self) -> bool:
        return self.is_over and not self._saved.is_practice and self.score > self._saved.best_before

    @property
    def chosen_seconds(self) -> int:
        return self._progress[_CLOCK]

    @property
    def has_clock(self) -> bool:
        """Whether the round on the table is timed. A timed round ends on reaching 0, so 0 can stand for no clock."""
        return self.hands.clock.seconds_left != NO_CLOCK

    # Before a round

    def start(self) -> None:
        self.hands.start_afresh()

    def choose_clock(self, seconds: int) -> None:
        self._progress[_CLOCK] = seconds

    def deal_round(self, large_cards: int) -> None:
        is_first_round = not self._saved.questions
        if is_first_round:
            self.start()  # which notes the best score that this run has to beat
        if self.chosen_seconds != USUAL_SECONDS:
            self._saved.make_practice()
        deal = draw(self.hands.rules._replace(large=large_cards), self._rng)
        self.opening = Opening(len(deal.hand))
        self.is_answer_out = False
        self.hands.clock.start(self.chosen_seconds)

        def find_best_answer(check: Check) -> list[Question]:
            """This runs on the dealer's thread, while the cards are turned."""
            return [question(deal, check)]

        self.hands.deal(find_best_answer, then=lambda: None)  # the opening starts the round

    def advance_opening(self, seconds: float) -> None:
        self.opening.advance(seconds)
        if self.opening.is_over:
            self.start_round()

    def start_round(self) -> None:
        """Begin the round that has been dealt, if there is one."""
        self.hands.begin_next()
        self.hands.clock.resume()

    # During it

    def enter(self) -> None:
        self.pause()

    def pause(self) -> None:
        if self.phase is Phase.OPENING:  # skip the rest of it, so that there is a round to pause
            self.start_round()
        if self.hands.attempt and self.has_clock:
            self.hands.clock.pause()
            self._saved.make_practice()

    def note_closest(self) -> None:
        """The closest number that was made in the whole round counts, even if it has since been used or undone.

        A typed formula is one try, so the numbers on its way do not count, unless one of them is the target.
        """
        attempt = self.hands.attempt
        if not attempt or self.is_answer_out:
            return
        if attempt.is_mid_formula and not attempt.is_won:
            return
        target = attempt.rules.target
        for card in _numbers_made(attempt.history.position):
            value = int(card.value)
            closest = self._saved.closest  # 0 if there is none yet
            is_closer = not closest or abs(value - target) < abs(closest - target)
            is_exact = value == target  # a second exact answer replaces the first, so that its working is shown
            if is_closer or is_exact:
                self._saved.keep_closest(value, pretty(card))

    def advance(self, seconds: float, typed: str) -> None:
        """`typed` is what the player has written and not yet entered."""
        if self.has_clock and self.hands.run_clock(seconds, typed):
            self.end_hand(Outcome.OUT_OF_TIME)

    def declare(self) -> None:
        """Settle for the closest number so far. In the save, any hand that is ended early counts as skipped."""
        self.end_hand(Outcome.SKIPPED)

    def end_hand(self, outcome: Outcome) -> None:
        if outcome is Outcome.SOLVED and self.is_answer_out:  # it scores nothing, so it stays on the table
            return
        self.hands.end_hand(outcome)
        self._saved.hold(True)
        self._on_result()

    # After it

    def take_late_answer(self) -> None:
        """Go back into the round with no clock, for working that was done on paper."""
        can_score_more = not (self.played[-1].is_exact or self.is_answer_out)
        if can_score_more:
            self._saved.make_practice()
        self._saved.take_back_result()
        self._saved.hold(False)
        self._saved.keep_seconds(NO_CLOCK)
        self.hands.clock.start(NO_CLOCK)
        self.start_round()

    def reveal(self) -> None:
        self.is_answer_out = True

    def move_on(self) -> None:
        """Leave the round. The best score is kept only now, as until then a late answer can make the run practice."""
        self._saved.hold(False)
        if self.is_best:
            self._saved.keep_best(self.score)
