"""Make 10 against the clock: one hand after another, some of which have no way."""

from enum import Enum, auto
from itertools import islice
from random import Random
from typing import NamedTuple

from game.base.keys import KeyGroup
from game.base.words import tr
from game.play.attempt import HelpUsed
from game.play.endless import Endless
from game.play.mode import Labels, Mode, ModeContext, note_help
from game.play.puzzle import Puzzle
from game.store.saved import SavedGame
from game.ten.rules.answers import solve
from game.ten.rules.expression import Form
from game.ten.rules.hand import Hand
from game.ten.rules.timed import timed_hands

SECONDS, WRONG_CALL_COSTS, SKIP_COSTS = 180, 20, 10
_DEALT = 120  # more than anyone can play in the time
_BEST = "best timed run"

KEYS = KeyGroup("In a timed run")
TIMED = KEYS.key("t", "choose it, in Endless")
GO_ON = KEYS.key("enter space", "start, or go on")
NO_WAY = KEYS.key("n", "say that there is no way")
SKIP = KEYS.key("s", "skip the hand")


class Question(NamedTuple):
    hand: Hand
    answer: Form | None


class Outcome(Enum):
    SOLVED = auto()
    RIGHT_CALL = auto()  # of "No way"
    WRONG_CALL = auto()
    SKIPPED = auto()
    OUT_OF_TIME = auto()

    @property
    def scores(self) -> bool:
        return self in (Outcome.SOLVED, Outcome.RIGHT_CALL)


def _questions(rng: Random) -> list[Question]:
    solved = ((hand, solve(hand).ways) for hand in islice(timed_hands(rng), _DEALT))
    return [Question(hand, ways[0].form if ways else None) for hand, ways in solved]


class TimedRun(Mode):
    """It has an attempt only during a run. The best score is saved, but a run is not."""

    link, keys = Endless.link._replace(saved_as="timed"), KEYS

    def __init__(self, puzzle: Puzzle, context: ModeContext) -> None:
        super().__init__(puzzle, context)
        self.seconds_left, self.is_paused = float(SECONDS), False
        self.played: list[tuple[Question, Outcome]] = []
        self.best_before = self.best
        self._questions: list[Question] = []

    @property
    def score(self) -> int:
        return sum(outcome.scores for _, outcome in self.played)

    @property
    def best(self) -> int:
        return self.progress.records.get(_BEST, 0)

    @property
    def missed(self) -> list[Question]:
        return [question for question, outcome in self.played if not outcome.scores]

    @property
    def question(self) -> Question:
        return self._questions[len(self.played) % _DEALT]

    def labels(self) -> Labels:
        return Labels(tr("Timed run"))

    def enter(self) -> None:
        """The clock waits until the player is ready again."""
        self.is_paused = True

    def toggle_pause(self) -> None:
        self.is_paused = not self.is_paused

    def start(self) -> None:
        def receive(questions: list[Question]) -> None:
            self._questions = questions
            self.begin(self.puzzle.new_game(self.question.hand))

        self.played, self.seconds_left, self.is_paused, self.best_before = [], SECONDS, False, self.best
        rng = Random(self.context.rng.random())
        self.context.workers.dealer.ask(self, lambda: _questions(rng), receive)

    def advance(self, seconds: float) -> None:
        if self.attempt and not self.is_paused:
            self.seconds_left = max(self.seconds_left - seconds, 0)
            if not self.seconds_left:
                self._next(Outcome.OUT_OF_TIME)

    def call_no_way(self) -> None:
        if self.question.answer:
            self._next(Outcome.WRONG_CALL, WRONG_CALL_COSTS)
        else:
            self._next(Outcome.RIGHT_CALL)

    def skip(self) -> None:
        self._next(Outcome.SKIPPED, SKIP_COSTS)

    def save(self, game: SavedGame | None) -> None:
        if self.attempt and self.attempt.is_won:
            self._next(Outcome.SOLVED)

    def _next(self, outcome: Outcome, cost: int = 0) -> None:
        self.played.append((self.question, outcome))
        self.seconds_left = max(self.seconds_left - cost, 0)
        self.progress.keep_highest(_BEST, self.score)
        self.begin(self.puzzle.new_game(self.question.hand) if self.seconds_left else None)
        for hand, _ in () if self.attempt else self.missed:  # the end shows their answers
            note_help(self.progress, self.puzzle, hand, None, HelpUsed.SOLVER)
